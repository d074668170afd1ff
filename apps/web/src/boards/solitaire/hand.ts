import { msg } from '@lit/localize';
import { type Cell, type Jump, sameCell } from '@pegroom/core';
import type { ReactiveControllerHost } from 'lit';
import { followDrag, type Offset } from '../drag.ts';

type Host = ReactiveControllerHost & { readonly legal: readonly Jump[] };

interface Outcomes {
  jump(jump: Jump): void;
  /** Why a tap did nothing. */
  remark(text: string): void;
}

/** The marble that a player has picked up, by a tap or a drag, until it lands or is put back. */
export class Hand {
  /** How far the marble has been dragged, if it has. */
  pull: Offset | undefined;
  #held: Cell | undefined;
  readonly #host: Host;
  readonly #outcomes: Outcomes;

  constructor(host: Host, outcomes: Outcomes) {
    this.#host = host;
    this.#outcomes = outcomes;
  }

  holds(cell: Cell): boolean {
    return this.#held !== undefined && sameCell(this.#held, cell);
  }

  canLift(cell: Cell): boolean {
    return this.#host.legal.some(({ from }) => sameCell(from, cell));
  }

  jumpTo(cell: Cell): Jump | undefined {
    return this.#host.legal.find(({ from, to }) => this.holds(from) && sameCell(to, cell));
  }

  putBack(): void {
    this.#hold(undefined);
  }

  tap(cell: Cell, hasMarble: boolean): void {
    const { jump, remark } = this.#outcomes;
    const landing = this.jumpTo(cell);
    const wasEmpty = this.#held === undefined;
    this.#hold(this.canLift(cell) && !this.holds(cell) ? cell : undefined);
    if (landing) jump(landing);
    else if (hasMarble && !this.canLift(cell)) remark(msg('That marble has no jump.'));
    else if (!hasMarble)
      remark(wasEmpty ? msg('Choose a marble first.') : msg('A marble jumps over one neighbour, into a hole.'));
  }

  press(press: PointerEvent, cell: Cell, cellAt: (element: Element | null) => Cell | undefined): void {
    if (!this.canLift(cell)) return;
    followDrag(press, {
      move: (pull) => this.#hold(cell, pull),
      end: (under) => {
        const landing = cellAt(under);
        const jump = landing && this.jumpTo(landing);
        // Let go where it began, it was a shaky tap.
        this.#hold(landing && sameCell(landing, cell) ? this.#held : undefined);
        if (jump) this.#outcomes.jump(jump);
      },
    });
  }

  #hold(cell: Cell | undefined, pull?: Offset): void {
    [this.#held, this.pull] = [cell, pull];
    this.#host.requestUpdate();
  }
}
