import { msg, str } from '@lit/localize';
import { type GameKind, gameOf, isEnded, type Move } from '@pegroom/core';
import { type Command, moveSchema } from '@pegroom/protocol';
import { seededRandom } from '@pegroom/solver';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import * as z from 'zod';
import type { GuideStage, Puzzle } from '../../games/game.ts';
import { type AnyGame, gameUi, isGameKind } from '../../games/index.ts';
import { button } from '../../parts/button.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { navigate } from '../../parts/links.ts';
import { type DeviceStorage, keepPageState, readPageState } from '../../parts/storage.ts';
import { movesAfter, playPuzzle, puzzleView } from './attempt.ts';
import { puzzlePath } from './progress.ts';
import { PuzzlePage, type PuzzleTable } from './puzzle-page.ts';

const attemptSchema = z.object({ stage: z.int().nonnegative(), seed: z.int(), moves: z.array(moveSchema) });

interface Attempt {
  readonly stage: number;
  readonly seed: number;
  readonly moves: readonly Move[];
}

const newAttempt = (stage: number): Attempt => ({ stage, seed: Math.floor(Math.random() * 2 ** 31), moves: [] });

/** A first game, in a few stages that each teach one thing. The game's `guide` and `room` code must be loaded. */
@customElement('guide-screen')
export class GuideScreen extends PuzzlePage {
  @property() which!: GameKind;
  @state() private attempt: Attempt = readPageState(attemptSchema) ?? newAttempt(0);
  protected override readonly isGuided = true;

  protected override get kind(): GameKind {
    return this.which;
  }

  private get stages(): readonly GuideStage<AnyGame>[] {
    return gameUi({ kind: this.which }).guide.loaded;
  }

  protected override render(): TemplateResult {
    document.title = `${msg('Your first game')} · Pegroom`;
    return this.renderPage({
      link: html``,
      stage: `${msg('Your first game')} · ${msg(str`Step ${this.attempt.stage + 1} of ${this.stages.length}`)}`,
      table: this.table,
      problem: undefined,
      cards: html``,
    });
  }

  private get puzzle(): Puzzle<AnyGame> | undefined {
    const random = seededRandom(this.attempt.seed);
    return this.stages[this.attempt.stage]?.puzzle((bound) => Math.floor(random() * bound));
  }

  private get table(): PuzzleTable | undefined {
    const { attempt, puzzle } = this;
    const stage = this.stages[attempt.stage];
    if (!stage || !puzzle) return undefined;
    const { state } = playPuzzle(puzzle, attempt.moves);
    const usual = puzzleView(puzzle, state, false);
    const view = stage.showsSecret ? { ...usual, game: gameOf(state).view(state, true) } : usual;
    const isDone = stage.isDone(view.game);
    const mayRetry = isEnded(view.game.status) && !gameOf(state).undo;
    const retry = mayRetry ? [button(msg('Try again'), () => this.start(attempt.stage), { primary: true })] : [];
    return {
      view,
      ...stage.coach(puzzle, view.game),
      roundKey: `guide ${attempt.seed}`,
      buttons: isDone ? this.waysOn() : retry,
      canRestart: false,
      showsSecret: stage.showsSecret,
    };
  }

  private waysOn(): TemplateResult[] {
    const { attempt, stages, which: kind } = this;
    if (attempt.stage + 1 < stages.length)
      return [button(msg('Next step'), () => this.start(attempt.stage + 1), { primary: true })];
    const { setup } = gameUi({ kind });
    const playWhole = async (): Promise<void> => {
      const { defaults, writeQuery } = await setup.load();
      navigate(`new/run${writeQuery?.(defaults()) ?? ''}`);
    };
    return [
      button(msg('An easy puzzle'), () => navigate(puzzlePath({ kind, level: 1, number: 1 }))),
      button(msg('The whole game'), () => void playWhole(), { primary: true }),
    ];
  }

  protected override play(command: Command): void {
    const { puzzle, table: before } = this;
    if (!puzzle || !before) return;
    this.keep({ ...this.attempt, moves: playPuzzle(puzzle, movesAfter(this.attempt.moves, command)).moves });
    const after = this.table ?? before;
    this.afterPlay(before.view, after, isEnded(after.view.game.status));
  }

  private start(stage: number): void {
    this.keep(newAttempt(stage));
    this.focusHeading();
  }

  private keep(attempt: Attempt): void {
    this.attempt = attempt;
    keepPageState(attempt);
  }
}

/** `path` is what follows `/learn`. */
export function guideScreen(storage: DeviceStorage, [kind]: readonly string[]): TemplateResult | undefined {
  if (!isGameKind(kind)) return undefined;
  const { guide, room } = gameUi({ kind });
  return whenLoaded(
    [guide, room],
    () => html`${keyed(kind, html`<guide-screen .storage=${storage} .which=${kind}></guide-screen>`)}`,
  );
}
