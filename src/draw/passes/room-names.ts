import type { Rect } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { frameBounds, itemFrame } from '../../model/item-frame.ts';
import { getRoom, mainTilex } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { letter, PALE_LETTERING } from '../lettering/lettering.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { earlierNamePlate, NAME_OVERHANG, namePlate, type NamePlate } from './name-plates.ts';
import type { Change, Pass } from './pass.ts';

/** How far accents and shadows may show beyond a plate, in map units. */
const FRINGE = 0.25;

function paintPlate({ surface, look }: Scene, { text, at, size, disc }: NamePlate): void {
  const paper = look.form === 'color' ? PALE_LETTERING.ink : look.floor;
  if (disc === null) {
    const { ink, floor } = look.form === 'color' || look.night ? PALE_LETTERING : look;
    return letter(surface, text, at, { color: ink, halo: floor, size });
  }
  if (look.shadow) surface.fill(new Path().ellipse(at.x + 0.06, at.y + 0.06, disc), look.shadow);
  const ring = new Path().ellipse(at.x, at.y, disc);
  surface.fill(ring, paper);
  surface.stroke(ring, { color: look.ink, width: 0.055 });
  letter(surface, text, at, { color: look.ink, size });
}

/** The floors whose names may show in a part of the map. */
function floorsNaming(plan: FloorPlan, rect: Rect): Tilex[] {
  const { game, grid } = plan;
  return plan.tilexesIn(
    cellsUnder(grid, growRect(rect, NAME_OVERHANG + 1)),
    (tilex) => tilex.zOrder === 0 && mainTilex(game, getRoom(game, tilex.room)) === tilex,
  );
}

/** The Rooms whose floors changed, and those in which an item did. */
function disturbedRooms({ before, after, levelId, plan, tilexes }: Change): Set<number> {
  const rooms = new Set<number>();
  const items: Rect[] = [];
  for (const game of [before, after]) {
    for (const id of tilexes) {
      const tilex = game.tilexes.records[id];
      if (tilex?.level !== levelId) continue;
      if (tilex.item) items.push(frameBounds(itemFrame(game, tilex)));
      else if (tilex.zOrder === 0) rooms.add(tilex.room);
    }
  }
  for (const floor of items.flatMap((item) => floorsNaming(plan, item))) rooms.add(floor.room);
  return rooms;
}

function movedName({ before, after, plan, tilexes }: Change, roomId: number): Rect[] {
  const [old, room] = [before, after].map((game) => game.rooms.records[roomId]);
  const was = old && !old.hidden ? earlierNamePlate(plan, before, tilexes, old) : null;
  const now = room && !room.hidden && room.level === plan.level.id ? namePlate(plan, room) : null;
  if (JSON.stringify(was) === JSON.stringify(now)) return [];
  return [was, now].flatMap((plate) => (plate ? [growRect(plate.bounds, FRINGE)] : []));
}

/** Numbers in discs, and other names in the display face. */
export const ROOM_NAMES: Pass = {
  reach: 0,
  redrawn: (change) => [...disturbedRooms(change)].flatMap((id) => movedName(change, id)),
  paint(scene) {
    const { plan, seen, scale } = scene;
    if (scale < DETAIL.text) return;

    const near = growRect(seen, FRINGE);

    for (const floor of floorsNaming(plan, near)) {
      const plate = namePlate(plan, getRoom(plan.game, floor.room));
      if (plate && intersectRects(plate.bounds, near)) paintPlate(scene, plate);
    }
  },
};
