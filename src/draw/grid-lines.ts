import { boxContains, growBox, intersectBoxes, type Box } from '../grid/cell.ts';
import { forEachRun } from '../grid/region.ts';
import { getRoom, levelBox, mainTilex, tilexRegion } from '../model/lookup.ts';
import type { Tilex } from '../model/records.ts';
import type { Color } from '../model/values.ts';
import { edgeLines, onWholePixels } from './edge-lines.ts';
import type { Scene } from './scene.ts';

const OUTSIDE = -2;
const BARE = -1;
/** Shows on paint of any lightness. */
const PAINT_GRID = '#00000026';

/** Which of a list of Tilexes, back to front, is on top in each cell of an area. Items aside. */
export class Cover {
  readonly #box: Box;
  readonly #front: Int32Array;

  constructor({ plan, area }: Scene, tilexes: readonly Tilex[]) {
    const box = intersectBoxes(growBox(area, 1), levelBox(plan.level));
    this.#box = box;
    this.#front = new Int32Array(box.height * box.width).fill(BARE);
    tilexes.forEach((tilex, index) => {
      if (tilex.item) return;
      const mark = (row: number, start: number, end: number) =>
        this.#front.fill(index, this.#indexOf(row, start), this.#indexOf(row, end));
      forEachRun(tilexRegion(plan.game, tilex), mark, box);
    });
  }

  /** An index into the list; negative where there is none. */
  at(row: number, col: number): number {
    return boxContains(this.#box, row, col) ? this.#front[this.#indexOf(row, col)]! : OUTSIDE;
  }

  #indexOf(row: number, col: number): number {
    return (row - this.#box.row) * this.#box.width + col - this.#box.col;
  }
}

/** Draws each edge once, in the pen colour of whatever is in front on either side of it. */
export function paintGridLines(scene: Scene, tilexes: readonly Tilex[], cover: Cover): void {
  const { surface, plan, look, area, scale } = scene;
  const { game, grid, level } = plan;
  const pens = tilexes.map((tilex): Color => {
    const isFloor = mainTilex(game, getRoom(game, tilex.room)) === tilex;
    return tilex.penColor ?? level.penColor ?? (isFloor ? look.floorGrid : PAINT_GRID);
  });
  const lines = edgeLines(grid, area, (row, col, side) => {
    const step = grid.steps(row, col)[side]!;
    const front = Math.max(cover.at(row, col), cover.at(row + step.row, col + step.col));
    if (front === OUTSIDE) return null;
    return front === BARE ? (level.penColor ?? look.rockGrid) : pens[front]!;
  });
  const pixels = Math.max(1, Math.round(scale / 56));
  onWholePixels(scene, pixels, () => {
    for (const [color, path] of lines) {
      surface.stroke(path, { color, width: pixels / scale, cap: 'butt' });
    }
  });
}
