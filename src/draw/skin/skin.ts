import type { Cell } from '../../grid/cell.ts';
import { gridOf, shapeOf, SQUARE, type Grid } from '../../grid/grid.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { groundTiles } from '../../model/edits/skins.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { blocksOf, fillsCells, shapedName, type SkinPart } from '../../model/skin.ts';
import { chanceAt, chooseNearestTile, loneTile, terrainTiles } from '../../model/terrain/choose.ts';
import { SLOT_STEPS, usesSlot, type Labels, type SlotKind } from '../../model/terrain/labels.ts';
import type { Pose } from '../matrix.ts';
import { tilingOf, type Tiling } from './tiling.ts';

export interface PosedTile extends Pose {
  readonly picture: Picture;
  /** Null for a picture that is not sliced. */
  readonly tile: Cell | null;
}

/** A part of a skin, ready to draw with. */
export interface Part extends SkinPart {
  readonly picture: Picture;
  readonly tiling: Tiling;
  /** The kind of its terrain, or null for plain tiles. */
  readonly kind: SlotKind | null;
  /** The tile for a place. The mask has a bit for each slot that the terrain should fill. */
  tileAt(place: Cell, mask: number): PosedTile;
}

/** A game's skin, as it draws on one grid. */
export interface Skin {
  readonly tiling: Tiling;
  /** The first of these parts that the skin has. */
  find(...names: readonly string[]): Part | undefined;
}

export const UPRIGHT: Pose = { flipX: false, flipY: false, turn: 0 };

export function plainTile(picture: Picture, { row, col }: Cell): PosedTile {
  return { picture, tile: picture.sheet && { row, col }, ...UPRIGHT };
}

function commonest(labels: Labels): number | undefined {
  const counts = new Map<number, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

function plainPart(picture: Picture, part: SkinPart, tiling: Tiling): Part {
  const { cols } = sheetSize(picture);
  const weights = new Map(picture.tileset?.tiles.map(({ id, probability }) => [id, probability]));
  let total = 0;
  const choices = regionCells(boxRegion(part.tiles)).map((cell) => {
    total += weights.get(cell.row * cols + cell.col) ?? 1;
    return { tile: plainTile(picture, cell), upTo: total };
  });
  const tileAt = (place: Cell) => {
    const drawn = chanceAt(place) * total;
    return (choices.find(({ upTo }) => drawn < upTo) ?? choices[0]!).tile;
  };
  return { ...part, picture, tiling, kind: null, tileAt };
}

/** The terrain that a tile shows most of. */
export function terrainOfTile(picture: Picture, { row, col }: Cell) {
  const id = row * sheetSize(picture).cols + col;
  for (const set of picture.tileset?.terrainSets ?? []) {
    const labels = set.tiles.find((tile) => tile.id === id)?.labels ?? [];
    const terrain = commonest(labels.filter((label, slot) => label && usesSlot(set.kind, slot)));
    if (terrain && terrain <= set.terrains.length) return { set, terrain };
  }
  return null;
}

/** Null once the tile has lost its labels. */
function terrainPart(picture: Picture, part: SkinPart, tiling: Tiling): Part | null {
  const found = terrainOfTile(picture, part.tiles);
  if (!found) return null;
  const { set, terrain } = found;
  const tiles = terrainTiles(picture.tileset!, set, tiling.grid);
  const { kind } = tiles;
  const beside = [...tiles.labelsById.values()]
    .filter((labels) => labels.includes(terrain))
    .flatMap((labels) => labels.filter((it, slot) => it !== terrain && usesSlot(kind, slot)));
  // A terrain that can fade to nothing does. Any other meets the one that it has most tiles with.
  const outside = beside.includes(0) ? 0 : (commonest(beside) ?? 0);
  const { cols } = sheetSize(picture);
  const nearest = new Map<number, Labels>();

  function tileAt(place: Cell, mask: number): PosedTile {
    const wanted =
      nearest.get(mask) ??
      SLOT_STEPS.map((_, slot) =>
        usesSlot(kind, slot) ? (mask & (1 << slot) ? terrain : outside) : 0,
      );
    const lone = mask === 0 ? loneTile(tiles, terrain) : null;
    const chosen = lone ?? (mask === 0 ? null : chooseNearestTile(tiles, wanted, place));
    if (!chosen) return plainTile(picture, part.tiles);
    nearest.set(mask, chosen.labels);
    const { id, flipX, flipY, turn } = chosen;
    const tile = picture.sheet && { row: Math.floor(id / cols), col: id % cols };
    return { picture, tile, flipX, flipY, turn };
  }
  return { ...part, picture, tiling, kind, tileAt };
}

/** A picture may have been sliced anew, or replaced by a smaller one. */
function fits(picture: Picture, part: SkinPart): boolean {
  const { rows, cols } = sheetSize(picture);
  return blocksOf(part).every(
    ({ row, col, height, width }) => row + height <= rows && col + width <= cols,
  );
}

/** These have to join up or to lie on one side of a cell, which a brick cannot. */
const NOT_AS_BRICKS = /^(run:|thin-wall|shadow)/;

/** Finds the first of some names that has a part, and prepares each name once. */
function finder(prepare: (name: string) => Part | undefined) {
  const known = new Map<string, Part | undefined>();
  return (names: readonly string[]): Part | undefined => {
    for (const name of names) {
      if (!known.has(name)) known.set(name, prepare(name));
      const part = known.get(name);
      if (part) return part;
    }
    return undefined;
  };
}

function skinOn(pictures: readonly Picture[], grid: Grid): Skin {
  const { shape, sheets } = groundTiles(pictures, grid);
  const tiling = tilingOf(grid, shape, sheets[0]);
  const stored = new Map<string, [Picture, SkinPart]>();
  for (const picture of pictures) {
    for (const part of picture.skin ?? []) {
      if (!stored.has(part.name) && fits(picture, part)) stored.set(part.name, [picture, part]);
    }
  }
  function prepared(name: string): Part | undefined {
    const [picture, part] = stored.get(name) ?? [];
    if (!picture || !part || (shape !== 'square' && fillsCells('square', name))) return undefined;
    if (!part.isTerrain) return plainPart(picture, part, tiling);
    if (tiling.isBricks)
      return NOT_AS_BRICKS.test(name) ? undefined : plainPart(picture, part, tiling);
    return terrainPart(picture, part, tiling) ?? plainPart(picture, part, tiling);
  }
  const own = finder((name) => prepared(shapedName(shapeOf(grid), name)));
  const shared = grid.kind === 'hex' ? finder(prepared) : undefined;
  return { tiling, find: (...names) => own(names) ?? shared?.(names) };
}

const skins = new WeakMap<readonly Picture[], WeakMap<Grid, Skin>>();

export function skinOf(pictures: readonly Picture[], grid = gridOf(SQUARE)): Skin {
  const byGrid = skins.get(pictures) ?? new WeakMap<Grid, Skin>();
  skins.set(pictures, byGrid);
  if (!byGrid.has(grid)) byGrid.set(grid, skinOn(pictures, grid));
  return byGrid.get(grid)!;
}
