import { type Entrance, hasFreeSeat, newToken, RoomClient, type RoomState } from '@pegroom/client';
import type { Command, CommandAck, Reaction, ReactionAck } from '@pegroom/protocol';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Device } from '../../device/device.ts';
import type { SavedSeat } from '../../device/seats.ts';
import { roomTitle } from '../titles.ts';

type Host = ReactiveControllerHost & {
  readonly device: Device;
  readonly code: string;
  onReaction(reaction: Reaction): void;
};

/** A page's way into a room. Without a seat in this tab it looks in as a spectator, to learn what to ask. */
export class Connection implements ReactiveController {
  /** Whether the person must still say who they are. Unknown until the room has been seen. */
  isAtDoor: boolean | undefined;
  /** Why the seat that they asked for was refused. */
  doorProblem: string | undefined;
  /** Whether this tab's seat has gone to another device. */
  hasSeatMoved = false;
  readonly #host: Host;
  /** One for every try at the door, so that a second click cannot take a second seat. */
  #newcomerToken = newToken();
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
    return this.#host.device.seats.all.filter(({ code }) => code === this.#host.code);
  }

  hostConnected(): void {
    const {
      device: { seats },
      code,
    } = this.#host;
    const seat = seats.inThisTab(code);
    this.isAtDoor = seat || seats.isWatching(code) ? false : undefined;
    this.#use(
      this.#open(seat ? { code, token: seat.token, as: 'player' } : { code, as: 'spectator' }),
      seat !== undefined,
    );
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

  react(reaction: Reaction): Promise<ReactionAck> | undefined {
    return this.#client?.react(reaction);
  }

  /** Resolves with whether the seat is now this tab's. A teacher's is kept no longer than the tab. */
  takeOver(key: string): Promise<boolean> {
    const isClass = this.state.room?.view.settings.mode === 'class';
    return this.#apply({ token: this.#newcomerToken, key }, isClass ? 'tab' : 'device');
  }

  sit(name: string): void {
    void this.#apply({ token: this.#newcomerToken, name }, 'device');
  }

  resume({ token }: SavedSeat): void {
    void this.#apply({ token }, 'tab');
  }

  watch(): void {
    this.#host.device.seats.watch(this.#host.code);
    this.showDoor(false);
  }

  showDoor(isShown: boolean): void {
    this.isAtDoor = isShown;
    this.#host.requestUpdate();
  }

  /** Asks on a connection of its own, so that a refusal leaves the door as it was. */
  async #apply(person: { token: string; name?: string; key?: string }, keepOn: 'tab' | 'device'): Promise<boolean> {
    if (this.#applicant) return false;
    const {
      device: { seats },
      code,
    } = this.#host;
    const applicant = this.#open({ code, as: 'player', ...person });
    this.#applicant = applicant;
    try {
      const { view } = await applicant.until();
      seats.keep({ code, token: person.token, name: view.you.name ?? '', title: roomTitle(view.settings) }, keepOn);
      [this.isAtDoor, this.hasSeatMoved, this.doorProblem] = [false, false, undefined];
      this.#newcomerToken = newToken();
      this.#use(applicant, true);
    } catch (error) {
      this.doorProblem = error instanceof Error ? error.message : String(error);
      if (applicant.state.error?.code === 'not_allowed') seats.forget(person.token);
    }
    this.#applicant = undefined;
    this.#host.requestUpdate();
    return this.#client === applicant;
  }

  #open(entrance: Entrance): RoomClient {
    return new RoomClient(document.baseURI, entrance);
  }

  #use(client: RoomClient, isSeated: boolean): void {
    this.#client?.close();
    this.#client = client;
    client.onReaction((reaction) => this.#host.onReaction(reaction));
    const unsubscribe = client.subscribe(({ room, error }) => {
      if (isSeated && (room?.view.you.role === 'spectator' || error?.code === 'not_allowed')) {
        unsubscribe();
        this.#loseSeat(client.token);
      }
      if (room)
        this.isAtDoor ??= this.knownSeats.length > 0 || (room.code !== room.view.watchCode && hasFreeSeat(room.view));
      if (error?.code === 'no_such_room') this.#host.device.seats.leave(this.#host.code);
      this.#host.requestUpdate();
    });
  }

  #loseSeat(token: string): void {
    const { device, code } = this.#host;
    device.seats.forget(token);
    device.seats.watch(code);
    this.hasSeatMoved = true;
    this.#use(this.#open({ code, as: 'spectator' }), false);
  }

  readonly #wake = (): void => {
    if (!document.hidden) this.#client?.wake();
  };
}
