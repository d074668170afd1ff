import { type SchemaType, schema, t } from '@colyseus/schema';

export const Board = schema({ cells: t.array('uint8'), moves: t.uint16() }, 'Board');
export type Board = SchemaType<typeof Board>;
