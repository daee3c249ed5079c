import { itemRect } from '../../model/item-frame.ts';
import { viewOf } from '../../plan/views.ts';
import type { Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { levelBox } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { ExportOptions, Host } from '../format.ts';
import { frameOf, type Frame, type Framing } from '../picture/frame.ts';
import { paintFrame } from '../picture/paint.ts';

export const SMALLEST_FOUNDRY_CELL = 20;

/** Tabletops have only true squares and regular hexes, so other cells are stretched to those. */
function tabletopStretch({ grid: spec }: Level): Point {
  const grid = gridOf(spec);
  const [first, diagonal] = [grid.centre({ row: 0, col: 0 }), grid.centre({ row: 1, col: 1 })];
  const step = spec.kind === 'hex' ? Math.sqrt(3) / 2 : 1;
  return spec.kind === 'hex' && spec.axis === 'cols'
    ? { x: step / (diagonal.x - first.x), y: 1 }
    : { x: 1, y: step / (diagonal.y - first.y) };
}

/** The frame of a Level for a tabletop, whose grid may need cells of some size. */
export function tabletopFrame(game: Game, level: Level, framing: Framing, smallest = 0): Frame {
  const frame = frameOf(game, level, framing, tabletopStretch(level), smallest);
  if (frame.cell >= smallest) return frame;
  const remedy = framing.cell === null ? ', so a map this large has to be exported in parts' : '';
  throw new Refusal(`This tabletop needs at least ${smallest} pixels per cell${remedy}.`);
}

/** The picture of a Level for a tabletop. A selection is already cut out of the game. */
export async function scenePicture(
  game: Game,
  id: number,
  options: ExportOptions,
  host: Host,
  smallestCell = 0,
) {
  const plan = new FloorPlan(viewOf(game, options.view), id);
  const framing = { ...options, area: null };
  const frame = tabletopFrame(plan.game, plan.level, framing, smallestCell);
  const graphics = await host.graphics();
  const png = await graphics.encode(await paintFrame(plan, frame, options, graphics), 'png');
  return { plan, frame, png };
}

export function toPixels({ matrix: [across, , , down, left, top] }: Frame, { x, y }: Point): Point {
  return { x: x * across + left, y: y * down + top };
}

/** The symbols that burn, and how many cells their light carries. */
const FLAMES = new Map([
  ['brazier', 6],
  ['campfire', 8],
  ['fireplace', 6],
]);
export const FLAME_COLOR = '#ffc48a';

export interface Light {
  readonly at: Point;
  /** In cells. */
  readonly range: number;
}

export function lightsOf(plan: FloorPlan): Light[] {
  return plan.tilexesIn(levelBox(plan.level)).flatMap((tilex) => {
    const range = tilex.item?.type === 'symbol' ? FLAMES.get(tilex.item.symbol) : undefined;
    if (range === undefined) return [];
    const { x, y, width, height } = itemRect(plan.grid, tilex);
    return [{ at: { x: x + width / 2, y: y + height / 2 }, range }];
  });
}
