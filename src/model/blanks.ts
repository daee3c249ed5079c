import * as v from 'valibot';
import { SQUARE } from '../grid/grid.ts';
import { gameSchema, levelSchema, roomSchema, tilexSchema } from './records.ts';
import type { Game, Level, Room, Tilex } from './records.ts';
import { EMPTY_TABLE } from './table.ts';

// Records with every optional field at its default, for new ones to start from.

export const BLANK_LEVEL: Level = v.parse(levelSchema, {
  id: 0,
  height: 30,
  width: 40,
  grid: SQUARE,
});

export const BLANK_ROOM: Room = v.parse(roomSchema, { id: 0, level: 0 });

// Copied, because V8 keeps so wide a parse result as a hash table, which is 30 times slower to spread.
export const BLANK_TILEX: Tilex = {
  ...v.parse(tilexSchema, { id: 0, room: 0, level: 0, row: 0, col: 0, height: 1, width: 1 }),
};

/** Not valid until it is given a Level. */
export const BLANK_GAME: Game = v.parse(gameSchema, {
  levelOrder: [],
  levels: EMPTY_TABLE,
  rooms: EMPTY_TABLE,
  tilexes: EMPTY_TABLE,
  patterns: EMPTY_TABLE,
});
