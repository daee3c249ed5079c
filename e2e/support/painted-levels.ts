// The maps that cost the painter most.
import { lightsOf } from '../../src/draw/lights.ts';
import { createDungeon } from '../../src/dungeon/generate.ts';
import { middleCell } from '../../src/grid/cell.ts';
import { edit } from '../../src/model/draft.ts';
import { changeLookSettings } from '../../src/model/edits/looks.ts';
import { updateRoom } from '../../src/model/edits/rooms.ts';
import { addTilex, updateTilex } from '../../src/model/edits/tilexes.ts';
import { floorRegion, getLevel, levelTilexes, roomsOf } from '../../src/model/lookup.ts';
import type { Game } from '../../src/model/records.ts';

/** Rough walls and hatching nearly everywhere. */
export function cave(side: number): Game {
  const size = { rows: side, cols: side };
  const game = createDungeon({ seed: 'bench', style: 'caves', look: 'ink', ...size });
  return edit(game, (draft) => {
    for (const id of getLevel(game, 0).rooms) updateRoom(draft, id, { wallStyle: 'rough' });
  });
}

/** A keep at night. Its lights are braziers in the rooms nearest to the middle, where the view is. */
export function litMap(side: number, lights: number): Game {
  const size = { rows: side, cols: side };
  const keep = createDungeon({ seed: 'bench', look: 'painted', ...size });
  const level = getLevel(keep, 0);
  const offCentre = ({ row, col }) => Math.hypot(row - side / 2, col - side / 2);
  const places = roomsOf(keep, level)
    .filter((room) => room.kind === 'room')
    .map((room) => ({ room, cell: middleCell(floorRegion(keep, room)) }))
    .toSorted((a, b) => offCentre(a.cell) - offCentre(b.cell));
  const game = edit(keep, (draft) => {
    changeLookSettings(draft, 0, { night: true });
    for (const { id, item } of levelTilexes(keep, level))
      if (item) updateTilex(draft, id, { light: { color: '#000000', radius: 0 } });
    const item = { type: 'symbol', symbol: 'brazier', secret: false } as const;
    for (const { room, cell } of places.slice(0, lights))
      addTilex(draft, room.id, { ...cell, height: 1, width: 1, item });
  });
  const lit = lightsOf(game, 0).length;
  if (lit !== lights) throw new Error(`The map has ${lit} lights instead of ${lights}.`);
  return game;
}
