import type { Cell } from '../../grid/cell.ts';
import { gridOf, shapeOf, SQUARE, type Grid } from '../../grid/grid.ts';
import { movePose } from '../edits/fragments/pose.ts';
import type { TerrainSet, Tileset } from '../tileset.ts';
import { isSixSided, labelsKey, posedLabels, slotKindOf, usesSlot, wholeLabels } from './labels.ts';
import type { Labels, Pose, SlotKind } from './labels.ts';

/** A tile in one pose, with its labels as they then lie. */
export interface Variant extends Pose {
  readonly id: number;
  readonly labels: Labels;
  readonly weight: number;
}

/** A terrain set made ready to choose tiles from. Build it once and keep it. */
export interface TerrainTiles {
  readonly set: TerrainSet;
  readonly grid: Grid;
  readonly kind: SlotKind;
  /** Each labelled tile's labels, in the slots that the set uses. */
  readonly labelsById: ReadonlyMap<number, Labels>;
  /** The variants that may be chosen, grouped by `labelsKey`. */
  readonly variants: ReadonlyMap<string, readonly Variant[]>;
}

const UPRIGHT: Pose = { flipX: false, flipY: false, turn: 0 };

/** A hex can be turned by sixths, but only six-sided labels can follow it. */
function turnsOf(grid: Grid, kind: SlotKind): number[] {
  if (grid.kind === 'square') return [90, 180, 270];
  return isSixSided(kind) ? [60, 120, 180, 240, 300] : [180];
}

function allowedPoses({ transformations: allowed }: Tileset, allowedTurns: number[]): Pose[] {
  const poses = [UPRIGHT];
  const add = (mirrored: boolean, turns: readonly number[]) =>
    poses.push(...turns.flatMap((turn) => poses.map((it) => movePose(it, { mirrored, turn }))));
  if (allowed?.turn) add(false, allowedTurns);
  if (allowed?.flipX) add(true, [0]);
  if (allowed?.flipY && !(allowed.turn && allowed.flipX)) add(true, [180]);
  return poses;
}

export function terrainTiles(
  tileset: Tileset,
  set: TerrainSet,
  grid = gridOf(SQUARE),
): TerrainTiles {
  const kind = slotKindOf(set, shapeOf(grid));
  const probabilities = new Map(tileset.tiles.map(({ id, probability }) => [id, probability]));
  const labelsById = new Map<number, Labels>();
  for (const { id, labels } of set.tiles) {
    const used = labels.map((label, slot) =>
      usesSlot(kind, slot) && label <= set.terrains.length ? label : 0,
    );
    if (used.some(Boolean)) labelsById.set(id, used);
  }
  const variants = new Map<string, Variant[]>();
  for (const pose of allowedPoses(tileset, turnsOf(grid, kind))) {
    const settled = new Set(tileset.transformations?.preferPlain ? variants.keys() : []);
    for (const [id, plain] of labelsById) {
      const labels = posedLabels(plain, pose, shapeOf(grid));
      const key = labelsKey(labels);
      const weight = labels.reduce(
        (product, label) => product * (set.terrains[label - 1]?.probability ?? 1),
        probabilities.get(id) ?? 1,
      );
      if (weight === 0 || settled.has(key)) continue;
      if (!variants.has(key)) variants.set(key, []);
      variants.get(key)!.push({ id, ...pose, labels, weight });
    }
  }
  return { set, grid, kind, labelsById, variants };
}

/** From 0 up to 1, and always the same for one cell. */
export function chanceAt({ row, col }: Cell): number {
  let hash = Math.imul(row, 0x9e3779b1) ^ Math.imul(col + 0x632be5ab, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A tile with exactly these labels, drawn by weight. A cell always draws the same one. */
export function chooseTile(tiles: TerrainTiles, wanted: Labels, cell: Cell): Variant | null {
  const variants = tiles.variants.get(labelsKey(wanted));
  if (!variants) return null;
  let left = chanceAt(cell) * variants.reduce((sum, { weight }) => sum + weight, 0);
  return variants.find(({ weight }) => (left -= weight) < 0) ?? variants[0]!;
}

/** The same, or else a tile that differs in the fewest slots. Null only if the set has no tiles. */
export function chooseNearestTile(tiles: TerrainTiles, wanted: Labels, cell: Cell): Variant | null {
  const exact = chooseTile(tiles, wanted, cell);
  if (exact) return exact;
  const misses = (labels: Labels) => labels.filter((label, slot) => label !== wanted[slot]).length;
  const all = Array.from(tiles.variants.values(), ([first]) => first!.labels);
  const [nearest] = all.toSorted((a, b) => misses(a) - misses(b));
  return nearest ? chooseTile(tiles, nearest, cell) : null;
}

/** The tile for a cell of a terrain that has no neighbour of its kind, if the terrain has one. */
export function loneTile(
  { set, kind }: TerrainTiles,
  terrain: number,
  outside = 0,
): Variant | null {
  const id = set.terrains[terrain - 1]?.loneTile ?? null;
  return id === null ? null : { id, ...UPRIGHT, labels: wholeLabels(kind, outside), weight: 1 };
}
