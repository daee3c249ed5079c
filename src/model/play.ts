import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { MAX_LIGHT_RADIUS } from './look-settings.ts';
import { cellSchema, color, count, flag, integer, list, real, text, type Data } from './values.ts';

export const MAX_TOKEN_SIZE = 4;

const side = v.pipe(count, v.maxValue(LIMITS.levelSide));

const tokenSchema = v.strictObject({
  id: count,
  /** For the game master alone. The players see the letter or the picture. */
  name: text,
  letter: text,
  color: v.unwrap(v.unwrap(color)),
  /** A small square PNG or JPEG in base 64. */
  portrait: text,
  /** On squares, the top left of its cells. On hexes, the middle one. */
  row: integer,
  col: integer,
  /** In cells across. */
  size: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MAX_TOKEN_SIZE)), 1),
  /** The players see what the party sees. */
  party: flag,
  hidden: flag,
  /** How far one of the party sees, in cells. */
  light: v.optional(v.pipe(real, v.minValue(0), v.maxValue(MAX_LIGHT_RADIUS)), 8),
});

const isRising = (runs: number[]) =>
  runs.length % 2 === 0 && runs.every((col, at) => col > (runs[at - 1] ?? -1));

const regionSchema = v.pipe(
  v.strictObject({
    row: side,
    col: side,
    height: side,
    width: side,
    rows: v.array(v.pipe(v.array(side), v.check(isRising, 'Expected rising pairs of columns'))),
  }),
  v.check(({ rows, height }) => rows.length === height, 'Expected as many rows as its height'),
);

const levelPlaySchema = v.strictObject({
  level: count,
  /** Tells the map that was played from another that has taken its Level's number. */
  map: text,
  /** The Level's `origin` when these cells were counted. */
  origin: cellSchema,
  explored: regionSchema,
  tokens: list(tokenSchema),
  /** The doors that were opened, closed or found. A secret door that is listed has been found. */
  doors: list(v.strictObject({ row: integer, col: integer, side: count, open: flag })),
  /** The cells whose traps and other secret things have been found. */
  found: list(cellSchema),
});

/** What has happened at the table. No edit of the map changes it, and it changes no map. */
export const playSchema = v.strictObject({
  /** Whether the party reveals what it can see. */
  sight: v.optional(v.boolean(), true),
  levels: list(levelPlaySchema),
});

export type Play = Data<typeof playSchema>;
export type LevelPlay = Data<typeof levelPlaySchema>;
export type Token = Data<typeof tokenSchema>;

export function withPlay<Game extends { readonly play?: Play }>(game: Game, play?: Play) {
  if (game.play === play) return game;
  const { play: _old, ...map } = game;
  return play ? { ...map, play } : map;
}

/** Play without the Levels that are not wanted. It is the same object if all are. */
export function playOn(play: Play | undefined, isWanted: (levelId: number) => boolean) {
  if (!play || play.levels.every(({ level }) => isWanted(level))) return play;
  return { ...play, levels: play.levels.filter(({ level }) => isWanted(level)) };
}
