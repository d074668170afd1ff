import { msg } from '@lit/localize';
import type { Command, JoinRequest, RoomError, SettingsRequest } from '@pegroom/protocol';
import type { Snapshot } from './snapshot.ts';

/** `ended`: closed, or turned away for the reason in `error`. */
export type Status = 'connecting' | 'live' | 'reconnecting' | 'ended';

export interface RoomState {
  readonly status: Status;
  /** Missing until the server has let the client in. */
  readonly room?: Snapshot;
  /** Sent or waiting to be sent, and not yet answered. */
  readonly pending: readonly Command[];
  readonly error?: RoomError;
}

/** Either creates a room or joins one. Pass an earlier client's token to get its seat back. */
export type Entrance = { readonly token?: string } & (
  | { readonly name: string; readonly settings: SettingsRequest }
  | Readonly<Omit<JoinRequest, 'token'>>
);

export interface Timing {
  /** Silence for this long means that the connection is dead. */
  readonly answerMs: number;
  readonly retryMs: number;
}

export const CLOSED: RoomError = {
  code: 'unavailable',
  get message() {
    return msg('The connection was closed before an answer came.');
  },
};

export const UNREADABLE: RoomError = {
  code: 'bad_request',
  get message() {
    return msg("The server's answer makes no sense to this version of Pegroom. Reload or update it.");
  },
};
