import type { Rect } from '../../grid/cell.ts';
import { cellsUnder, gridOf } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { frameBounds, itemFrame } from '../../model/item-frame.ts';
import { getLevel, getRoom, mainTilex } from '../../model/lookup.ts';
import { letter, PALE_LETTERING } from '../lettering/lettering.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { NAME_OVERHANG, namePlate, nameRange, type NamePlate } from './name-plates.ts';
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

/** The Rooms whose floors changed, and those in which an item did. */
function disturbedRooms({ before, after, levelId, tilexes }: Change): Set<number> {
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
  const level = getLevel(after, levelId);
  for (const id of items.length > 0 ? level.rooms : []) {
    const floor = mainTilex(after, getRoom(after, id));
    const range = floor && nameRange(gridOf(level.grid), floor);
    if (range && items.some((item) => intersectRects(item, range))) rooms.add(id);
  }
  return rooms;
}

function movedName({ before, after }: Change, roomId: number): Rect[] {
  const [was, now] = [before, after].map((game) => {
    const room = game.rooms.records[roomId];
    return room && !room.hidden ? namePlate(game, room) : null;
  });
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
    const { game, grid } = plan;
    const near = growRect(seen, FRINGE);
    const floors = plan.tilexesIn(
      cellsUnder(grid, growRect(near, NAME_OVERHANG + 1)),
      (tilex) => tilex.zOrder === 0 && mainTilex(game, getRoom(game, tilex.room)) === tilex,
    );
    for (const floor of floors) {
      const plate = namePlate(game, getRoom(game, floor.room));
      if (plate && intersectRects(plate.bounds, near)) paintPlate(scene, plate);
    }
  },
};
