import { msg } from '@lit/localize';
import type { View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { describeVotes } from '../../games/game-lesson.ts';
import { gameUi } from '../../games/index.ts';
import './question.css';

const LETTERS = 'ABCDEF';

/**
 * A step's question beside its board. With `choose`, the options are buttons. The teacher's screen may be on the
 * projector, so it too shows the answer and the spread only once the question has closed.
 */
export function questionBoard(view: View, choose?: (option: number) => void): TemplateResult {
  const { question, you, settings, game } = view;
  if (!question) return html``;
  const ui = gameUi(game);
  const { challenge, option, explainAnswer } = ui.lesson.loaded;
  const { type, options, open, answer } = question;
  const spread = open ? undefined : question.spread;
  const total = Math.max(1, spread?.reduce((sum, votes) => sum + votes, 0) ?? 0);
  const item = (text: string, place: number): TemplateResult => {
    const [isRight, isChosen, votes] = [!open && place === answer, place === you.answer, spread?.[place]];
    const content = html`
      <span class="letter" aria-hidden="true">${isRight ? '✓' : isChosen && !open ? '✗' : LETTERS[place]}</span>
      <span class="option">${option?.(question, text) ?? text}</span>
      <span class="spoken">${isRight ? msg('The right answer.') : ''} ${isChosen && !choose ? msg('Your answer.') : ''}</span>
      ${votes === undefined ? nothing : html`<span class="votes">${describeVotes(votes)}</span>`}
    `;
    return html`
      <li class="${isRight ? 'right' : ''} ${isChosen ? 'chosen' : ''}" .style=${`--share: ${(votes ?? 0) / total}`}>
        ${choose ? html`<button type="button" aria-pressed=${isChosen} @click=${() => choose(place)}>${content}</button>` : html`<div>${content}</div>`}
      </li>
    `;
  };
  const why = !open && answer !== undefined && explainAnswer?.(settings.game, { type, options, answer });
  const measure =
    open && type === 'bestGuess' ? msg('The best guess leaves the fewest codes in the worst case.') : nothing;
  return html`
    <div class="question">
      ${challenge(settings.game)}
      <div class="answers ${open ? '' : 'marked'}">
        <ol aria-label=${msg('Answers')}>${options.map(item)}</ol>
        <div class="why" role="status">${why || measure}</div>
      </div>
    </div>
  `;
}
