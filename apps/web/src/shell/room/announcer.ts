import { msg, str } from '@lit/localize';
import { departureOf, headlineOf, isSameBoard, nameOf } from '@pegroom/client';
import { type ErrorCode, type PlainAck, playerAs, type Settings, type View } from '@pegroom/protocol';
import { describeRefusal } from '@pegroom/words';
import type { ReactiveControllerHost } from 'lit';
import type { GameRoom } from '../../games/game.ts';
import type { AnyGame } from '../../games/index.ts';
import type { ModeRoom } from '../../modes/mode.ts';

const REMARK_MS = 5000;

/** For everyone but the player who took them. */
export function hintsTaken(view: View): string | undefined {
  const [{ hints }, taker] = [view, playerAs(view, 'breaker')];
  if (!hints || taker?.id === view.you.id) return undefined;
  return hints === 1
    ? msg(str`${nameOf(taker)} has taken 1 hint.`)
    : msg(str`${nameOf(taker)} has taken ${hints} hints.`);
}

export function spokenHint(game: GameRoom<AnyGame>, hint: AnyGame['hint']): string {
  const { move, reason } = game.describeHint(hint);
  return `${msg(str`Hint: ${move}.`)} ${reason}`;
}

/** What a screen reader says when one view follows another. Empty if nothing worth saying changed. */
export function describeChange(before: View, after: View, mode: ModeRoom<Settings>, game: GameRoom<AnyGame>): string {
  const headline = headlineOf(after);
  const { events = [], details = [] } = mode.announce?.(before, after) ?? {};
  return [
    ...after.players.slice(before.players.length).map((player) => msg(str`${nameOf(player)} joined.`)),
    after.round !== before.round && msg(str`Round ${after.round}.`),
    ...(isSameBoard(before, after) ? game.announce(before.game, after.game) : []),
    ...events,
    !departureOf(before) && departureOf(after),
    after.hints !== before.hints && hintsTaken(after),
    headline !== headlineOf(before) && (details.length > 0 ? headline.replace(/[^?!]$/, '$&.') : headline),
    ...details,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A room's passing messages: a remark over the board, and an announcement for a screen reader. */
export class Announcer {
  announcement = '';
  /** A function, so that a refusal follows a change of language. */
  #remark: (() => string) | undefined;
  readonly #host: ReactiveControllerHost;
  #timer: number | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get remark(): string {
    return this.#remark?.() ?? '';
  }

  announce(words: string): void {
    this.announcement = words || this.announcement;
  }

  /** Announces something that the person has just done, which makes the last remark out of date. */
  say(words: string): void {
    this.announce(words);
    this.showRemark(undefined);
  }

  showRemark(words: (() => string) | undefined): void {
    clearTimeout(this.#timer);
    this.#remark = words;
    if (words) this.#timer = window.setTimeout(() => this.showRemark(undefined), REMARK_MS);
    this.#host.requestUpdate();
  }

  /** Waits for the server's answer, and shows a refusal unless its code is `harmless`. Resolves with `ack.ok`. */
  async showIfRefused(answer: Promise<PlainAck> | undefined, harmless?: ErrorCode): Promise<boolean> {
    this.showRemark(undefined);
    const ack = await answer;
    if (ack?.ok === false && ack.error.code !== harmless) this.showRemark(() => describeRefusal(ack.error));
    return ack?.ok === true;
  }
}
