import { msg } from '@lit/localize';
import type { SettingsRequest } from '@pegroom/protocol';

interface RoomKindInfo {
  title(): string;
  blurb(): string;
  /** The button that opens the room. */
  action(): string;
  readonly settings: SettingsRequest;
  /** Whether others need to know who this is. If not, the room opens in one click. */
  readonly needsName: boolean;
}

/** What the home page offers. */
export const ROOM_KINDS = {
  computer: {
    title: () => msg('Play the computer'),
    blurb: () => msg('Mastermind. Break its code, then see how fast it breaks yours.'),
    action: () => msg('Start the match'),
    settings: { mode: 'match', game: { kind: 'mastermind' }, opponent: 'computer', start: 'breaker' },
    needsName: false,
  },
  friend: {
    title: () => msg('Invite a friend'),
    blurb: () => msg('Mastermind for two. One makes the code, one breaks it, then you swap.'),
    action: () => msg('Create the room'),
    settings: { mode: 'match', game: { kind: 'mastermind' } },
    needsName: true,
  },
  run: {
    title: () => msg('Start a solitaire run'),
    blurb: () => msg('Jump marbles until few are left. Anyone with your link can watch.'),
    action: () => msg('Start the run'),
    settings: { mode: 'run', game: { kind: 'solitaire', shape: 'english' } },
    needsName: false,
  },
  class: {
    title: () => msg('Host a class'),
    blurb: () => msg('Play either game on the projector. Students follow on any phone.'),
    action: () => msg('Open the class'),
    settings: { mode: 'class', game: { kind: 'mastermind' } },
    needsName: true,
  },
} as const satisfies Record<string, RoomKindInfo>;

export type RoomKind = keyof typeof ROOM_KINDS;

export function defaultName(): string {
  return msg('Player', { desc: 'The name of someone who has given none.' });
}

export function isRoomKind(name: string | undefined): name is RoomKind {
  return Object.keys(ROOM_KINDS).some((kind) => kind === name);
}
