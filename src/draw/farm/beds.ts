// What lies under crops, floors and long grass, joined from tile to tile.
import type { Piece } from '../../farm/pieces.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { faded, mixed } from '../../model/color.ts';
import type { Season } from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';
import { diceAt, roll } from '../materials/noise.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { tileRect } from './art.ts';
import { floorOf } from './pictures/floors.ts';
import { darker } from './pictures/parts.ts';
import { PALETTES, seasonOf } from './seasons.ts';
import { grassColor } from './sprites.ts';

/** A piece with one of its thing on each cell. */
export interface Spread {
  readonly piece: Piece;
  readonly cells: readonly Cell[];
}

export const cellKey = (row: number, col: number) => row * 2 ** 16 + col;

/** The cells as one shape, `inset` from its rim, with the outer corners cut round by `corner`. */
function bedPath(
  grid: Grid,
  cells: readonly Cell[],
  all: ReadonlySet<number>,
  inset: number,
  corner: number,
) {
  const path = new Path();
  for (const cell of cells) {
    const { x, y, width, height } = tileRect(grid, cell);
    const gap = (down: number, right: number) =>
      !all.has(cellKey(cell.row + down, cell.col + right));
    const [north, east, south, west] = [gap(-1, 0), gap(0, 1), gap(1, 0), gap(0, -1)];
    const [left, right] = [x + (west ? inset : 0), x + width - (east ? inset : 0)];
    const [top, bottom] = [y + (north ? inset : 0), y + height - (south ? inset : 0)];
    path.moveTo((left + right) / 2, top);
    const turn = (atX: number, atY: number, across: number, down: number, isRound: boolean) => {
      if (!isRound) return path.lineTo(atX, atY);
      path.lineTo(atX - across * corner, atY - down * corner);
      return path.bezierCurveTo(atX, atY, atX, atY, atX - down * corner, atY + across * corner);
    };
    turn(right, top, 1, 0, north && east);
    turn(right, bottom, 0, 1, south && east);
    turn(left, bottom, -1, 0, south && west);
    turn(left, top, 0, -1, north && west);
    path.closePath();
  }
  return path;
}

/** An uneven round on each cell. Together they make a patch with no straight side. */
function tussocks(grid: Grid, cells: readonly Cell[], radius: number): Path {
  const path = new Path();
  for (const cell of cells) {
    const { x, y } = grid.centre(cell);
    const dice = diceAt(cell.col, cell.row, 12);
    path.ellipse(
      x + roll(dice, -0.1, 0.1),
      y + roll(dice, -0.05, 0.15),
      radius * roll(dice, 0.95, 1.25),
      radius,
    );
  }
  return path;
}

const keysOf = (spreads: readonly Spread[]) =>
  new Set(spreads.flatMap(({ cells }) => cells.map(({ row, col }) => cellKey(row, col))));

/** A crop that is only planned has paler soil than one that is in the ground. */
function bedColor({ item, color }: Piece, season: Season): Color | undefined {
  if (item.type === 'path') return color ?? floorOf(item.variant).base;
  if (item.type !== 'plot') return undefined;
  const { hoed, soil } = PALETTES[season];
  return color ?? (item.crop && !item.growing ? mixed(hoed, soil, 0.3) : hoed);
}

function paintJoined({ surface, plan }: Scene, spreads: readonly Spread[], corner: number): void {
  const beds = spreads.flatMap(({ piece, cells }) => {
    const color = bedColor(piece, seasonOf(plan.level));
    return color ? [{ piece, cells, color }] : [];
  });
  const all = keysOf(beds);
  for (const { piece, cells, color } of beds) {
    const rim = piece.penColor ?? darker(color, 0.2);
    surface.fill(bedPath(plan.grid, cells, all, -0.03, corner * 1.2), rim);
  }
  for (const { cells, color } of beds)
    surface.fill(bedPath(plan.grid, cells, all, 0.03, corner), color);
}

export function paintBeds(scene: Scene, spreads: readonly Spread[]): void {
  const { surface, plan } = scene;
  for (const spread of spreads) {
    const { item, color } = spread.piece;
    if (item.type !== 'grass') continue;
    const green = color ?? grassColor(item, seasonOf(plan.level));
    surface.fill(tussocks(plan.grid, spread.cells, 0.8), faded(green, 0.28));
    surface.fill(tussocks(plan.grid, spread.cells, 0.62), faded(green, 0.7));
  }
  const ofType = (type: string) => spreads.filter(({ piece }) => piece.item.type === type);
  paintJoined(scene, ofType('plot'), 0.36);
  paintJoined(scene, ofType('path'), 0.1);
}
