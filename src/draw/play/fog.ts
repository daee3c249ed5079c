import { growBox, intersectBoxes, type Box, type Rect } from '../../grid/cell.ts';
import { boxRect, cellsUnder } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import {
  boxRegion,
  clipRegion,
  NOWHERE,
  regionTouchesBox,
  subtract,
  unite,
  type Region,
} from '../../grid/region.ts';
import type { Game } from '../../model/records.ts';
import { underlayStrength } from '../../model/underlay.ts';
import type { Color } from '../../model/values.ts';
import { differences } from '../../plan/damage.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { reshapedBoxes } from '../../plan/outline/reach.ts';
import { showsSkin } from '../looks/looks.ts';
import { Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import type { BitmapHost } from '../surfaces/bitmaps.ts';
import { canvasSurface } from '../surfaces/canvas.ts';
import { barriersIn, bordersOf, type Barrier } from './fog-borders.ts';

/** Lengths are in map units. */
export interface FogStyle {
  readonly color: Color;
  /** How far behind a wall the rock still shows. */
  readonly behindWalls: number;
  /** How far the fog reaches into explored cells where nothing ends them. */
  readonly inroad: number;
  readonly softness: number;
  /** A tile's pixels to one map unit. The softer the fog, the fewer it needs. */
  readonly density: number;
}

/** The side of a tile and the border that its blur needs, in map units. */
const TILE = 12;
const BORDER = 1;
/** With fewer pixels than this to a cell, soft edges would not show. */
const MIN_SOFT_SCALE = 1.5;
const MAX_TILES = 1500;
/** A wall's own half, which is all that shows of one that is seen from outside. */
const WALL_HALF = 0.12;
/** A skin's walls fill the cell behind them, so this much more of it shows. */
const SKIN_WALL = 0.4;

interface Tile {
  readonly rect: Rect;
  readonly context: CanvasRenderingContext2D;
  /** They outlast the picture: play uncovers cells far more often than it moves a wall. */
  barriers: readonly Barrier[] | null;
  isStale: boolean;
}

/** A step of the party uncovers a few cells here and there, and a box round them would be large. */
function changedCells(before: Region, after: Region): Region[] {
  return (before === after ? [] : differences(before, after)).map((box) => {
    const [was, now] = [clipRegion(before, box), clipRegion(after, box)];
    return unite(subtract(was, now), subtract(now, was));
  });
}

/** The fog over unexplored cells, in small blurred tiles that are kept until play reaches them. */
export class Fog {
  readonly #style: FogStyle;
  readonly #host: Pick<BitmapHost, 'createContext'>;
  readonly #easel: CanvasRenderingContext2D;
  readonly #tiles = new Map<string, Tile>();
  #game: Game | null = null;
  #levelId = -1;
  #explored = NOWHERE;

  constructor(style: FogStyle, host: Pick<BitmapHost, 'createContext'>) {
    const side = (TILE + 2 * BORDER) * style.density;
    this.#style = style;
    this.#host = host;
    this.#easel = host.createContext(side, side);
  }

  /** Moves on to the next state of play. Returns where the fog differs; null is anywhere. */
  follow(plan: FloorPlan, explored: Region): Rect[] | null {
    const { game, level } = plan;
    const before = this.#levelId === level.id ? this.#game : null;
    const uncovered = changedCells(this.#explored, explored);
    [this.#game, this.#levelId, this.#explored] = [game, level.id, explored];
    const damage = before && before !== game ? plan.damageSince(before) : null;
    if (!before || damage?.everything || this.#tiles.size > MAX_TILES) {
      this.#tiles.clear();
      return null;
    }
    const reshaped = damage ? reshapedBoxes(before, plan).map(boxRegion) : [];
    for (const tile of reshaped.flatMap((cells) => this.#tilesNear(plan, cells)))
      tile.barriers = null;
    const changed = [...uncovered, ...reshaped];
    for (const tile of changed.flatMap((cells) => this.#tilesNear(plan, cells)))
      tile.isStale = true;
    return changed.map((cells) => growRect(boxRect(plan.grid, cells), this.#reach(plan) + BORDER));
  }

  /** Draws on a context whose transform takes map units to pixels, and neither turns nor mirrors. */
  paint(target: CanvasRenderingContext2D, plan: FloorPlan, seen: Rect): void {
    const { a: scaleX, d: scaleY, e: left, f: top } = target.getTransform();
    if (scaleX < MIN_SOFT_SCALE) return this.#paintByCells(target, plan, seen, scaleX);
    target.save();
    target.resetTransform();
    target.fillStyle = this.#style.color;
    // Whole pixels, so that no seam shows between two tiles.
    const across = (x: number) => Math.round(x * scaleX + left);
    const down = (y: number) => Math.round(y * scaleY + top);
    const { density } = this.#style;
    const source = [BORDER * density, BORDER * density, TILE * density, TILE * density] as const;
    for (let y = Math.floor(seen.y / TILE) * TILE; y < seen.y + seen.height; y += TILE) {
      for (let x = Math.floor(seen.x / TILE) * TILE; x < seen.x + seen.width; x += TILE) {
        const size = [across(x + TILE) - across(x), down(y + TILE) - down(y)] as const;
        const image = this.#tile(plan, x, y);
        if (image) target.drawImage(image, ...source, across(x), down(y), ...size);
        else target.fillRect(across(x), down(y), ...size);
      }
    }
    target.restore();
    // A picture ends with the explored cells, so a soft edge would show the bare paper beyond it.
    if (underlayStrength(plan.level.underlay) === 1) this.#paintByCells(target, plan, seen, scaleX);
  }

  #paintByCells(target: CanvasRenderingContext2D, plan: FloorPlan, seen: Rect, scale: number) {
    const cells = regionPath(plan.grid, this.#explored, cellsUnder(plan.grid, seen), scale);
    target.beginPath();
    cells.rect(growRect(seen, 2)).trace(target);
    target.fillStyle = this.#style.color;
    target.fill('evenodd');
  }

  #tilesNear(plan: FloorPlan, cells: Region): Tile[] {
    const reach = this.#reach(plan);
    const near = growRect(boxRect(plan.grid, cells), reach);
    return [...this.#tiles.values()].filter(
      ({ rect }) =>
        intersectRects(rect, near) &&
        regionTouchesBox(cells, cellsUnder(plan.grid, growRect(rect, reach))),
    );
  }

  /** How far outside a tile a cell can change it. */
  #reach(plan: FloorPlan): number {
    return BORDER + this.#behindWalls(plan);
  }

  #behindWalls({ level }: FloorPlan): number {
    return this.#style.behindWalls + (showsSkin(level) ? SKIN_WALL : 0);
  }

  /** Null where the fog is unbroken. */
  #tile(plan: FloorPlan, x: number, y: number): CanvasImageSource | null {
    const key = `${x} ${y}`;
    const known = this.#tiles.get(key);
    if (known && !known.isStale) return known.context.canvas;
    const rect = { x, y, width: TILE, height: TILE };
    const near = cellsUnder(plan.grid, growRect(rect, this.#reach(plan)));
    if (!regionTouchesBox(this.#explored, near)) return null;

    const { canvas } = this.#easel;
    const { density, softness } = this.#style;
    const context = known?.context ?? this.#host.createContext(canvas.width, canvas.height);
    const barriers = known?.barriers ?? barriersIn(plan, near);
    this.#paintSharp(plan, growRect(rect, BORDER), near, barriers);
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (softness > 0) context.filter = `blur(${softness * density}px)`;
    context.drawImage(canvas, 0, 0);
    this.#tiles.set(key, { rect, context, barriers, isStale: false });
    return context.canvas;
  }

  #paintSharp(plan: FloorPlan, rect: Rect, near: Box, barriers: readonly Barrier[]): void {
    const { color, inroad, density } = this.#style;
    const box = intersectBoxes(near, growBox(this.#explored, 1));
    const behindWalls = this.#behindWalls(plan);
    const easel = this.#easel;
    easel.setTransform(density, 0, 0, density, -rect.x * density, -rect.y * density);
    const surface = canvasSurface(easel);
    const { hewn, thin, open } = bordersOf(plan, this.#explored, box, barriers);
    easel.globalCompositeOperation = 'source-over';
    surface.fill(new Path().rect(rect), color);
    easel.globalCompositeOperation = 'destination-out';
    surface.fill(regionPath(plan.grid, this.#explored, box, density), color);
    surface.stroke(hewn, { color, width: 2 * behindWalls });
    surface.stroke(thin, { color, width: 2 * WALL_HALF });
    easel.globalCompositeOperation = 'source-over';
    if (inroad > 0) surface.stroke(open, { color, width: 2 * inroad });
  }
}
