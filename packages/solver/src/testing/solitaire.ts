import { cellsOf, legalJumps, makeStart, orThrow, playJump, scoreOf, startBoard } from '@pegroom/core';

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
export function randomBoards(shape, size, random) {
  const start = orThrow(makeStart({ shape, size }));
  return randomGame(startBoard({ ...start, hole: anyOf([...cellsOf(startBoard(start))], random) }), random).boards;
}

export function lateGames({ shape, size, marbles, count, random }) {
  return Array.from({ length: count }, () => {
    const boards = randomBoards(shape, size, random);
    return boards.find((board) => scoreOf(board) <= marbles) ?? boards.at(-5);
  });
}

/** By the rules alone, sharing no code with the solver. */
export function fewestByBruteForce(board) {
  let layer = [board];
  for (;;) {
    const next = layer.flatMap((each) => legalJumps(each).map((jump) => orThrow(playJump(each, jump))));
    if (next.length === 0) return scoreOf(layer[0]);
    layer = [...new Map(next.map((each) => [String(each.rows), each])).values()];
  }
}
