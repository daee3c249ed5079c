import type { Box, Rect } from '../../grid/cell.ts';
import { edgeCells, edgeTouchesBox } from '../../grid/edge.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { intersectRects } from '../../grid/rect.ts';
import { regionTouchesBox } from '../../grid/region.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { isMarkHidden, tilexRegion } from '../../model/lookup.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import type { ExportOptions } from '../format.ts';
import { areaRect } from '../picture/frame.ts';

/** Lengths on paper are in points. */
export const INCH = 72;

export interface Paper {
  readonly width: number;
  readonly height: number;
}

const PAPERS: Record<ExportOptions['paper'], Paper> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export function paperOf(name: ExportOptions['paper'], isLandscape = false): Paper {
  const { width, height } = PAPERS[name];
  return isLandscape ? { width: height, height: width } : { width, height };
}

/** In inches: the strip that is printed on both of two neighbouring sheets. */
export const OVERLAP = 0.25;
/** In inches: what home printers cannot reach. */
const UNPRINTABLE = 0.25;
const MAX_SHEETS = 1000;

export interface Sheet {
  /** From 1, in reading order. Letters would be taken for the names of rooms. */
  readonly number: number;
  readonly row: number;
  readonly col: number;
  /** The sheet's own part of the map in map units, without the overlap. */
  readonly rect: Rect;
}

export interface SheetPlan {
  readonly paper: Paper;
  readonly sheets: readonly Sheet[];
  /** How many were left out because nothing is on them. */
  readonly empty: number;
}

/** Where a sheet goes, in words: "Sheet 7, right of 6, below 2". */
export function sheetCaption(
  { sheets }: SheetPlan,
  { number, row, col }: Sheet,
  noun = 'Sheet',
): string {
  const left = sheets.find((other) => other.row === row && other.col === col - 1);
  const above = sheets.find((other) => other.row === row - 1 && other.col === col);
  const parts = [
    `${noun} ${number}`,
    left && `right of ${left.number}`,
    above && `below ${above.number}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function hasContent(plan: FloorPlan, loneMarks: readonly EdgeMark[], rect: Rect): boolean {
  const { underlay } = plan.level;
  if (underlay && intersectRects(underlay, rect)) return true;
  const inset = { ...rect, x: rect.x + 0.01, y: rect.y + 0.01 };
  const box: Box = cellsUnder(plan.grid, {
    ...inset,
    width: rect.width - 0.02,
    height: rect.height - 0.02,
  });
  const isPainted = (tilex: Tilex) => regionTouchesBox(tilexRegion(plan.game, tilex), box);
  const isInside = (mark: EdgeMark) => edgeTouchesBox(plan.level.grid, mark, box);
  return plan.tilexesIn(box).some(isPainted) || loneMarks.some(isInside);
}

/** Walls, doors and windows with no floor beside them to put them on a sheet. */
function loneMarksOf(plan: FloorPlan): EdgeMark[] {
  return plan.level.marks.filter(
    (mark) =>
      mark.kind !== 'opening' &&
      !isMarkHidden(plan.game, mark) &&
      edgeCells(plan.grid, mark).every((cell) => !plan.roomAt(cell)),
  );
}

/** Cuts a map into parts of a size in map units, and leaves out those with nothing on them. */
export function cutUp(plan: FloorPlan, whole: Rect, across: number, down: number) {
  const sheets: Sheet[] = [];
  const loneMarks = loneMarksOf(plan);
  let all = 0;
  for (let row = 0; row * down < whole.height - 0.01; row++) {
    for (let col = 0; col * across < whole.width - 0.01; col++, all++) {
      const width = Math.min(across, whole.width - col * across);
      const height = Math.min(down, whole.height - row * down);
      const rect = { x: whole.x + col * across, y: whole.y + row * down, width, height };
      if (hasContent(plan, loneMarks, rect))
        sheets.push({ number: sheets.length + 1, row, col, rect });
    }
  }
  return { sheets, empty: all - sheets.length };
}

/** The sheets of a Level at one inch per cell, upright or on their side, whichever takes fewer. */
export function planSheets(plan: FloorPlan, { paper, area }: ExportOptions): SheetPlan {
  const whole = areaRect(plan.level, area);
  // Whole inches, so that squares are cut along their lines.
  const fit = (points: number) => Math.floor(points / INCH - 2 * UNPRINTABLE - OVERLAP);
  const on = (size: Paper) => ({
    paper: size,
    ...cutUp(plan, whole, fit(size.width), fit(size.height)),
  });
  const [upright, sideways] = [on(paperOf(paper)), on(paperOf(paper, true))];
  const best = sideways.sheets.length < upright.sheets.length ? sideways : upright;
  if (best.sheets.length <= MAX_SHEETS) return best;
  throw new Refusal(
    `At one inch per cell this takes ${formatNumber(best.sheets.length)} sheets, ` +
      `over the limit of ${formatNumber(MAX_SHEETS)}; export a part of the map.`,
  );
}
