import * as v from 'valibot';
import type { CellShape } from '../grid/grid.ts';
import { count, flag, maybe, type Data } from './values.ts';

export const MAX_BLOCK_SIDE = 64;

const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_BLOCK_SIDE));
const blockSchema = v.strictObject({ row: count, col: count, height: side, width: side });

/**
 * Some tiles of a picture, and the part of a map that they draw. A game's skin is the parts of all
 * its pictures, so a part travels with its picture and cannot outlive it.
 */
export const skinPartSchema = v.strictObject({
  /** Such as `floor`, `wall:rock`, `material:grass` or `symbol:chest`. For hexes, `pointy/floor`. */
  name: v.string(),
  /** For ground, the tiles that take turns. For a thing, its whole drawing. */
  tiles: blockSchema,
  /** The same thing after a quarter turn to the left. */
  sideways: maybe(blockSchema),
  /** The same door or thin wall on a hex's edge that falls to the right. */
  slanted: v.exactOptional(blockSchema),
  /** The same thing for a single cell, where the whole drawing has no room. */
  small: maybe(blockSchema),
  /** Stands for the terrain that the first tile shows, whatever that is renamed or renumbered to. */
  isTerrain: flag,
});

export type SkinPart = Data<typeof skinPartSchema>;

/** Every drawing that a part has. */
export function blocksOf({ tiles, sideways, small, slanted }: SkinPart): SkinPart['tiles'][] {
  return [tiles, sideways, small, slanted].flatMap((block) => block ?? []);
}

/** What a part is called where its tiles have some shape. All shapes share symbols and keys. */
export function shapedName(shape: CellShape, name: string): string {
  return shape === 'square' || /^(symbol:|key$)/.test(name) ? name : `${shape}/${name}`;
}

/** Whether a part fills cells of some shape, so that no other shape can use its tiles. */
export function fillsCells(shape: CellShape, name: string): boolean {
  const found = /^(?:(\w+)\/)?(?:floor|wall|thin-wall|rock|shadow|material|ground|run)\b/.exec(
    name,
  );
  return found !== null && (found[1] ?? 'square') === shape;
}
