import type { Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { blocksOf, type SkinPart } from '../../model/skin.ts';
import { chanceAt, chooseNearestTile, loneTile, terrainTiles } from '../../model/terrain/choose.ts';
import { SLOT_STEPS, usesSlot, type Labels } from '../../model/terrain/labels.ts';
import type { TerrainSet } from '../../model/tileset.ts';
import type { Pose } from '../matrix.ts';

export interface PosedTile extends Pose {
  readonly picture: Picture;
  /** Null for a picture that is not sliced. */
  readonly tile: Cell | null;
}

/** A part of a skin, ready to draw with. */
export interface Part extends SkinPart {
  readonly picture: Picture;
  /** The kind of its terrain, or null for plain tiles. */
  readonly kind: TerrainSet['kind'] | null;
  /** The tile for a place. The mask has a bit for each slot that the terrain should fill. */
  tileAt(place: Cell, mask: number): PosedTile;
}

export interface Skin {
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

function plainPart(picture: Picture, part: SkinPart): Part {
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
  return { ...part, picture, kind: null, tileAt };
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
function terrainPart(picture: Picture, part: SkinPart): Part | null {
  const found = terrainOfTile(picture, part.tiles);
  if (!found) return null;
  const { set, terrain } = found;
  const tiles = terrainTiles(picture.tileset!, set);
  const beside = [...tiles.labelsById.values()]
    .filter((labels) => labels.includes(terrain))
    .flatMap((labels) => labels.filter((it, slot) => it !== terrain && usesSlot(set.kind, slot)));
  // A terrain that can fade to nothing does. Any other meets the one that it has most tiles with.
  const outside = beside.includes(0) ? 0 : (commonest(beside) ?? 0);
  const { cols } = sheetSize(picture);
  const nearest = new Map<number, Labels>();

  function tileAt(place: Cell, mask: number): PosedTile {
    const wanted =
      nearest.get(mask) ??
      SLOT_STEPS.map((_, slot) =>
        usesSlot(set.kind, slot) ? (mask & (1 << slot) ? terrain : outside) : 0,
      );
    const lone = mask === 0 ? loneTile(tiles, terrain) : null;
    const chosen = lone ?? (mask === 0 ? null : chooseNearestTile(tiles, wanted, place));
    if (!chosen) return plainTile(picture, part.tiles);
    nearest.set(mask, chosen.labels);
    const { id, flipX, flipY, turn } = chosen;
    const tile = picture.sheet && { row: Math.floor(id / cols), col: id % cols };
    return { picture, tile, flipX, flipY, turn };
  }
  return { ...part, picture, kind: set.kind, tileAt };
}

/** A picture may have been sliced anew, or replaced by a smaller one. */
function fits(picture: Picture, part: SkinPart): boolean {
  const { rows, cols } = sheetSize(picture);
  return blocksOf(part).every(
    ({ row, col, height, width }) => row + height <= rows && col + width <= cols,
  );
}

const skins = new WeakMap<readonly Picture[], Skin>();

export function skinOf(pictures: readonly Picture[]): Skin {
  const known = skins.get(pictures);
  if (known) return known;
  const parts = new Map<string, Part>();
  for (const picture of pictures) {
    for (const part of picture.skin ?? []) {
      if (parts.has(part.name) || !fits(picture, part)) continue;
      const terrain = part.isTerrain ? terrainPart(picture, part) : null;
      parts.set(part.name, terrain ?? plainPart(picture, part));
    }
  }
  const skin: Skin = { find: (...names) => parts.get(names.find((name) => parts.has(name)) ?? '') };
  skins.set(pictures, skin);
  return skin;
}
