import { RoomClient } from '@pegroom/client';
import type { SettingsRequest } from '@pegroom/protocol';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Device } from '../device/device.ts';
import { navigate, roomPath } from '../routes.ts';
import { roomTitle } from './titles.ts';

/** Creates a room for a screen, saves the seat, and goes there. */
export class RoomOpener implements ReactiveController {
  /** Why the room is not open yet. */
  problem: string | undefined;
  readonly #host: ReactiveControllerHost & { readonly device: Device };
  #client: RoomClient | undefined;

  constructor(host: ReactiveControllerHost & { readonly device: Device }) {
    this.#host = host;
    host.addController(this);
  }

  get isOpening(): boolean {
    return this.#client !== undefined;
  }

  open(name: string, settings: SettingsRequest, keepSeatOn: 'tab' | 'device' = 'device'): void {
    if (this.#client) return;
    const client = new RoomClient(document.baseURI, { name, settings });
    this.#client = client;
    this.#report(undefined);
    client.subscribe(({ status, room, error }) => {
      if (status === 'ended') {
        this.#client = undefined;
        this.#report(error?.message);
      } else if (room) {
        const { code, view } = room;
        client.close();
        this.#host.device.seats.keep(
          { code, token: client.token, name: view.you.name ?? name, title: roomTitle(view.settings) },
          keepSeatOn,
        );
        navigate(roomPath(code));
      } else {
        this.#report(error?.message ?? 'The server is out of reach. Still trying…');
      }
    });
  }

  hostDisconnected(): void {
    this.#client?.close();
  }

  #report(problem: string | undefined): void {
    this.problem = problem;
    this.#host.requestUpdate();
  }
}
