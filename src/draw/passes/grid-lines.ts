import { boxContains, growBox, intersectBoxes, type Box } from '../../grid/cell.ts';
import { corner } from '../../grid/grid.ts';
import { forEachRun } from '../../grid/region.ts';
import { distance } from '../../grid/vector.ts';
import { faded } from '../../model/color.ts';
import type { GridStyle } from '../../model/look-settings.ts';
import { getRoom, levelBox, mainTilex, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Level, Tilex } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import { edgeLines, onWholePixels } from '../edge-lines.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import type { Pen } from '../surfaces/surface.ts';

/** The layer of the Level's own background. */
export const BACKGROUND = -1;

/** Shows on paint of any lightness. */
const PAINT_GRID = '#00000026';
/** About this far apart, in map units. */
const DOT_SPACING = 0.17;
const CROSS_ARM = 0.13;

const linePixels = (scale: number) => Math.max(1, Math.round(scale / 56));

/** How far from its edge a grid line may show, in map units. */
export function lineReach(scale: number): number {
  return (linePixels(scale) / 2 + 1) / scale;
}

/** Until a Level has a floor, its grid covers all of it. */
export function hasFloors(game: Tables, level: Level): boolean {
  return level.rooms.some((id) => {
    const room = getRoom(game, id);
    return room.kind !== 'area' && !room.hidden && (mainTilex(game, room)?.height ?? 0) > 0;
  });
}

/** Grid lines of one colour on one layer. */
interface LineStyle {
  readonly layer: number;
  readonly color: Color;
  readonly style: GridStyle;
  /** Set for a floor whose outline leaves its cells: its lines run on, for the caller to clip. */
  readonly overrun: Box | null;
}

/**
 * The grid lines. Each belongs to the front layer of paint beneath it, so it is drawn once, in
 * that paint's pen colour, and whatever stands in front covers it.
 */
export class GridLines {
  readonly #scene: Scene;
  readonly #box: Box;
  /** Back to front, the background's first. */
  readonly #styles: LineStyle[];
  /** Each cell's index into the styles. */
  readonly #front: Int32Array;
  readonly #lines = new Map<number, [LineStyle, Path][]>();

  constructor(scene: Scene, layers: readonly (readonly Tilex[])[]) {
    const { plan, look, area } = scene;
    const { game, level } = plan;
    this.#scene = scene;
    this.#box = intersectBoxes(growBox(area, 1), levelBox(level));
    this.#front = new Int32Array(this.#box.height * this.#box.width);
    const onRock = look.gridOnRock || !hasFloors(game, level);
    const color = level.penColor ?? look.rockGrid;
    const style = onRock ? look.groundGrid : 'none';
    this.#styles = [{ layer: BACKGROUND, color, style, overrun: null }];
    layers.forEach((tilexes, layer) => {
      for (const tilex of tilexes) if (!tilex.item) this.#cover(tilex, layer);
    });
    this.#trace();
  }

  /** Draws what lies on one layer. */
  paint(layer: number): void {
    const { surface, scale } = this.#scene;
    for (const [style, path] of this.#lines.get(layer) ?? []) {
      const pen = this.#penOf(style);
      onWholePixels(this.#scene, Math.round(pen.width * scale), () => surface.stroke(path, pen));
    }
  }

  #penOf({ color, style }: LineStyle): Pen {
    const { plan, scale } = this.#scene;
    const line = { color, width: linePixels(scale) / scale, cap: 'butt' } as const;
    if (style === 'lines' || scale < DETAIL.dots) return line;
    const side = distance(plan.grid.corners[0]!, plan.grid.corners[1]!);
    if (style === 'crosses')
      return {
        ...line,
        color: faded(color, 2.4),
        dash: [CROSS_ARM, side - 2 * CROSS_ARM, side, 0],
      };
    const step = side / Math.max(2, Math.round(side / DOT_SPACING));
    const width = Math.max(1, Math.round(scale / 38)) / scale;
    return {
      ...line,
      color: faded(color, Math.min(2.4, 0.7 + scale / 26)),
      width,
      dash: [0, 0.3 * step, 0.4 * step, 0.3 * step],
    };
  }

  #cover(tilex: Tilex, layer: number): void {
    const { plan, look } = this.#scene;
    const room = getRoom(plan.game, tilex.room);
    const isFloor = mainTilex(plan.game, room) === tilex;
    const own = isFloor || tilex.material ? look.floorGrid : PAINT_GRID;
    const color = tilex.penColor ?? plan.level.penColor ?? own;
    const style = room.kind === 'area' ? look.groundGrid : look.grid;
    const overrun = isFloor && room.wallStyle !== 'square' ? growBox(tilex, 1) : null;
    const last = this.#styles.at(-1)!;
    if (last.layer !== layer || last.color !== color)
      this.#styles.push({ layer, color, style, overrun });
    const index = this.#styles.length - 1;
    const mark = (row: number, start: number, end: number) =>
      this.#front.fill(index, this.#indexOf(row, start), this.#indexOf(row, end));
    forEachRun(tilexRegion(plan.game, tilex), mark, this.#box);
  }

  #trace(): void {
    const { plan, area, seen, scale } = this.#scene;
    const frontOf = (row: number, col: number, side: number) => {
      const step = plan.grid.steps(row, col)[side]!;
      return Math.max(this.#frontAt(row, col), this.#frontAt(row + step.row, col + step.col));
    };
    const isBroken = ({ style }: LineStyle) => style !== 'lines' && scale >= DETAIL.dots;
    const add = (
      box: Box,
      styleOf: (front: number, row: number, col: number) => LineStyle | null,
    ) => {
      const keyOf = (row: number, col: number, side: number) => {
        const style = styleOf(frontOf(row, col, side), row, col);
        return style?.style === 'none' ? null : style;
      };
      for (const line of edgeLines(plan.grid, box, keyOf, { seen, isBroken }))
        this.#lines.set(line[0].layer, [...(this.#lines.get(line[0].layer) ?? []), line]);
    };
    add(area, (front) => (front < 0 || this.#styles[front]!.overrun ? null : this.#styles[front]!));
    const isBare = (front: number, index: number) => front < index || this.#styles[front]!.overrun;
    this.#styles.forEach((style, index) => {
      if (!style.overrun) return;
      add(intersectBoxes(area, style.overrun), (front, row, col) =>
        front === index || (isBare(front, index) && this.#isBeside(row, col, index)) ? style : null,
      );
    });
  }

  #isBeside(row: number, col: number, index: number): boolean {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++)
        if (this.#frontAt(row + down, col + across) === index) return true;
    }
    return false;
  }

  /** Negative outside the Level. */
  #frontAt(row: number, col: number): number {
    return boxContains(this.#box, row, col) ? this.#front[this.#indexOf(row, col)]! : -1;
  }

  #indexOf(row: number, col: number): number {
    return (row - this.#box.row) * this.#box.width + col - this.#box.col;
  }
}

/** Faint points at the corners of cells, which show where to draw on rock that has no grid. */
export function paintGuides({ surface, plan, look, area, scale }: Scene): void {
  if (look.gridOnRock || scale < DETAIL.dots || !hasFloors(plan.game, plan.level)) return;
  const { grid } = plan;
  const cells = intersectBoxes(growBox(area, 1), levelBox(plan.level));
  const pixels = linePixels(scale) + 1;
  const snapped = (length: number) => Math.round(length * scale - pixels / 2 + 0.01) / scale;
  const points = new Path();
  for (let row = cells.row; row < cells.row + cells.height; row++) {
    for (let col = cells.col; col < cells.col + cells.width; col++) {
      if (plan.ownerAt(row, col) !== ROCK) continue;
      for (let index = 1; index < grid.sides / 2; index++) {
        const { x, y } = corner(grid, { row, col }, index);
        points.rect({
          x: snapped(x),
          y: snapped(y),
          width: pixels / scale,
          height: pixels / scale,
        });
      }
    }
  }
  surface.fill(points, faded(look.rockGrid, 1.6));
}
