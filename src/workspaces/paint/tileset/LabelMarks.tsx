import type { Cell } from '../../../grid/cell.ts';
import { SLOT_STEPS, usesSlot } from '../../../model/terrain/labels.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import type { OpenTileset } from './open-tileset.ts';
import type { Spot } from './SheetView.tsx';

type Kind = TerrainSet['kind'];

/** A slot's mark lies in its ninth of the tile, and meets the marks of the tiles that share it. */
export function slotPath({ row, col }: Cell, slot: number): string {
  const step = SLOT_STEPS[slot]!;
  return `M${col + (step.col + 1) / 3} ${row + (step.row + 1) / 3}h${1 / 3}v${1 / 3}h${-1 / 3}z`;
}

/** The slots that a point aims at: the nearest that the set uses, or in the middle all of them. */
export function slotsAt(kind: Kind, { x, y, cell }: Spot): number[] {
  const used = SLOT_STEPS.map((_, slot) => slot).filter((slot) => usesSlot(kind, slot));
  const [across, down] = [3 * (x - cell.col) - 1.5, 3 * (y - cell.row) - 1.5];
  if (Math.max(Math.abs(across), Math.abs(down)) < 0.5) return used;
  const distance = (slot: number) =>
    Math.hypot(SLOT_STEPS[slot]!.col - across, SLOT_STEPS[slot]!.row - down);
  return used.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
}

interface Props {
  readonly open: OpenTileset;
  readonly set: TerrainSet;
  /** The other terrains' marks are fainter than this one's. */
  readonly terrain: number;
}

export function LabelMarks({ open, set, terrain }: Props) {
  const paths = set.terrains.map(() => '');
  for (const { id, labels } of set.tiles) {
    const cell = open.placeOf(id);
    labels.forEach((label, slot) => {
      if (cell && label > 0 && usesSlot(set.kind, slot)) paths[label - 1] += slotPath(cell, slot);
    });
  }
  return set.terrains.map(({ color, loneTile }, at) => {
    const lone = loneTile === null ? null : open.placeOf(loneTile);
    return (
      // oxlint-disable-next-line react/no-array-index-key -- a terrain is known by its place
      <g key={at} className={at + 1 === terrain ? 'label own' : 'label'} color={color ?? '#ff3b6b'}>
        <path d={paths[at]} />
        {lone && <circle cx={lone.col + 0.5} cy={lone.row + 0.5} r={1 / 6} />}
      </g>
    );
  });
}
