import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { middleCell, type Box, type Cell } from '../../../grid/cell.ts';
import { gridOf, type Grid } from '../../../grid/grid.ts';
import { moveRegion, shiftMotion, type Motion } from '../../../grid/motion.ts';
import { patternHas, type Pattern } from '../../../grid/pattern.ts';
import {
  placePattern,
  regionCells,
  regionFromCells,
  regionHas,
  regionWhere,
  type Region,
} from '../../../grid/region.ts';
import type { Fragment } from '../../../model/edits/fragments/fragment.ts';
import { isShift, movePose } from '../../../model/edits/fragments/pose.ts';
import { fragmentForGrid, placeFragment } from '../../../model/edits/fragments/transform.ts';
import { paintOf, type Paint } from '../../../model/edits/paint.ts';
import { paintSettings } from '../settings.ts';

/** One paint and the cells that it goes on. */
export interface PaintedRegion {
  readonly region: Region;
  readonly paint: Paint;
}

const CORNER: Cell = { row: 0, col: 0 };

/** From 0 up to 1. It is the same for a cell all through a stroke, so that the preview is true. */
function chanceAt(editor: Editor, row: number, col: number, purpose: number): number {
  let hash = 0x9e3779b9;
  for (const part of [paintSettings(editor).getState().strokes, purpose, row, col]) {
    hash = Math.imul(hash ^ part, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

function onesOf(editor: Editor, texture: Pattern): (cell: Cell) => boolean {
  const placeOf = repeatedFrom(
    gridOf(currentLevel(editor).grid),
    placePattern(texture, CORNER),
    CORNER,
  );
  return (cell) => {
    const { row, col } = placeOf(cell);
    return patternHas(texture, row, col);
  };
}

/** The cells of a shape that the texture and the scatter let through. */
export function applyTextureAndDensity(editor: Editor, shape: Region): Region {
  const { texture, density } = paintSettings(editor).getState();
  if (!texture && density === 1) return shape;
  const isOne = texture && onesOf(editor, texture);
  return regionWhere(
    shape,
    (row, col) =>
      regionHas(shape, row, col) &&
      chanceAt(editor, row, col, 0) < density &&
      (!isOne || isOne({ row, col })),
  );
}

/** The stamp in hand, as it is turned, with its middle on a cell or else where it was taken. */
export function stampAt(editor: Editor, middle?: Cell): Fragment | null {
  const { paintMode, stamp, orientation } = paintSettings(editor).getState();
  if (paintMode !== 'paint' || !stamp) return null;
  const fitted = fragmentForGrid(stamp, currentLevel(editor).grid);
  return placeFragment(fitted, { ...orientation, middle: middle ?? middleCell(fitted.cells) });
}

function turned(paint: Paint, motion: Pick<Motion, 'mirrored' | 'turn'>): Paint {
  return paint.picture === null || isShift(motion)
    ? paint
    : { ...paint, ...movePose(paint, motion) };
}

/** The one paint in hand, as it is turned. */
export function plainPaintOn(editor: Editor, region: Region): PaintedRegion {
  const { paint, orientation } = paintSettings(editor).getState();
  const turn = (orientation.sides * 360) / gridOf(currentLevel(editor).grid).sides;
  return { region, paint: turned(paint, { mirrored: orientation.mirrored, turn }) };
}

/** The paint in hand on some cells. A stamp's paints repeat, starting from `origin`. */
export function paintOn(editor: Editor, cells: Region, origin = CORNER): PaintedRegion[] {
  const stamp = stampAt(editor);
  const paints = stamp?.parts.flatMap(({ pieces }) => pieces).filter(({ tilex }) => !tilex.item);
  if (!stamp || !paints?.length) return [plainPaintOn(editor, cells)];

  const box = stamp.cells;
  const placeOf = repeatedFrom(gridOf(stamp.grid), box, origin);
  const numberOf = ({ row, col }: Cell) => row * box.width + col;
  const frontPaints = new Map<number, number>();
  paints.forEach(({ region }, index) => {
    for (const { row, col } of regionCells(region)) {
      frontPaints.set(numberOf({ row: row - box.row, col: col - box.col }), index);
    }
  });
  const choices = paintSettings(editor).getState().shuffle ? [...frontPaints.values()] : null;
  const cellsByPaint = paints.map((): Cell[] => []);
  for (const cell of regionCells(cells)) {
    const index = choices
      ? choices[Math.floor(chanceAt(editor, cell.row, cell.col, 1) * choices.length)]
      : frontPaints.get(numberOf(placeOf(cell)));
    if (index !== undefined) cellsByPaint[index]!.push(cell);
  }
  return paints.map(({ tilex }, index) => ({
    region: regionFromCells(cellsByPaint[index]!),
    paint: paintOf(tilex),
  }));
}

export function movePainted({ region, paint }: PaintedRegion, motion: Motion): PaintedRegion {
  return { region: moveRegion(region, motion), paint: turned(paint, motion) };
}

const wrapped = (value: number, length: number) => ((value % length) + length) % length;

/**
 * Repeats a box side by side from `origin`, and says which of its cells falls on a cell, counted
 * from its top left. Each copy is a true shift of the box, so on hexes it keeps its form.
 */
function repeatedFrom(grid: Grid, box: Box, origin: Cell): (cell: Cell) => Cell {
  const inBox = ({ row, col }: Cell, corner: Cell) => ({
    row: wrapped(row - corner.row, box.height),
    col: wrapped(col - corner.col, box.width),
  });
  return (cell) => {
    const place = inBox(cell, origin);
    if (grid.kind === 'square') return place;
    const corner = { row: cell.row - place.row, col: cell.col - place.col };
    return inBox(shiftMotion(grid, corner, box).cell(cell), box);
  };
}
