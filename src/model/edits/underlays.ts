import type { Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import type { Draft } from '../draft.ts';
import { checkLevelSize } from '../limits.ts';
import { getLevel, levelTilexes } from '../lookup.ts';
import type { Level } from '../records.ts';
import type { Underlay } from '../underlay.ts';

/** A picture may reach this far past the last cell, in cells, before the Level grows to hold it. */
const OVERHANG = 0.15;

export function setUnderlay(draft: Draft, levelId: number, underlay: Underlay | null): void {
  draft.levels.put({ ...getLevel(draft, levelId), underlay });
}

/** Sets an underlay, and grows the Level to hold it. A Level with nothing on it takes its size. */
export function fitUnderlay(draft: Draft, levelId: number, underlay: Underlay): void {
  const level = getLevel(draft, levelId);
  const { pitch, stagger, cellWidth, cellHeight } = gridOf(level.grid);
  const isEmpty = level.marks.length === 0 && levelTilexes(draft, level).length === 0;
  const cells = (length: number, step: number, present: number) =>
    Math.max(Math.ceil(length / step + 1 - OVERHANG), isEmpty ? 1 : present);
  const width = cells(underlay.x + underlay.width - cellWidth - stagger.x, pitch.x, level.width);
  const height = cells(
    underlay.y + underlay.height - cellHeight - stagger.y,
    pitch.y,
    level.height,
  );
  checkLevelSize(height, width);
  draft.levels.put({ ...level, height, width, underlay });
}

/** Where a Level's underlay lies once `origin` has become the first cell. */
export function shiftedUnderlay({ underlay, grid }: Level, origin: Cell): Underlay | null {
  const { pitch } = gridOf(grid);
  return (
    underlay && {
      ...underlay,
      x: underlay.x - origin.col * pitch.x,
      y: underlay.y - origin.row * pitch.y,
    }
  );
}
