import { msg } from '@lit/localize';
import { RoomClient, refusalIn } from '@pegroom/client';
import type { Refusal } from '@pegroom/core';
import {
  nameSchema,
  parseMessage,
  type RoomError,
  type SettingsRequest,
  settingsRequestSchema,
} from '@pegroom/protocol';
import { describeRefusal } from '@pegroom/words';
import type { ReactiveController, ReactiveControllerHost, TemplateResult } from 'lit';
import { IS_STATIC } from '../../parts/address.ts';
import { button } from '../../parts/button.ts';
import { navigate, roomPath } from '../../parts/links.ts';
import { describeServerNeed } from '../../parts/top-bar.ts';
import type { Device } from '../device.ts';

export interface RoomKindInfo {
  title(): string;
  /** For where the title names a game, and another is chosen. */
  neutralTitle?(): string;
  blurb(): string;
  /** The button that opens the room. */
  action(): string;
  readonly settings: SettingsRequest;
  /** What differs where a link names the challenge. */
  readonly withChallenge?: Partial<SettingsRequest>;
  /** Whether others need to know who this is. If not, the room opens in one click. */
  readonly needsName: boolean;
  /** Whether it can be played on the device alone, or is only ever played there. */
  readonly local?: 'can' | 'must';
}

/** What the home page offers. */
export const ROOM_KINDS = {
  computer: {
    title: () => msg('Play the computer'),
    blurb: () => msg('Mastermind. Break its code, then see how fast it breaks yours.'),
    action: () => msg('Start the match'),
    settings: { mode: 'match', game: { kind: 'mastermind' }, opponent: 'computer', start: 'breaker' },
    needsName: false,
    local: 'can',
  },
  friend: {
    title: () => msg('Invite a friend'),
    blurb: () => msg('Mastermind for two. One makes the code, one breaks it, then you swap.'),
    action: () => msg('Create the room'),
    settings: { mode: 'match', game: { kind: 'mastermind' } },
    needsName: true,
  },
  pair: {
    title: () => msg('Share one device'),
    blurb: () => msg('Mastermind for two, side by side. It needs no connection.'),
    action: () => msg('Start the match'),
    settings: { mode: 'match', game: { kind: 'mastermind' } },
    needsName: true,
    local: 'must',
  },
  race: {
    title: () => msg('Start a race'),
    blurb: () => msg('Everyone solves the same code or board at once. For 2 to 1,000 people.'),
    action: () => msg('Create the race'),
    settings: { mode: 'race', game: { kind: 'mastermind' }, rounds: 3 },
    // A second round of the same puzzle would only test memory.
    withChallenge: { rounds: 1 },
    needsName: true,
  },
  run: {
    title: () => msg('Start a solitaire run'),
    neutralTitle: () => msg('Start a run'),
    blurb: () =>
      IS_STATIC
        ? msg('Jump marbles until few are left.')
        : msg('Jump marbles until few are left. Anyone with your link can watch.'),
    action: () => msg('Start the run'),
    settings: { mode: 'run', game: { kind: 'solitaire', shape: 'english' } },
    needsName: false,
    local: 'can',
  },
  class: {
    title: () => msg('Host a class'),
    blurb: () => msg('Play on the projector, hold votes, or give every student a board.'),
    action: () => msg('Open the class'),
    settings: { mode: 'class', game: { kind: 'mastermind' } },
    needsName: true,
  },
} as const satisfies Record<string, RoomKindInfo>;

type Obstacle = Refusal | RoomError | 'out_of_reach' | 'no_server';

export type RoomKind = keyof typeof ROOM_KINDS;

export function defaultName(): string {
  return msg('Player', { desc: 'The name of someone who has given none.' });
}

export function isRoomKind(name: string | undefined): name is RoomKind {
  return Object.keys(ROOM_KINDS).some((kind) => kind === name);
}

/** Whether a room of this kind opens on the device, without the server being tried. */
export function opensLocally({ local }: RoomKindInfo): boolean {
  return local === 'must' || (local === 'can' && IS_STATIC);
}

/** Creates a room for a screen, saves the seat, and goes there. */
export class RoomOpener implements ReactiveController {
  readonly #host: ReactiveControllerHost & { readonly device: Device };
  #client: RoomClient | undefined;
  #obstacle: Obstacle | undefined;

  constructor(host: ReactiveControllerHost & { readonly device: Device }) {
    this.#host = host;
    host.addController(this);
  }

  /** Why the room is not open yet. */
  get problem(): string | undefined {
    if (this.#obstacle === 'no_server') return describeServerNeed();
    if (this.#obstacle === 'out_of_reach') return msg('The server is out of reach. Still trying…');
    return this.#obstacle && describeRefusal(this.#obstacle);
  }

  get isOpening(): boolean {
    return this.#client !== undefined;
  }

  /** `pathOf` is for a room that has a page to be seen first. */
  open(
    name: string,
    settings: SettingsRequest,
    keepSeatOn: 'tab' | 'device' = 'device',
    pathOf: (code: string) => string = roomPath,
  ): void {
    if (IS_STATIC) return void this.#report('no_server');
    if (this.#client) return;
    const client = new RoomClient(document.baseURI, { name, settings });
    this.#client = client;
    this.#report(undefined);
    client.subscribe(({ status, room, error }) => {
      if (status === 'ended') {
        this.#client = undefined;
        this.#report(error);
      } else if (room) {
        const { code, view } = room;
        client.close();
        this.#host.device.seats.keep(
          { code, token: client.token, name: view.you.name ?? name, settings: view.settings },
          keepSeatOn,
        );
        navigate(pathOf(code));
      } else {
        this.#report(refusalIn({ error }) ?? 'out_of_reach');
      }
    });
  }

  /** Opens it on this device alone, with a seat for each name. */
  async openLocally(names: readonly string[], settings: SettingsRequest): Promise<void> {
    const { storage, seats } = this.#host.device;
    const checked = names.map((name) => parseMessage(nameSchema, name));
    const [refused] = checked.flatMap((name) => (name.ok ? [] : name.error));
    if (refused) return this.#report(refused);
    const [first = '', ...others] = checked.map((name) => (name.ok && name.value) || defaultName());
    const { createLocalRoom } = await import('../local-rooms.ts');
    const code = createLocalRoom(storage, [first, ...others], settings);
    if (!code.ok) return this.#report(code.error);
    this.#client?.close();
    seats.keep(
      { code: code.value, token: code.value, name: first, settings: settingsRequestSchema.parse(settings) },
      'device',
    );
    navigate(roomPath(code.value));
  }

  /** While the server is out of reach, a button for a room that can do without it. */
  offerToPlayHere({ local }: RoomKindInfo, name: string, settings: SettingsRequest): TemplateResult | undefined {
    if (!local || this.#obstacle !== 'out_of_reach') return undefined;
    return button(msg('Play on this device alone'), () => void this.openLocally([name], settings));
  }

  hostDisconnected(): void {
    this.#client?.close();
  }

  #report(obstacle: Obstacle | undefined): void {
    this.#obstacle = obstacle;
    this.#host.requestUpdate();
  }
}
