// Where a poster writes the name of each crop.
import { patchesOf } from '../../../farm/patches.ts';
import { isFlat, isNature, pieceLabel } from '../../../farm/pieces.ts';
import type { Survey } from '../../../farm/survey.ts';
import type { Box, Cell, Point, Rect } from '../../../grid/cell.ts';
import { growRect, intersectRects, middleOf } from '../../../grid/rect.ts';
import { clipRegion } from '../../../grid/region.ts';
import { tilexRegion } from '../../../model/lookup.ts';
import { fitLettering, letteringWidth } from '../../lettering/lettering.ts';
import { steps } from '../icon-shapes.ts';

export interface PlotName extends Rect {
  readonly text: string;
  readonly size: number;
}

/** In the height of its letters. */
const PLATE = { height: 1.35, padding: 0.9, longest: 14 };
/** A name is written again only on a patch of this many tiles, or this many tiles from the last. */
const WORTH_REPEATING = { tiles: 12, distance: 14 };
/** How far from its patch's middle a name may go, in tiles. */
const SLACK = 4;
const MAX_NAMES = 200;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const centreOf = ({ row, col }: Cell) => ({ x: col + 0.5, y: row + 0.5 });
const rectOf = ({ row, col, width, height }: Box): Rect => ({ x: col, y: row, width, height });

function shared(a: Rect, b: Rect): number {
  const both = intersectRects(a, b);
  return both ? both.width * both.height : 0;
}

/** The patch's own tile that is nearest its middle, which a ring or an L does not cover. */
function heartOf(cells: readonly Cell[]) {
  const points = cells.map(centreOf);
  const mean = (axis: 'x' | 'y') =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle = { x: mean('x'), y: mean('y') };
  const nearest = points.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
  return distance(nearest, middle) < 1.5 ? middle : nearest;
}

/** Each name lies on its patch or beside it, clear of the others and of what stands there. */
export function placePlotNames(survey: Survey, area: Box, size: number): PlotName[] {
  const patches = survey.pieces
    .filter(({ item }) => item.type === 'plot' && item.crop.trim() !== '')
    .flatMap((piece) =>
      patchesOf(clipRegion(tilexRegion(survey.game, piece), area)).map((cells) => ({
        text: fitLettering(pieceLabel(piece), PLATE.longest),
        cells,
      })),
    )
    .toSorted((a, b) => b.cells.length - a.cells.length)
    .slice(0, MAX_NAMES);
  const standing = survey.pieces
    .filter(({ item }) => !isFlat(item) && !isNature(item) && item.type !== 'fence')
    .map(rectOf);
  const bounds = rectOf(area);
  const names: PlotName[] = [];
  for (const { text, cells } of patches) {
    const heart = heartOf(cells);
    const isSaid = (name: PlotName) =>
      name.text === text &&
      (cells.length < 4 || distance(middleOf(name), heart) < WORTH_REPEATING.distance);
    if (cells.length < WORTH_REPEATING.tiles && names.some(isSaid)) continue;
    const [width, height] = [(letteringWidth(text) + PLATE.padding) * size, PLATE.height * size];
    const plateAt = (right: number, down: number) => ({
      x: Math.max(bounds.x, Math.min(heart.x + right - width / 2, bounds.x + bounds.width - width)),
      y: Math.max(
        bounds.y,
        Math.min(heart.y + down - height / 2, bounds.y + bounds.height - height),
      ),
      width,
      height,
    });
    const reach = growRect(plateAt(0, 0), SLACK);
    const near = standing.filter((thing) => intersectRects(thing, reach));
    const own = cells
      .map((cell) => rectOf({ ...cell, height: 1, width: 1 }))
      .filter((tile) => intersectRects(tile, reach));
    const covered = (plate: Rect, rects: readonly Rect[]) =>
      rects.reduce((sum, rect) => sum + shared(plate, rect), 0);
    // A name belongs on a large patch, and would hide a small one.
    const pull = cells.length > 2 * width * height ? -0.6 : 4;
    const costOf = (plate: Rect) =>
      distance(middleOf(plate), heart) + 4 * covered(plate, near) + pull * covered(plate, own);
    const shifts = steps(-SLACK, SLACK + 0.25, 0.25);
    const [best] = shifts
      .flatMap((down) => shifts.map((right) => plateAt(right, down)))
      .filter((plate) => !names.some((name) => shared(growRect(name, 0.1), plate) > 0))
      .map((plate) => ({ plate, cost: costOf(plate) }))
      .toSorted((a, b) => a.cost - b.cost);
    if (best) names.push({ ...best.plate, text, size });
  }
  return names;
}
