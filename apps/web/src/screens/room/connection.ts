import { type Entrance, hasFreeSeat, newToken, RoomClient, type RoomState } from '@pegroom/client';
import type { Command, CommandAck } from '@pegroom/protocol';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SavedSeat, Seats } from '../../device/seats.ts';
import { roomTitle } from '../titles.ts';

type Host = ReactiveControllerHost & { readonly seats: Seats; readonly code: string };

/** A page's way into a room. Without a seat in this tab it looks in as a spectator, to learn what to ask. */
export class Connection implements ReactiveController {
  /** Whether the person must still say who they are. Unknown until the room has been seen. */
  isAtDoor: boolean | undefined;
  /** Why the seat that they asked for was refused. */
  doorProblem: string | undefined;
  readonly #host: Host;
  /** One for every try at the door, so that a second click cannot take a second seat. */
  readonly #newcomerToken = newToken();
  #client: RoomClient | undefined;
  #applicant: RoomClient | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get state(): RoomState {
    return this.#client?.state ?? { status: 'connecting', pending: [] };
  }

  get knownSeats(): SavedSeat[] {
    return this.#host.seats.all.filter(({ code }) => code === this.#host.code);
  }

  hostConnected(): void {
    const { seats, code } = this.#host;
    const seat = seats.inThisTab(code);
    this.isAtDoor = seat || seats.isWatching(code) ? false : undefined;
    this.#use(this.#open(seat ? { code, token: seat.token, as: 'player' } : { code, as: 'spectator' }));
    addEventListener('online', this.#wake);
    document.addEventListener('visibilitychange', this.#wake);
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#wake);
    document.removeEventListener('visibilitychange', this.#wake);
    this.#client?.close();
    this.#applicant?.close();
  }

  send(command: Command): Promise<CommandAck> | undefined {
    return this.#client?.send(command);
  }

  sit(name: string): void {
    void this.#apply({ token: this.#newcomerToken, name }, 'device');
  }

  resume({ token }: SavedSeat): void {
    void this.#apply({ token }, 'tab');
  }

  watch(): void {
    this.#host.seats.watch(this.#host.code);
    this.showDoor(false);
  }

  showDoor(isShown: boolean): void {
    this.isAtDoor = isShown;
    this.#host.requestUpdate();
  }

  /** Asks on a connection of its own, so that a refusal leaves the door as it was. */
  async #apply(person: { token: string; name?: string }, keepOn: 'tab' | 'device'): Promise<void> {
    if (this.#applicant) return;
    const { seats, code } = this.#host;
    const applicant = this.#open({ code, as: 'player', ...person });
    this.#applicant = applicant;
    try {
      const { view } = await applicant.until();
      seats.keep({ code, token: person.token, name: view.you.name ?? '', title: roomTitle(view.settings) }, keepOn);
      this.isAtDoor = false;
      this.#use(applicant);
    } catch (error) {
      this.doorProblem = error instanceof Error ? error.message : String(error);
    }
    this.#applicant = undefined;
    this.#host.requestUpdate();
  }

  #open(entrance: Entrance): RoomClient {
    return new RoomClient(document.baseURI, entrance);
  }

  #use(client: RoomClient): void {
    this.#client?.close();
    this.#client = client;
    client.subscribe(({ room, error }) => {
      if (room)
        this.isAtDoor ??= this.knownSeats.length > 0 || (room.code !== room.view.watchCode && hasFreeSeat(room.view));
      if (error?.code === 'no_such_room') this.#host.seats.leave(this.#host.code);
      this.#host.requestUpdate();
    });
  }

  readonly #wake = (): void => {
    if (!document.hidden) this.#client?.wake();
  };
}
