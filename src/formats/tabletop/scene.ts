import { itemRect } from '../../model/item-frame.ts';
import type { Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { levelBox } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { ExportOptions, Host } from '../format.ts';
import { cropped } from '../output/parts.ts';
import { checkFrame, frameOf, usualCell, type Frame } from '../picture/frame.ts';
import { paintFrame } from '../picture/paint.ts';

/** Pixels across a cell: the fewest that a tabletop takes, and what it gets unless the user says. */
export interface CellSizes {
  readonly least: number;
  readonly usual?: number;
}

/** Foundry's importer for Universal VTT ignores the file's cell size, and leaves the scene at 100. */
export const UNIVERSAL_CELLS = { least: 1, usual: 100 };
export const FOUNDRY_CELLS = { least: 20 };

/** Tabletops have only true squares and regular hexes, so other cells are stretched to those. */
function tabletopStretch({ grid: spec }: Level): Point {
  const grid = gridOf(spec);
  const [first, diagonal] = [grid.centre({ row: 0, col: 0 }), grid.centre({ row: 1, col: 1 })];
  const step = spec.kind === 'hex' ? Math.sqrt(3) / 2 : 1;
  return spec.kind === 'hex' && spec.axis === 'cols'
    ? { x: step / (diagonal.x - first.x), y: 1 }
    : { x: 1, y: step / (diagonal.y - first.y) };
}

/** The part of a Level that a tabletop gets. A selection is cut out, so that walls close it. */
export function sceneOf(game: Game, id: number, options: ExportOptions, sizes: CellSizes) {
  const plan = new FloorPlan(cropped(game, { levels: [id], area: options.area }), id);
  const { least, usual = Math.max(least, usualCell(plan.game, plan.level)) } = sizes;
  const framing = { area: null, margin: 0, cell: options.cell };
  const frame = frameOf(plan.game, plan.level, framing, tabletopStretch(plan.level), usual);
  if (frame.cell >= least) return { plan, frame };
  const remedy = options.cell === null ? ', so a map this large has to be exported in parts' : '';
  throw new Refusal(`This tabletop needs at least ${least} pixels per cell${remedy}.`);
}

export type Scene = ReturnType<typeof sceneOf>;

/** Every chosen Level's scene. One that is too large is refused before any is drawn. */
export function scenesOf(game: Game, options: ExportOptions, sizes: CellSizes): Scene[] {
  const scenes = options.levels.map((id) => sceneOf(game, id, options, sizes));
  for (const { frame } of scenes) checkFrame(frame);
  return scenes;
}

export async function scenePicture({ plan, frame }: Scene, options: ExportOptions, host: Host) {
  const graphics = await host.graphics();
  return graphics.encode(await paintFrame(plan, frame, options, graphics), 'png');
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
