import { msg, str } from '@lit/localize';
import {
  cellName,
  defaultHole,
  marblesOf,
  orThrow,
  playJumps,
  SHAPES,
  type SolitaireView,
  type Start,
  sameCell,
  startBoard,
} from '@pegroom/core';
import type { Question } from '@pegroom/protocol';
import { boardStepWords, describeReach, goalAfter, type Judgement } from '@pegroom/solver';
import { describeCell, describeJump } from '@pegroom/words';
import { html, nothing, type TemplateResult } from 'lit';
import { REASON_BUDGET_MS } from '../../parts/answer-reason.ts';
import type { PageEvent } from '../../parts/element.ts';
import {
  describeVotes,
  dots,
  type GameLesson,
  type SharedBoard,
  type Thumbnails,
  type VoteCount,
  verdict,
} from '../game-lesson.ts';
import type { Arrow } from './drawing.ts';
import { geometryOf } from './geometry.ts';
import { hintArrows, hintButton, positionOf, solverJob } from './solver.ts';
import type { Solitaire } from './types.ts';
import './solitaire-board.ts';
import '../thumbnail.css';

const VERDICT_BUDGET_MS = 6000;

type Vote = NonNullable<SharedBoard<Solitaire>['vote']>;

/** The leading jump is gold, unless it is one of the mistakes. */
function tallyArrows({ tally, judgement }: Vote): Arrow[] {
  const arrows = tally.moves.map(({ move, votes }, index): Arrow => {
    const sound = index === 0 ? 'best' : 'played';
    return { ...move, votes, kind: judgement?.verdicts[index] === 'loses' ? 'mistake' : sound };
  });
  return arrows.reverse();
}

/** After a vote the board stays as it was voted on, so that the arrows make sense. */
function board({ settings, game, step, marks, hint, vote, onMark }: SharedBoard<Solitaire>): TemplateResult {
  const drawn = marks.flatMap((mark): Arrow[] => (mark.kind === 'arrow' ? [{ ...mark, kind: 'drawn' }] : []));
  const ringed = marks.flatMap((mark) => (mark.kind === 'hole' ? [mark.cell] : []));
  // The jump that was played is ringed, since its arrow may be red or have no more votes than another.
  const played = vote?.isFinal ? vote.tally.moves[0]?.move : undefined;
  return html`
    <solitaire-board
      class="board"
      use=${onMark ? 'pick' : 'watch'}
      .start=${settings}
      .jumps=${vote?.votedOn.jumps ?? game.jumps.slice(0, step)}
      .arrows=${vote ? tallyArrows(vote) : [...drawn, ...hintArrows(hint)]}
      .rings=${played ? [played.from, played.to] : ringed}
      @pick=${({ detail: cell }: PageEvent<'pick'>) => onMark?.({ kind: 'hole', cell })}
    ></solitaire-board>
  `;
}

function describeKept({ best, proven, reach }: Judgement): string {
  if (reach === 'reachable') return msg('Votes that kept the goal in reach:');
  if (best === 1)
    return reach ? msg('Votes that kept one marble in reach:') : msg('Votes that kept the board solvable:');
  return proven
    ? msg(str`Votes that kept the best finish (${best} marbles) in reach:`)
    : msg(str`Votes that kept the best finish found (${best} marbles) in reach:`);
}

function jumpVerdict({ moves, total }: Vote['tally'], judgement: Judgement): TemplateResult {
  const { reach, verdicts } = judgement;
  const votesThat = (wanted: Judgement['verdicts'][number]): number =>
    moves.reduce((sum, { votes }, index) => sum + (verdicts[index] === wanted ? votes : 0), 0);
  return html`
    ${verdict(describeKept(judgement), votesThat('keeps'), total)}
    <p class="others">
      ${verdicts.includes('loses') ? msg('The broken red arrows did not.') : nothing}
      ${verdicts.includes('unknown') ? msg(str`Not settled in the time: ${describeVotes(votesThat('unknown'))}.`) : nothing}
      ${reach && reach !== 'reachable' ? describeReach(reach) : nothing}
    </p>
  `;
}

function aside({ settings, game, vote }: SharedBoard<Solitaire>): TemplateResult | undefined {
  if (!vote) return undefined;
  const { tally, isFinal, judgement, problem } = vote;
  const waiting = isFinal ? (problem ?? msg('The computer is weighing the votes…')) : msg('The votes so far.');
  const outcome = html`
    <div class="outcome" aria-hidden="true">
      <solitaire-board use="picture" .start=${settings} .jumps=${game.jumps}></solitaire-board>
      <p class="others">${msg('After the ringed jump')}</p>
    </div>
  `;
  return html`
    <div>
      <ol class="spoken" aria-label=${msg('Tally')}>${tally.moves.map(({ move, votes }) => html`<li>${describeJump(move)}: ${describeVotes(votes)}</li>`)}</ol>
      ${judgement ? jumpVerdict(tally, judgement) : html`<p class="others">${waiting}</p>`}
    </div>
    ${isFinal ? outcome : nothing}
  `;
}

function describeMarks({ marks, hint }: SharedBoard<Solitaire>): string[] {
  return [
    ...marks.map((mark) =>
      mark.kind === 'arrow'
        ? msg(str`An arrow from ${describeJump(mark)}.`)
        : msg(str`Marked: ${describeCell(mark.cell)}.`),
    ),
    ...hintArrows(hint).map((jump) => msg(str`Hint: ${describeJump(jump)}.`)),
  ];
}

function thumbnails(start: Start): Thumbnails<SolitaireView> {
  const board = startBoard(start);
  const { width, height, cells, centerOf } = geometryOf(board);
  const holes = dots(cells.map(centerOf));
  return {
    draw({ jumps }) {
      const marbles = dots(marblesOf(orThrow(playJumps(board, jumps))).map(centerOf));
      return html`
        <svg class="thumbnail" viewBox="0.7 0.7 ${width - 1.4} ${height - 1.4}" aria-hidden="true">
          <path class="empty" stroke-width="0.3" d=${holes} />
          <path class="marbles" stroke-width="0.84" d=${marbles} />
          <path class="highlights" stroke-width="0.22" transform="translate(-0.14 -0.16)" d=${marbles} />
        </svg>
      `;
    },
  };
}

function describeSettings(start: Start): (string | false)[] {
  const { shape, size, hole, marbles, goal: { finish, moves } = {} } = start;
  const isNamed = shape !== 'custom';
  return [
    isNamed && size !== SHAPES[shape].defaultSize && msg(str`size ${size}`),
    isNamed && !marbles && !sameCell(hole, defaultHole(shape, size)) && msg(str`hole at ${describeCell(hole)}`),
    !!finish && msg(str`finish on ${cellName(start, finish)}`),
    !!moves && msg(str`most moves: ${moves}`),
  ];
}

const findAnswer = solverJob(async (solver, { game, question }: { game: Solitaire['settings']; question: Question }) =>
  solver.answerQuestion(game, question, REASON_BUDGET_MS),
);

export const lesson: GameLesson<Solitaire> = {
  board,
  aside,
  describeMarks,
  judgeVotes: solverJob((solver, { votedOn, tally }: VoteCount<Solitaire>) =>
    solver.judgeJumps(
      positionOf(votedOn),
      tally.moves.map(({ move }) => move),
      VERDICT_BUDGET_MS,
      goalAfter(votedOn.start.goal, votedOn.jumps),
    ),
  ),
  joinMarks: (first, second) =>
    first.kind === 'hole' && second.kind === 'hole' && !sameCell(first.cell, second.cell)
      ? { kind: 'arrow', from: first.cell, to: second.cell }
      : second,
  markingAdvice: (isAfterFirstTap) =>
    isAfterFirstTap
      ? msg('Now tap where the arrow ends, or the same hole to ring it.')
      : msg('Tap two holes for an arrow, or one twice for a ring.'),
  hintButton,
  shortenHint: (hint) => ({ ...hint, line: hint.line.slice(0, 1) }),
  thumbnails,
  challenge: (settings) =>
    html`<solitaire-board class="board" use="watch" named .start=${settings} .jumps=${[]}></solitaire-board>`,
  explainAnswer: (game, question) =>
    html`<answer-reason .asked=${{ game, question }} .job=${findAnswer} .explain=${boardStepWords.explain}></answer-reason>`,
  option: (_, text) => ({ yes: msg('Yes'), no: msg('No') })[text] ?? text,
  caption: ({ status, score }) => (status === 'over' ? msg(str`Ended on ${score}`) : msg(str`${score} marbles`)),
  describeSettings,
};
