import { GUIDE_BLOCK } from '../../farm/open-ground/report.ts';
import type { Sheet } from '../../farm/report/sheet.ts';
import type { Survey } from '../../farm/survey.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { SQUARE, gridOf } from '../../grid/grid.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { paintLevel } from '../painter.ts';
import { Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';
import { paintArt, tileRect } from './art.ts';
import { paintChanges } from './changes.ts';
import { STAR } from './pictures/equipment.ts';
import { paintOverlays } from './overlays.ts';
import { COLUMNS, intoColumns, type Line } from './sheet-columns.ts';

// Lengths are in hundredths of the sheet's width.
export const SHEET_WIDTH = 100;
const MARGIN = 4;
const RULER = 3.5;
const KEY_TOP = 10.2;
const MAP_TOP = 16.5;
const TALLEST_MAP = 72;
const LARGEST_TILE = 3.6;
const COLUMN_WIDTH = (SHEET_WIDTH - 2 * MARGIN) / COLUMNS;
const TEXT_SIZE = 1.25;
const LINE_HEIGHT = 1.85;
const INK = '#1f1d1a';
const PAPER = '#ffffff';

/** Where everything goes on the sheet. */
export interface SheetLayout {
  readonly sheet: Sheet;
  readonly map: Rect;
  readonly columns: readonly (readonly Line[])[];
  readonly height: number;
}

export function layOutSheet(sheet: Sheet): SheetLayout {
  const { area } = sheet;
  const widest = SHEET_WIDTH - 2 * MARGIN - RULER;
  const tile = Math.min(LARGEST_TILE, widest / area.width, TALLEST_MAP / area.height);
  const [width, height] = [area.width * tile, area.height * tile];
  const map = { x: MARGIN + RULER + (widest - width) / 2, y: MAP_TOP, width, height };
  const columns = intoColumns(sheet.sections);
  const listHeight = Math.max(0, ...columns.map(({ length }) => length)) * LINE_HEIGHT;
  return { sheet, map, columns, height: MAP_TOP + height + listHeight + 2 * MARGIN };
}

/** `scale` is output pixels per unit of the sheet. */
export function paintSheet(surface: Surface, survey: Survey, layout: SheetLayout, scale: number) {
  const { sheet, map, columns, height } = layout;
  const write = (text: string, at: Point, size: number, bold = false) =>
    surface.text(text, at, { color: INK, size, bold, align: 'left' });
  surface.fill(new Path().rect({ x: 0, y: 0, width: SHEET_WIDTH, height }), PAPER);
  paintMap(surface, survey, layout, scale);
  paintSurround(surface, layout);
  paintGuides(surface, layout);

  write(sheet.title, { x: MARGIN, y: MARGIN + 0.5 }, 2.8, true);
  write(sheet.summary, { x: MARGIN, y: MARGIN + 3.8 }, 1.5);
  sheet.key.forEach((text, line) =>
    write(text, { x: MARGIN, y: KEY_TOP + line * LINE_HEIGHT }, TEXT_SIZE),
  );
  columns.forEach((lines, column) =>
    lines.forEach(({ text, bold }, line) => {
      const y = map.y + map.height + MARGIN + line * LINE_HEIGHT;
      if (text) write(text, { x: MARGIN + column * COLUMN_WIDTH, y }, TEXT_SIZE, bold);
    }),
  );
}

function paintMap(surface: Surface, survey: Survey, { sheet, map }: SheetLayout, scale: number) {
  const { area, landmark } = sheet;
  const tile = map.width / area.width;
  const down = tile / gridOf(survey.level.grid).cellHeight;
  const [x, y] = [map.x - area.col * tile, map.y - area.row * tile];
  const view = { surface, area, scale: scale * tile };
  surface.group({ matrix: [tile, 0, 0, down, x, y] }, () => {
    paintLevel(surface, new FloorPlan(survey.game, survey.level.id), view);
    paintOverlays(view, survey, ['watered', 'clear']);
    paintChanges(surface, gridOf(survey.level.grid), sheet.changes);
  });
  surface.group({ matrix: [tile, 0, 0, tile, x, y] }, () =>
    paintArt(surface, STAR, [tileRect(gridOf(SQUARE), landmark)]),
  );
}

/** Covers what the painter drew beyond the map's edge. */
function paintSurround(surface: Surface, { map, height }: SheetLayout): void {
  const paper = new Path()
    .rect({ x: 0, y: 0, width: SHEET_WIDTH, height: map.y })
    .rect({ x: 0, y: map.y + map.height, width: SHEET_WIDTH, height })
    .rect({ x: 0, y: 0, width: map.x, height })
    .rect({ x: map.x + map.width, y: 0, width: SHEET_WIDTH, height });
  surface.fill(paper, PAPER);
}

/** The guide blocks start at the landmark, and each is labelled with the count to its first tile. */
function paintGuides(surface: Surface, { sheet: { area, landmark }, map }: SheetLayout): void {
  const tile = map.width / area.width;
  const size = Math.min(1.1, tile * 1.05);
  const lines = new Path().rect(map);
  const label = (steps: number, less: string, more: string) =>
    steps === 0 ? '0' : `${Math.abs(steps)}${steps < 0 ? less : more}`;
  for (let col = 0; col < area.width; col++) {
    const steps = area.col + col - landmark.col;
    if (steps % GUIDE_BLOCK !== 0) continue;
    const x = map.x + col * tile;
    lines.line(x, map.y, x, map.y + map.height);
    surface.text(label(steps, 'L', 'R'), { x: x + tile / 2, y: map.y - 1.2 }, { color: INK, size });
  }
  for (let row = 0; row < area.height; row++) {
    const steps = area.row + row - landmark.row;
    if (steps % GUIDE_BLOCK !== 0) continue;
    const y = map.y + row * tile;
    lines.line(map.x, y, map.x + map.width, y);
    const at = { x: map.x - 0.6, y: y + tile / 2 };
    surface.text(label(steps, 'U', 'D'), at, { color: INK, size, align: 'right' });
  }
  surface.stroke(lines, { color: '#1f1d1ab0', width: Math.min(0.12, tile * 0.07), cap: 'butt' });
}
