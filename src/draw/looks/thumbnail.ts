import { boxRect } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getTilex, mainTilex, roomsOf } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { placement } from '../matrix.ts';
import { paintLevel } from '../painter.ts';
import { Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';
import type { Look } from './look.ts';

/** How much of the rock shows above and left of a floor, in map units. */
const BORDER = 1.5;

/** What a Level is best known by: its fullest room, or with no floors, its first paint. */
function subjectOf({ game, level }: FloorPlan): Tilex | null {
  const rooms = roomsOf(game, level).filter((room) => !room.hidden && room.tilexes.length > 0);
  const interest = (room: Room) => (room.kind === 'area' ? 0 : room.tilexes.length);
  const [room] = rooms.toSorted((a, b) => interest(b) - interest(a));
  return room ? (mainTilex(game, room) ?? getTilex(game, room.tilexes[0]!)) : null;
}

/** Stands in for a Level that is still empty. */
function samplePlan({ level }: FloorPlan): FloorPlan {
  const floor = boxRegion({ row: 2, col: 2, height: 3, width: 5 });
  const game = createGame('', { height: 9, width: 11, grid: level.grid });
  return new FloorPlan(
    edit(game, (draft) => addRoom(draft, 0, { floor })),
    0,
  );
}

/** Draws a corner of a Level in any look, from the surface's origin. The size is in pixels. */
export function paintThumbnail(
  surface: Surface,
  given: FloorPlan,
  look: Look,
  {
    width,
    height,
    cell,
  }: { readonly width: number; readonly height: number; readonly cell: number },
): void {
  const plan = subjectOf(given) ? given : samplePlan(given);
  const { x, y } = boxRect(plan.grid, subjectOf(plan)!);
  const start = (edge: number) => Math.max(0, Math.round((edge - BORDER) * cell) / cell);
  const seen = { x: start(x), y: start(y), width: width / cell, height: height / cell };
  surface.group({ matrix: placement({ x: -seen.x, y: -seen.y }) }, () => {
    surface.fill(new Path().rect(seen), look.rock);
    paintLevel(surface, plan, { scale: cell, seen, look, margins: false });
  });
}
