import {
  cellsOf,
  HOLE,
  jumpedCell,
  legalJumps,
  MARBLE,
  makeStart,
  marblesOf,
  orThrow,
  place,
  playJump,
  scoreOf,
  startBoard,
} from '@pegroom/core';

const anyOf = (items, random) => items[Math.floor(random() * items.length)];

export function randomGame(start, random) {
  const [boards, jumps] = [[start], []];
  while (legalJumps(boards.at(-1)).length > 0) {
    jumps.push(anyOf(legalJumps(boards.at(-1)), random));
    boards.push(orThrow(playJump(boards.at(-1), jumps.at(-1))));
  }
  return { boards, jumps };
}

/** Every position of a game of random jumps from a random hole. */
function randomBoards(shape, size, random) {
  const start = orThrow(makeStart({ shape, size }));
  return randomGame(startBoard({ ...start, hole: anyOf([...cellsOf(startBoard(start))], random) }), random).boards;
}

export function lateGames({ shape, size, marbles, count, random }) {
  return Array.from({ length: count }, () => {
    const boards = randomBoards(shape, size, random);
    return boards.find((board) => scoreOf(board) <= marbles) ?? boards.at(-5);
  });
}

const lines = new Map();

/** Each jump that a board has room for, as three indexes into its joined rows. The rules say which they are. */
function linesOf(board) {
  const full = { ...board, rows: board.rows.map((row) => row.replaceAll(HOLE, MARBLE)) };
  const indexOf = ([row, column]) => row * board.rows[0].length + column;
  const key = `${full.lattice} ${full.rows}`;
  if (!lines.has(key)) {
    const jumps = [...cellsOf(full)].flatMap((hole) => legalJumps(place(full, hole, HOLE)));
    lines.set(
      key,
      jumps.map((jump) => [jump.from, jumpedCell(jump), jump.to].map(indexOf)),
    );
  }
  return lines.get(key);
}

/** Tries every line, and shares no code with the solver. */
export function fewestByBruteForce(board) {
  const [jumps, cells, seen] = [linesOf(board), Buffer.from(board.rows.join('')), new Set()];
  const [marble, hole] = Buffer.from(MARBLE + HOLE);
  let fewest = scoreOf(board);
  function visit(marbles) {
    fewest = Math.min(fewest, marbles);
    const key = cells.toString('latin1');
    if (fewest === 1 || seen.has(key)) return;
    seen.add(key);
    for (const jump of jumps) {
      if (cells[jump[0]] !== marble || cells[jump[1]] !== marble || cells[jump[2]] !== hole) continue;
      for (const index of jump) cells[index] ^= marble ^ hole;
      visit(marbles - 1);
      for (const index of jump) cells[index] ^= marble ^ hole;
    }
  }
  visit(fewest);
  return fewest;
}

/** Tries every line from a board, by the rules alone. Gives the fewest moves to each final set of marbles. */
export function endingsByBruteForce(board, underWay) {
  const known = new Map();
  function visit(position, last) {
    const key = `${position.rows} ${last}`;
    if (known.has(key)) return known.get(key);
    const jumps = legalJumps(position);
    const endings = new Map(jumps.length === 0 ? [[marblesOf(position).join(' '), 0]] : []);
    for (const jump of jumps) {
      const cost = Number(String(jump.from) !== String(last));
      for (const [ending, moves] of visit(orThrow(playJump(position, jump)), jump.to))
        endings.set(ending, Math.min(endings.get(ending) ?? Number.POSITIVE_INFINITY, moves + cost));
    }
    known.set(key, endings);
    return endings;
  }
  return visit(board, underWay);
}

/** Small boards on either lattice: with gaps, in pieces, in a single row, and with and without symmetry. */
export function oddBoards(count, random) {
  const boards = [];
  while (boards.length < count) {
    const [height, width] = anyOf(
      [
        [1, 12],
        [2, 7],
        [3, 4],
        [3, 5],
        [4, 4],
        [3, 3],
        [5, 5],
        [3, 8],
      ],
      random,
    );
    const [gaps, holes] = [anyOf([0, 0.1, 0.3], random), anyOf([0.15, 0.3, 0.5], random)];
    const marks = Array.from({ length: height * width }, () =>
      random() < gaps ? ' ' : random() < holes ? HOLE : MARBLE,
    );
    const mirror = anyOf(
      [
        (row, column) => [row, column],
        (row, column) => [height - 1 - row, width - 1 - column],
        (row, column) => [row, width - 1 - column],
        (row, column) => (height === width ? [column, row] : [row, column]),
      ],
      random,
    );
    const markAt = (...cell) =>
      marks[Math.min(...[cell, mirror(...cell)].map(([row, column]) => row * width + column))];
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => markAt(row, column)).join(''),
    );
    const board = { shape: 'custom', lattice: anyOf(['square', 'triangular'], random), rows };
    if (scoreOf(board) <= 10 && legalJumps(board).length > 0) boards.push(board);
  }
  return boards;
}
