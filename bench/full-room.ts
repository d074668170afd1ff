import type { Entry, RoomEvent } from '../apps/server/src/rooms/events.ts';
import { entrySchema } from '../apps/server/src/rooms/events.ts';
import { replay } from '../apps/server/src/rooms/room.ts';
import type { Jump } from '../packages/core/src/index.ts';
import { type SettingsRequest, settingsRequestSchema } from '../packages/protocol/src/index.ts';
import { timeInTurns, verdict } from './measure.ts';

/** The smaller room is this part of the full one, in students as in events. */
const PART = 10;

const english = { kind: 'solitaire', shape: 'english' } as const;
const jump: Jump = { from: [1, 3], to: [3, 3] };
const lesson = { mode: 'class', game: english } as const;

interface Game {
  readonly settings: SettingsRequest;
  readonly students?: number;
  readonly opening?: readonly RoomEvent[];
  /** Played over and over, by all the students in turn. */
  turn(student: string, number: number): RoomEvent[];
}

const backAndForth = (): RoomEvent[] => [{ type: 'jumped', ...jump }, { type: 'undone' }];

const GAMES: Record<string, Game> = {
  'run: jumps and undos': { settings: { mode: 'run', game: english }, turn: backAndForth },
  'match: rounds and rematches': {
    settings: { mode: 'match', game: { kind: 'mastermind' }, rounds: 1 },
    turn: () => [
      { type: 'codeSet', secret: 'BRGR' },
      { type: 'guessed', guess: 'PBRP' },
      { type: 'guessed', guess: 'BRGR' },
      { type: 'rematchStarted' },
    ],
  },
  'class: shared board': { settings: lesson, students: 1000, turn: backAndForth },
  'class: votes': {
    settings: lesson,
    students: 1000,
    opening: [{ type: 'voteOpened' }],
    turn: (student) => [{ type: 'voted', student, move: { type: 'jump', ...jump } }],
  },
  'class: own boards': {
    settings: lesson,
    students: 1000,
    opening: [{ type: 'boardsStarted', locks: false }],
    turn: (student) => [
      { type: 'playedAlone', student, move: { type: 'jump', ...jump } },
      { type: 'playedAlone', student, move: { type: 'undo' } },
    ],
  },
  'class: names and seat moves': {
    settings: lesson,
    students: 1000,
    turn: (student, number) => [
      { type: 'renamed', student, name: `Sam ${number}` },
      { type: 'seatOffered', seat: student, keyHash: `key ${number}` },
      { type: 'seatMoved', seat: student, tokenHash: `token ${number}` },
    ],
  },
};

/** The log as the store holds it, a line for each event. */
function logOf({ settings, students: most = 0, opening = [], turn }: Game, part: number): string[] {
  const students = most / part;
  const length = Math.max(100_000, 500 * most) / part;
  const events: RoomEvent[] = [
    { type: 'opened', settings: settingsRequestSchema.parse(settings), watchCode: 'WATCH3' },
  ];
  for (let index = 0; index <= students; index++) {
    const kind = index === 0 ? 'creator' : 'student';
    events.push({ type: 'seated', seat: { id: `p${index}`, kind, name: 'Sam', tokenHash: `hash ${index}` } });
  }
  events.push(...opening);
  for (let number = 0; events.length < length; number++)
    events.push(...turn(`p${1 + (number % Math.max(students, 1))}`, number));
  return events.map((event, index) => JSON.stringify({ seq: index + 1, time: index, events: [event] } satisfies Entry));
}

const load = (log: readonly string[]) => (): unknown => replay(log.map((line) => entrySchema.parse(JSON.parse(line))));

export function* benchFullRoom(): Generator<string> {
  for (const [name, game] of Object.entries(GAMES)) {
    const [small, full] = [logOf(game, PART), logOf(game, 1)];
    const [smallMs, fullMs] = timeInTurns(3, load(small), load(full));
    const ratio = fullMs! / smallMs! / PART;
    const cost = `an event costs ${ratio.toFixed(2)} times as much as in a tenth of the room`;
    yield `${name}: ${full.length} events load in ${fullMs!.toFixed(0)} ms; ${cost}; ${verdict(ratio <= 2, '2')}`;
  }
}
