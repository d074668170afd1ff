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
export * from './boards.ts';
export { awaitedCode, marblesLeft } from './games/index.ts';
export * from './headline.ts';
export { newToken } from './outbox.ts';
export * from './players.ts';
export * from './race.ts';
export * from './report.ts';
export { type Entrance, RoomClient, type RoomLink, type Timing } from './room-client.ts';
export { type RoomState, refusalIn, type Snapshot, type Status } from './room-state.ts';
export * from './room-url.ts';
export * from './turn.ts';
