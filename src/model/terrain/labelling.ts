import { Refusal } from '../refusal.ts';
import { blankTerrain, MAX_TERRAINS, type TerrainSet } from '../tileset.ts';
import { LABEL_COLORS, wholeLabels } from './labels.ts';

/** The new terrain's label is the set's new count of terrains. */
export function addTerrain(set: TerrainSet, name: string): TerrainSet {
  const { terrains } = set;
  if (terrains.length >= MAX_TERRAINS) {
    throw new Refusal(`A terrain set holds at most ${MAX_TERRAINS} terrains.`);
  }
  const unused = LABEL_COLORS.find((color) => terrains.every((other) => other.color !== color));
  const color = unused ?? LABEL_COLORS[terrains.length % LABEL_COLORS.length]!;
  return { ...set, terrains: [...terrains, blankTerrain(name, color)] };
}

const hasLabels = ({ labels }: TerrainSet['tiles'][number]) => labels.some(Boolean);

/** Its labels are cleared, and the terrains after it move up. */
export function removeTerrain(set: TerrainSet, terrain: number): TerrainSet {
  const moved = (label: number) => (label === terrain ? 0 : label - Number(label > terrain));
  const tiles = set.tiles.map(({ id, labels }) => ({ id, labels: labels.map(moved) }));
  return {
    ...set,
    terrains: set.terrains.toSpliced(terrain - 1, 1),
    tiles: tiles.filter(hasLabels),
  };
}

export function labelsOfTile(set: TerrainSet, id: number): readonly number[] {
  return set.tiles.find((tile) => tile.id === id)?.labels ?? wholeLabels('mixed', 0);
}

/** Gives some slots of a tile one label. Returns the set itself if they have it already. */
export function labelSlots(
  set: TerrainSet,
  id: number,
  slots: readonly number[],
  label: number,
): TerrainSet {
  const old = labelsOfTile(set, id);
  if (slots.every((slot) => old[slot] === label)) return set;
  const labels = old.map((own, slot) => (slots.includes(slot) ? label : own));
  const tiles = [...set.tiles.filter((tile) => tile.id !== id), { id, labels }];
  return { ...set, tiles: tiles.filter(hasLabels).toSorted((a, b) => a.id - b.id) };
}
