/** A code being put together. */
export interface Draft {
  /** One letter per peg, or '' for an empty hole. */
  readonly slots: readonly string[];
  /** Where the next peg goes, or -1 when the row is full. */
  readonly cursor: number;
}

export function emptyDraft(pegs: number): Draft {
  return { slots: Array.from({ length: pegs }, () => ''), cursor: 0 };
}

export function putPeg({ slots }: Draft, place: number, letter: string): Draft {
  const next = slots.map((each, index) => (index === place ? letter : each));
  const following = next.indexOf('', place);
  return { slots: next, cursor: following >= 0 ? following : next.indexOf('') };
}

/** Empties a hole and points the cursor at it. */
export function takePeg(draft: Draft, place: number): Draft {
  return putPeg(draft, place, '');
}

/** Takes the peg before the cursor, as Backspace does, or failing that the last one. */
export function takeLastPeg(draft: Draft): Draft {
  const filled = draft.slots.flatMap((letter, place) => (letter ? [place] : []));
  const place = filled.filter((each) => each < draft.cursor).pop() ?? filled.pop();
  return place === undefined ? draft : takePeg(draft, place);
}
