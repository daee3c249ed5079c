import type { Cell } from '../../../grid/cell.ts';
import { shapeOf } from '../../../grid/grid.ts';
import { SLOT_STEPS, slotKindOf, usesSlot } from '../../../model/terrain/labels.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import type { OpenTileset } from './open-tileset.ts';
import type { Spot } from './SheetView.tsx';

/** How much nearer to the middle the marks on a hex's slanting sides are than a square's corners. */
const INSET = 0.7;

/** From a tile's middle to a slot's mark, in thirds of the tile. */
function markStep({ grid }: OpenTileset, slot: number): Cell {
  if (grid.kind === 'square') return SLOT_STEPS[slot]!;
  const { row, col } = SLOT_STEPS[(slot + 1) & 7]!;
  if (row * col === 0) return { row, col };
  return shapeOf(grid) === 'pointy' ? { row, col: col * INSET } : { row: row * INSET, col };
}

/** On squares, a slot's mark meets the marks of the tiles that share it. */
export function slotPath(open: OpenTileset, { row, col }: Cell, slot: number): string {
  const step = markStep(open, slot);
  return `M${col + (step.col + 1) / 3} ${row + (step.row + 1) / 3}h${1 / 3}v${1 / 3}h${-1 / 3}z`;
}

/** The slots that a point aims at: the nearest that the set can use, or in the middle all that it does. */
export function slotsAt(open: OpenTileset, set: TerrainSet, { x, y, cell }: Spot): number[] {
  const slots = [...SLOT_STEPS.keys()].filter((slot) => usesSlot(set.kind, slot));
  const [across, down] = [3 * (x - cell.col) - 1.5, 3 * (y - cell.row) - 1.5];
  if (Math.max(Math.abs(across), Math.abs(down)) < 0.5) {
    const kind = slotKindOf(set, shapeOf(open.grid));
    return slots.filter((slot) => usesSlot(kind, slot));
  }
  const distance = (slot: number) =>
    Math.hypot(markStep(open, slot).col - across, markStep(open, slot).row - down);
  return slots.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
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
      if (cell && label > 0 && usesSlot(set.kind, slot))
        paths[label - 1] += slotPath(open, cell, slot);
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
