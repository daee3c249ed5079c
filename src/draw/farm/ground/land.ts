import { boxContains, growBox, type Box } from '../../../grid/cell.ts';
import { growRect } from '../../../grid/rect.ts';
import { forEachRun } from '../../../grid/region.ts';
import { GROUNDS, type Ground } from '../../../model/farm-items.ts';
import { tilexRegion } from '../../../model/lookup.ts';
import type { Tilex } from '../../../model/records.ts';
import type { Color } from '../../../model/values.ts';
import type { FloorPlan } from '../../../plan/floor-plan.ts';
import { ringsRound, roughened, STRAY } from '../../materials/border.ts';
import type { EdgeStyle, Patch } from '../../materials/material.ts';
import { partsNear } from '../../materials/patch.ts';
import { LOOK_TABLE } from '../../looks/looks.ts';
import { ringsPath } from '../../path.ts';
import type { Scene } from '../../scene.ts';
import { FARM_REACH } from '../loader.ts';

/** A ground as it is drawn. A walkway is one of the last four, by what lies round it. */
export type Terrain = Exclude<Ground, 'walkway'> | 'bridge' | 'strand' | 'cave' | 'paving';

export type CellTest = (row: number, col: number) => boolean;

/** The widest that a bridge is, and the deepest that a cave's mouth is. */
const SPAN = 3;

/** The ground in and round a box of cells. It runs on past the edge of the Level. */
export class Land {
  readonly box: Box;
  readonly #known: Box;
  readonly #level: Pick<Box, 'height' | 'width'>;
  /** One more than the place in `GROUNDS`, row by row. */
  readonly #grounds: Uint8Array;

  constructor({ game, level }: FloorPlan, tilexes: readonly Tilex[], box: Box) {
    this.box = box;
    this.#level = level;
    this.#known = growBox(box, FARM_REACH.ground + 2);
    this.#grounds = new Uint8Array(this.#known.height * this.#known.width);
    for (const tilex of tilexes) {
      const code = GROUNDS.indexOf(tilex.ground!) + 1;
      const mark = (row: number, start: number, end: number) =>
        this.#grounds.fill(code, this.#indexOf(row, start), this.#indexOf(row, end));
      forEachRun(tilexRegion(game, tilex), mark, this.#known);
    }
  }

  groundAt(anyRow: number, anyCol: number): Ground | undefined {
    const row = Math.max(0, Math.min(this.#level.height - 1, anyRow));
    const col = Math.max(0, Math.min(this.#level.width - 1, anyCol));
    if (!boxContains(this.#known, row, col)) return undefined;
    const code = this.#grounds[this.#indexOf(row, col)]!;
    return code === 0 ? undefined : GROUNDS[code - 1];
  }

  at(row: number, col: number): Terrain | undefined {
    const ground = this.groundAt(row, col);
    if (ground !== 'walkway') return ground;
    const beyond = (down: number, right: number) => {
      let step = 1;
      while (step < SPAN && this.groundAt(row + down * step, col + right * step) === 'walkway')
        step++;
      return this.groundAt(row + down * step, col + right * step);
    };
    const [north, east, south, west] = [beyond(-1, 0), beyond(0, 1), beyond(1, 0), beyond(0, -1)];
    const sides = [north, east, south, west];
    const isSandy = (y: number, x: number) => this.groundAt(y, x)?.endsWith('sand') ?? false;
    if (isAnyNear(isSandy, row, col, 2)) return 'strand';
    if (sides.includes('water')) return 'bridge';
    const isNarrow = [-1, 1].every((side) => this.groundAt(row, col + side) === 'blocked');
    return isNarrow && north === 'blocked' ? 'cave' : 'paving';
  }

  is(...terrains: readonly Terrain[]): CellTest {
    return (row, col) => terrains.includes(this.at(row, col)!);
  }

  #indexOf(row: number, col: number): number {
    return (row - this.#known.row) * this.#known.width + col - this.#known.col;
  }
}

export function isAnyNear(test: CellTest, row: number, col: number, radius: number): boolean {
  for (let down = -radius; down <= radius; down++) {
    for (let right = -radius; right <= radius; right++)
      if (test(row + down, col + right)) return true;
  }
  return false;
}

function isAnyIn(test: CellTest, { row, col, height, width }: Box): boolean {
  for (let y = row; y < row + height; y++) {
    for (let x = col; x < col + width; x++) if (test(y, x)) return true;
  }
  return false;
}

/** The cells that pass a test, as a patch for a material to draw. Null if none is near the box. */
export function patchWhere(
  scene: Scene,
  box: Box,
  has: CellTest,
  edge: EdgeStyle,
  color: Color,
): Patch | null {
  const { surface, plan, seen, scale } = scene;
  if (!isAnyIn(has, growBox(box, 1))) return null;
  const border = roughened(ringsRound(plan.grid, growBox(box, 1), has, edge), edge, scale);
  const rim = partsNear(border, growRect(seen, 1));
  const isInside = (x: number, y: number) =>
    has(Math.floor(y / plan.grid.cellHeight), Math.floor(x));
  return {
    surface,
    // A farm is in colour, whatever the look of its Level.
    look: LOOK_TABLE.painted,
    seen,
    scale,
    color,
    border,
    shape: ringsPath(border),
    rim,
    softRim: () => rim,
    ownBorder: () => border,
    isInside,
    hasRoom: isInside,
    isNear(x, y, reach) {
      const step = Math.max(reach, STRAY);
      return (
        isInside(x, y) ||
        isInside(x - step, y) ||
        isInside(x + step, y) ||
        isInside(x, y - step) ||
        isInside(x, y + step)
      );
    },
  };
}
