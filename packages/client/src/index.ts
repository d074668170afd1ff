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
export { type Entrance, RoomClient, type RoomState, type Status, type Timing } from './room-client.ts';
export * from './room-url.ts';
export type { Snapshot } from './snapshot.ts';
export { newToken } from './token.ts';
export * from './turn.ts';
