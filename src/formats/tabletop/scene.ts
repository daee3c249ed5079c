import type { Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { edit } from '../../model/draft.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { ExportOptions, Host } from '../format.ts';
import { cropped } from '../output/parts.ts';
import { checkWalls } from '../output/workload.ts';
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

/** A tabletop that starts dark casts the light itself, and would darken a painted night twice. */
function byDay(game: Game, id: number): Game {
  const level = getLevel(game, id);
  if (!level.lookSettings?.night) return game;
  const lookSettings = { ...level.lookSettings, night: false };
  return edit(game, (draft) => draft.levels.put({ ...level, lookSettings }), 'generator');
}

/** The part of a Level that a tabletop gets. A selection is cut out, so that walls close it. */
export function sceneOf(game: Game, id: number, options: ExportOptions, sizes: CellSizes) {
  const part = cropped(game, { levels: [id], area: options.area });
  const plan = new FloorPlan(options.dark ? byDay(part, id) : part, id);
  const { least, usual = Math.max(least, usualCell(plan.game, plan.level)) } = sizes;
  const framing = { area: null, margin: 0, bare: true, cell: options.cell };
  const frame = frameOf(plan.game, plan.level, framing, tabletopStretch(plan.level), usual);
  if (frame.cell >= least) return { plan, frame };
  const remedy = options.cell === null ? ', so a map this large has to be exported in parts' : '';
  throw new Refusal(`This tabletop needs at least ${least} pixels per cell${remedy}.`);
}

export type Scene = ReturnType<typeof sceneOf>;

/** Every chosen Level's scene. One that is too large is refused before any is drawn. */
export function scenesOf(game: Game, options: ExportOptions, sizes: CellSizes): Scene[] {
  const scenes = options.levels.map((id) => sceneOf(game, id, options, sizes));
  for (const { plan, frame } of scenes) {
    checkFrame(frame);
    checkWalls(plan, frame.area);
  }
  return scenes;
}

export async function scenePicture({ plan, frame }: Scene, options: ExportOptions, host: Host) {
  const graphics = await host.graphics();
  return graphics.encode(await paintFrame(plan, frame, options, graphics), 'png');
}

export function toPixels({ matrix: [across, , , down, left, top] }: Frame, { x, y }: Point): Point {
  return { x: x * across + left, y: y * down + top };
}
