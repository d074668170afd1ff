import { msg, str } from '@lit/localize';
import { type Board, type Jump, legalJumps, playJump, type Start, solitaire, startBoard } from '@pegroom/core';
import type { Command } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { button } from '../../parts/button.ts';
import { onUndoKey, PageElement, type PageEvent } from '../../parts/element.ts';
import type { Turn } from '../game.ts';
import type { Arrow } from './drawing.ts';
import { hintArrows, hintButton } from './solver.ts';
import type { Solitaire } from './types.ts';
import './solitaire-board.ts';

/** A restart that gives up no more jumps than this is not worth a question. */
const MOST_JUMPS_LOST_UNASKED = 5;

/**
 * The game as it will be if the pending jumps are accepted, so that a jump shows at once. A pending jump that the
 * view already holds is illegal a second time, and so is skipped.
 */
export function predictJumps(
  start: Start,
  played: readonly Jump[],
  pending: readonly Command[],
): { board: Board; jumps: Jump[] } {
  let board = startBoard(start);
  const jumps: Jump[] = [];
  for (const { from, to } of [...played, ...pending.flatMap((command) => (command.type === 'jump' ? [command] : []))]) {
    const next = playJump(board, { from, to });
    if (!next.ok) continue;
    board = next.value;
    jumps.push({ from, to });
  }
  return { board, jumps };
}

/** A solitaire player's board and buttons. */
@customElement('solitaire-table')
export class SolitaireTable extends PageElement {
  @property({ attribute: false }) turn!: Turn<Solitaire>;

  constructor() {
    super();
    this.addController(onUndoKey(() => this.turn.vote ?? this.send({ type: 'undo' })));
  }

  protected override render(): TemplateResult {
    const { view, pending, buttons, vote, given, canRestart, isFinal } = this.turn;
    const record = solitaire.record.of(view.settings.game, view.game, {});
    const { board, jumps } = predictJumps(record.start, record.jumps, pending);
    const isPlaying = view.game.status === 'playing';
    // The board cannot be predicted past an undo or a new round.
    const canJump = isPlaying && pending.every(({ type }) => type === 'jump');

    const undosPending = pending.filter(({ type }) => type === 'undo').length;
    // A teacher's notes speak of holes by their names.
    return html`
      <solitaire-board
        class="board"
        use=${canJump ? 'play' : 'watch'}
        ?named=${view.plan !== undefined}
        .start=${record.start}
        .jumps=${jumps}
        .legal=${canJump ? legalJumps(board) : []}
        .arrows=${this.arrows}
        .position=${vote ? undefined : board}
        @move=${this.play}
      ></solitaire-board>
      <div class="buttons actions">
        ${vote || isFinal ? nothing : button(msg('Undo'), () => this.send({ type: 'undo' }), { disabled: jumps.length <= given + undosPending, repeats: isPlaying })}
        ${canRestart ? button(msg('Restart'), () => this.restart(jumps.length - given), { disabled: jumps.length === given || pending.some(({ type }) => type !== 'jump') }) : nothing}
        ${isPlaying && view.settings.hints ? hintButton({ ...record, jumps }) : nothing}
        ${buttons}
      </div>
    `;
  }

  private get arrows(): Arrow[] {
    const { view, hint, vote } = this.turn;
    const voted = vote?.pending ?? vote?.cast;
    const ofTeam = (view.you.teamVote?.tally.moves ?? []).flatMap(({ move, votes }): Arrow[] =>
      move.type === 'jump' ? [{ ...move, votes, kind: 'played' }] : [],
    );
    // The vote goes below the team's arrows, one of which has its count once the server has it.
    return [...hintArrows(hint), ...(voted ? [{ ...voted, kind: 'played' } as const] : []), ...ofTeam];
  }

  private play({ detail: move }: PageEvent<'move'>): void {
    for (const jump of move) this.send({ type: 'jump', ...jump });
  }

  private restart(jumps: number): void {
    if (jumps <= MOST_JUMPS_LOST_UNASKED || confirm(msg(str`Start again, and give up these ${jumps} jumps?`)))
      this.send({ type: 'restart' });
  }

  private send(command: Command): void {
    this.emit('command', command);
  }
}
