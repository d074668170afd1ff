import type { ShapeName } from '@pegroom/core';

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_NAME_LENGTH = 40;
export const MAX_ROUNDS = 100;
export const MAX_STUDENTS = 1000;

/** The rules allow larger boards, but past these a marble is too small to see. */
export const MAX_ROOM_BOARD_SIZE: Readonly<Record<ShapeName, number>> = { english: 9, european: 9, triangular: 15 };
