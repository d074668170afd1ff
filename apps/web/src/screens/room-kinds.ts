import type { SettingsRequest } from '@pegroom/protocol';

interface RoomKindInfo {
  readonly title: string;
  readonly blurb: string;
  /** The button that opens the room. */
  readonly action: string;
  readonly settings: SettingsRequest;
  /** Whether others need to know who this is. If not, the room opens in one click. */
  readonly needsName: boolean;
}

/** What the home page offers. */
export const ROOM_KINDS = {
  computer: {
    title: 'Play the computer',
    blurb: 'Mastermind. Break its code, then see how fast it breaks yours.',
    action: 'Start the match',
    settings: { mode: 'match', game: { kind: 'mastermind' }, opponent: 'computer', start: 'breaker' },
    needsName: false,
  },
  friend: {
    title: 'Invite a friend',
    blurb: 'Mastermind for two. One makes the code, one breaks it, then you swap.',
    action: 'Create the room',
    settings: { mode: 'match', game: { kind: 'mastermind' } },
    needsName: true,
  },
  run: {
    title: 'Start a solitaire run',
    blurb: 'Jump marbles until few are left. Anyone with your link can watch.',
    action: 'Start the run',
    settings: { mode: 'run', game: { kind: 'solitaire', shape: 'english' } },
    needsName: false,
  },
  class: {
    title: 'Host a class',
    blurb: 'Play either game on the projector. Students follow on any phone.',
    action: 'Open the class',
    settings: { mode: 'class', game: { kind: 'mastermind' } },
    needsName: true,
  },
} as const satisfies Record<string, RoomKindInfo>;

export type RoomKind = keyof typeof ROOM_KINDS;

export const DEFAULT_NAME = 'Player';

export function isRoomKind(name: string | undefined): name is RoomKind {
  return Object.keys(ROOM_KINDS).some((kind) => kind === name);
}
