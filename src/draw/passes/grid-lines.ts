import { boxContains, growBox, intersectBoxes, type Box } from '../../grid/cell.ts';
import { corner } from '../../grid/grid.ts';
import { forEachRun } from '../../grid/region.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { getRoom, levelBox, mainTilex, tilexRegion } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { edgeLines, onWholePixels } from '../edge-lines.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';

/** The layer of the Level's own background. */
export const BACKGROUND = -1;

/** Shows on paint of any lightness. */
const PAINT_GRID = '#00000026';
const SHADOW_DEPTH = 0.22;

const linePixels = (scale: number) => Math.max(1, Math.round(scale / 56));

/** How far from its edge a grid line may show, in map units. */
export function lineReach(scale: number): number {
  return (linePixels(scale) / 2 + 1) / scale;
}

/** Grid lines of one colour on one layer. */
interface LineStyle {
  readonly layer: number;
  readonly color: Color;
}

/**
 * The grid lines and the walls' shadows. Each belongs to the front layer of paint beneath it, so
 * it is drawn once, in that paint's pen colour, and whatever stands in front covers it.
 */
export class GridLines {
  readonly #scene: Scene;
  readonly #box: Box;
  /** Back to front, the background's first. */
  readonly #styles: LineStyle[];
  /** Each cell's index into the styles. */
  readonly #front: Int32Array;
  readonly #lines = new Map<number, [LineStyle, Path][]>();
  readonly #shadows = new Map<number, Path>();

  constructor(
    scene: Scene,
    layers: readonly (readonly Tilex[])[],
    wanted: { grid: boolean; shadows: boolean },
  ) {
    const { plan, look, area } = scene;
    this.#scene = scene;
    this.#box = intersectBoxes(growBox(area, 1), levelBox(plan.level));
    this.#front = new Int32Array(this.#box.height * this.#box.width);
    this.#styles = [{ layer: BACKGROUND, color: plan.level.penColor ?? look.rockGrid }];
    layers.forEach((tilexes, layer) => {
      for (const tilex of tilexes) if (!tilex.item) this.#cover(tilex, layer);
    });
    if (wanted.grid) this.#traceLines();
    if (wanted.shadows) this.#traceShadows();
  }

  /** Draws what lies on one layer. */
  paint(layer: number): void {
    const { surface, look, scale } = this.#scene;
    const shadow = this.#shadows.get(layer);
    if (shadow && look.shadow) surface.fill(shadow, look.shadow);
    const pixels = linePixels(scale);
    for (const [{ color }, path] of this.#lines.get(layer) ?? []) {
      onWholePixels(this.#scene, pixels, () =>
        surface.stroke(path, { color, width: pixels / scale, cap: 'butt' }),
      );
    }
  }

  #cover(tilex: Tilex, layer: number): void {
    const { plan, look } = this.#scene;
    const isFloor = mainTilex(plan.game, getRoom(plan.game, tilex.room)) === tilex;
    const color = tilex.penColor ?? plan.level.penColor ?? (isFloor ? look.floorGrid : PAINT_GRID);
    const last = this.#styles.at(-1)!;
    if (last.layer !== layer || last.color !== color) this.#styles.push({ layer, color });
    const style = this.#styles.length - 1;
    const mark = (row: number, start: number, end: number) =>
      this.#front.fill(style, this.#indexOf(row, start), this.#indexOf(row, end));
    forEachRun(tilexRegion(plan.game, tilex), mark, this.#box);
  }

  #traceLines(): void {
    const { plan, area, seen } = this.#scene;
    const styleOf = (row: number, col: number, side: number) => {
      const step = plan.grid.steps(row, col)[side]!;
      const front = Math.max(
        this.#frontAt(row, col),
        this.#frontAt(row + step.row, col + step.col),
      );
      return front < 0 ? null : this.#styles[front]!;
    };
    for (const line of edgeLines(plan.grid, area, styleOf, { seen })) {
      const { layer } = line[0];
      this.#lines.set(layer, [...(this.#lines.get(layer) ?? []), line]);
    }
  }

  /** The floor is shaded under the walls on its top and left, as if lit from there. */
  #traceShadows(): void {
    const { plan, area } = this.#scene;
    const { grid } = plan;
    const litSides = grid.corners.flatMap((from, side) => {
      const to = grid.corners[(side + 1) % grid.sides]!;
      const outward = { x: from.x + to.x, y: from.y + to.y };
      const inward = -SHADOW_DEPTH / Math.hypot(outward.x, outward.y);
      return outward.x + outward.y < 0
        ? [{ side, x: outward.x * inward, y: outward.y * inward }]
        : [];
    });
    for (let row = area.row; row < area.row + area.height; row++) {
      for (let col = area.col; col < area.col + area.width; col++) {
        if (plan.ownerAt(row, col) === ROCK) continue;
        for (const { side, x, y } of litSides) {
          if (plan.edgeAt(row, col, side) !== 'wall') continue;
          const from = corner(grid, { row, col }, side);
          const to = corner(grid, { row, col }, side + 1);
          const band = [from, to, { x: to.x + x, y: to.y + y }, { x: from.x + x, y: from.y + y }];
          const { layer } = this.#styles[this.#frontAt(row, col)]!;
          this.#shadows.set(layer, (this.#shadows.get(layer) ?? new Path()).polygon(band));
        }
      }
    }
  }

  /** Negative outside the Level. */
  #frontAt(row: number, col: number): number {
    return boxContains(this.#box, row, col) ? this.#front[this.#indexOf(row, col)]! : -1;
  }

  #indexOf(row: number, col: number): number {
    return (row - this.#box.row) * this.#box.width + col - this.#box.col;
  }
}
