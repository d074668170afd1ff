export type {
  Command,
  CommandAck,
  ErrorCode,
  Presence,
  Reaction,
  RoomError,
  Settings,
  SettingsRequest,
  View,
} from '@pegroom/protocol';
export * from './headline.ts';
export { RoomClient } from './room-client.ts';
export type { Entrance, RoomState, Status, Timing } from './room-state.ts';
export * from './room-url.ts';
export type { Snapshot } from './snapshot.ts';
export { newToken } from './token.ts';
export * from './turn.ts';
