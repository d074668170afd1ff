import type { RoomLink, Snapshot } from '@pegroom/client';
import type { Command, Hint, Right, RoomError, Settings, View } from '@pegroom/protocol';
import type { TemplateResult } from 'lit';
import type { Content, GameRoom } from '../games/game.ts';
import type { AnyGame } from '../games/index.ts';
import type { Lazy } from '../parts/lazy.ts';
import type { RoomPage, ShareBase } from '../parts/links.ts';
import type { DeviceStorage } from '../parts/storage.ts';

/** What the pages need of a mode. Every page loads this much, and fetches each lazy part only where it is used. */
export interface ModeUi<Own extends Settings> {
  /** "Mastermind match", given the game's title. */
  title(settings: Own, game: string): string;
  /**
   * Whether a host lets people in. Then newcomers wait at the join form even while no seat is free, the server is not
   * told of a hint or of leaving, and a device does not remember the host's seat unless it is asked to.
   */
  readonly hasHost: boolean;

  /** Whether another person may come to wait for this seat's move, so that the home page asks the server. */
  hasTurns?(settings: Own): boolean;

  readonly setup: Lazy<ModeSetup<Own>>;
  readonly room: Lazy<ModeRoom<Own>>;
  /** Pages that cover a room's board, at `/r/CODE#name` or `/r/CODE#name=subject`. */
  readonly pages?: {
    readonly names: readonly string[];
    render(context: RoomContext, name: string, subject?: string): TemplateResult;
  };
  /** Screens of its own, at `/name/CODE#key=KEY`. */
  readonly screens?: Readonly<
    Record<string, (code: string, key: string | undefined, storage: DeviceStorage) => TemplateResult>
  >;
}

/** The mode's part of the settings form. */
export interface ModeSetup<Own extends Settings> {
  /** Where the choice of game goes among the game's fields. A mode for one game has none, and its own fields come first. */
  readonly gameChoice: 'above' | 'below' | 'none';
  /** `sharesDevice` is set where the players sit at one. */
  fields(settings: Own, change: (part: Partial<Own>) => void, sharesDevice?: boolean): TemplateResult;
}

/** What this device keeps of its seats in one room. */
export interface SavedSeats {
  /** Whether any seat on the device is in the room with this watch code. */
  holdsSeatIn(watchCode: string): boolean;
  /** Whether this tab has a seat that the device will forget when the tab is closed. */
  endsWithTab(): boolean;
  /** Has the device keep this tab's seat, or stop keeping it. */
  remember(isKept: boolean): void;
  /** The key in the last link of this kind that the tab made. */
  key(right: Right): string | undefined;
  keepKey(right: Right, key: string | undefined): void;
}

/** A room, and all that its screen offers to the parts that show it. */
export interface RoomContext {
  readonly room: Snapshot;
  /** Commands that the server has not answered yet. */
  readonly pending: readonly Command[];
  readonly isOffline: boolean;
  readonly game: GameRoom<AnyGame>;
  readonly client: RoomLink;
  readonly storage: DeviceStorage;
  readonly seats: SavedSeats;
  /** Why this tab no longer has its seat. */
  readonly seatLoss: RoomError | undefined;
  readonly base: ShareBase | undefined;
  /** Resolves with whether the command was accepted. */
  send(command: Command): Promise<boolean>;
  /** Shows a page in place of the board, or the board again. */
  open(page?: RoomPage): void;
}

/** The words of the form that a newcomer fills in. */
export interface JoinWords {
  readonly title: string;
  /** Shown in place of the room's title. */
  readonly about?: Content;
  readonly action: string;
  /** Why there is no form, when no seat is free. */
  readonly noSeat: string;
  /** Shown in place of the name field. */
  readonly noName?: string;
  /** Whether there is nothing to watch. */
  readonly hasNoAudience?: boolean;
}

/** The mode in a room. */
export interface ModeRoom<Own extends Settings> {
  /** The strip above the headline. */
  players(context: RoomContext): TemplateResult;
  /** The board, with whatever controls this viewer has. */
  board(context: RoomContext, hint: Hint | undefined): TemplateResult;
  /** The cards beside the board, above those for the seat and the rules. */
  cards(context: RoomContext): TemplateResult;
  /** A title and more text for the card with the game's rules. */
  rules?(settings: Own, isLocal: boolean): { readonly title?: string; readonly text?: TemplateResult };

  /** Takes the headline's place, where the view alone cannot tell how things stand. */
  headline?(context: RoomContext): string | undefined;
  /** The line under the headline, where the mode has more to say than the game's `detail`. */
  detail?(context: RoomContext, gameDetail: Content): Content | undefined;
  /** Takes the place of that whole line. An `advice` is also highlighted. */
  notice?(context: RoomContext): Content | undefined;
  advice?(context: RoomContext): string | undefined;
  /** What a screen reader says of a change of view, before the headline and after it. */
  announce?(before: View, after: View): { readonly events?: readonly string[]; readonly details?: readonly string[] };
  /** What the others are waiting for this person to do. It goes in the tab's title, and sounds the chime. */
  reminder?(view: View): string | undefined;

  /** The view as it will be if a pending command is accepted. */
  predict?(view: View, command: Command): View;
  /** Called with each new view. */
  onView?(view: View, storage: DeviceStorage): void;

  /** What someone who reads a review must not miss. */
  banner?(context: RoomContext): TemplateResult | undefined;
  /** Whether a change of view takes the person from a page back to the board. */
  closesPage?(before: View, after: View, page: RoomPage): boolean;
  /** Why no page may cover the board now. */
  forbidsPages?(view: View): string | undefined;

  joinWords?(room: Snapshot): JoinWords;
  /** The button that concedes the game and its question, while this viewer can. */
  resignation(view: View): { readonly label: string; readonly question: string } | undefined;
  /** What to ask before someone leaves, where there is more to say than `usual`. */
  leavingQuestion?(view: View, usual: string): string | undefined;
}
