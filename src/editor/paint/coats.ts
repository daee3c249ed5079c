import { middleCell, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { moveRegion, type Motion } from '../../grid/motion.ts';
import { patternHas, type Pattern } from '../../grid/pattern.ts';
import {
  placePattern,
  regionCells,
  regionFromCells,
  regionHas,
  regionWhere,
  type Region,
} from '../../grid/region.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { isShift, movePose } from '../../model/edits/fragments/pose.ts';
import { fragmentForGrid, placeFragment } from '../../model/edits/fragments/transform.ts';
import { paintOf, type Paint } from '../../model/edits/paint.ts';
import { currentLevel } from '../store.ts';
import { repeatedFrom } from './repeat.ts';
import { usePaint } from './settings.ts';

/** One paint and the cells that it goes on. */
export interface Coat {
  readonly region: Region;
  readonly paint: Paint;
}

const CORNER: Cell = { row: 0, col: 0 };

/** Counts strokes, so that going over the same cells again scatters anew. */
let strokes = 0;

export function scatterAnew(): void {
  strokes++;
}

/** From 0 up to 1. It is the same for a cell all through a stroke, so that the preview is true. */
function chanceAt(row: number, col: number, purpose: number): number {
  let hash = 0x9e3779b9;
  for (const part of [strokes, purpose, row, col]) {
    hash = Math.imul(hash ^ part, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

function onesOf(texture: Pattern): (cell: Cell) => boolean {
  const placeOf = repeatedFrom(gridOf(currentLevel().grid), placePattern(texture, CORNER), CORNER);
  return (cell) => {
    const { row, col } = placeOf(cell);
    return patternHas(texture, row, col);
  };
}

/** The cells of a shape that the texture and the scatter let through. */
export function thinned(shape: Region): Region {
  const { texture, density } = usePaint.getState();
  if (!texture && density === 1) return shape;
  const isOne = texture && onesOf(texture);
  return regionWhere(
    shape,
    (row, col) =>
      regionHas(shape, row, col) &&
      chanceAt(row, col, 0) < density &&
      (!isOne || isOne({ row, col })),
  );
}

/** The motif in hand, as it is turned, with its middle on a cell or else where it was taken. */
export function motifAt(middle?: Cell): Fragment | null {
  const { medium, motif, orientation } = usePaint.getState();
  if (medium !== 'paint' || !motif) return null;
  const fitted = fragmentForGrid(motif, currentLevel().grid);
  return placeFragment(fitted, { ...orientation, middle: middle ?? middleCell(fitted.cells) });
}

function turned(paint: Paint, motion: Pick<Motion, 'mirrored' | 'turn'>): Paint {
  return paint.picture === null || isShift(motion)
    ? paint
    : { ...paint, ...movePose(paint, motion) };
}

/** The one paint in hand, as it is turned. */
export function plainCoat(region: Region): Coat {
  const { paint, orientation } = usePaint.getState();
  const turn = (orientation.sides * 360) / gridOf(currentLevel().grid).sides;
  return { region, paint: turned(paint, { mirrored: orientation.mirrored, turn }) };
}

/** The paint in hand on some cells. A motif's paints repeat, starting from `origin`. */
export function coatsOn(cells: Region, origin = CORNER): Coat[] {
  const motif = motifAt();
  const paints = motif?.parts.flatMap(({ pieces }) => pieces).filter(({ tilex }) => !tilex.item);
  if (!motif || !paints?.length) return [plainCoat(cells)];

  const box = motif.cells;
  const placeOf = repeatedFrom(gridOf(motif.grid), box, origin);
  const numberOf = ({ row, col }: Cell) => row * box.width + col;
  const frontPaints = new Map<number, number>();
  paints.forEach(({ region }, index) => {
    for (const { row, col } of regionCells(region)) {
      frontPaints.set(numberOf({ row: row - box.row, col: col - box.col }), index);
    }
  });
  const choices = usePaint.getState().shuffle ? [...frontPaints.values()] : null;
  const cellsByPaint = paints.map((): Cell[] => []);
  for (const cell of regionCells(cells)) {
    const index = choices
      ? choices[Math.floor(chanceAt(cell.row, cell.col, 1) * choices.length)]
      : frontPaints.get(numberOf(placeOf(cell)));
    if (index !== undefined) cellsByPaint[index]!.push(cell);
  }
  return paints.map(({ tilex }, index) => ({
    region: regionFromCells(cellsByPaint[index]!),
    paint: paintOf(tilex),
  }));
}

export function moveCoat({ region, paint }: Coat, motion: Motion): Coat {
  return { region: moveRegion(region, motion), paint: turned(paint, motion) };
}
