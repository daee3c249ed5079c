import type { Cell } from '../grid/cell.ts';
import { edgeOf } from '../grid/edge.ts';
import { neighbours } from '../grid/grid.ts';
import { regionCells } from '../grid/region.ts';
import { floodRegion } from '../grid/shapes.ts';
import { edit } from '../model/draft.ts';
import { setMarks } from '../model/edits/marks.ts';
import { addRooms, type NewRoom } from '../model/edits/rooms.ts';
import { getLevel, levelBox, roomsOf } from '../model/lookup.ts';
import type { EdgeMark } from '../model/marks.ts';
import type { Game } from '../model/records.ts';
import { FloorPlan } from '../plan/floor-plan.ts';

/** Ground is out of doors if more than this share of its rim is the Level's open border. */
const MAX_OPEN_RIM = 0.15;
/** Anything smaller, with no door, is a pillar or the inside of a thick wall. */
const MIN_DOORLESS_CELLS = 12;

/** The edges round some ground: the marks that shut it in, and where it is open to the border. */
function rimOf(plan: FloorPlan, cells: readonly Cell[]) {
  const marks: EdgeMark[] = [];
  const gaps: EdgeMark[] = [];
  for (const cell of cells) {
    neighbours(plan.grid, cell).forEach(({ row, col }, side) => {
      const mark = plan.markAt(cell.row, cell.col, side);
      if (mark) marks.push(mark);
      else if (!plan.contains(row, col))
        gaps.push({ kind: 'opening', ...edgeOf(plan.grid, cell, side), room: null });
    });
  }
  return { marks, gaps };
}

/**
 * Gives a Level that has walls but no floor, as a Universal VTT file has, a numbered room in each
 * space that its walls enclose. Any other Level stays as it is.
 */
export function withWalledRooms(game: Game, levelId: number): Game {
  const level = getLevel(game, levelId);
  if (level.marks.length === 0 || roomsOf(game, level).some(({ kind }) => kind !== 'area'))
    return game;
  const plan = new FloorPlan(game, levelId);
  const isOpen = (row: number, col: number, side: number) => !plan.markAt(row, col, side);
  const taken = new Uint8Array(level.height * level.width);
  const rooms: NewRoom[] = [];
  const openings: EdgeMark[] = [];
  for (let at = 0; at >= 0; at = taken.indexOf(0, at)) {
    const start = { row: Math.floor(at / level.width), col: at % level.width };
    const floor = floodRegion(plan.grid, levelBox(level), start, isOpen);
    const cells = regionCells(floor);
    for (const { row, col } of cells) taken[row * level.width + col] = 1;
    const { marks, gaps } = rimOf(plan, cells);
    const isIndoors = gaps.length <= MAX_OPEN_RIM * (gaps.length + marks.length);
    const isSolid = cells.length < MIN_DOORLESS_CELLS && marks.every(({ kind }) => kind !== 'door');
    if (!isIndoors || isSolid) continue;
    rooms.push({ kind: 'room', name: `${rooms.length + 1}`, floor });
    openings.push(...gaps);
  }
  return edit(game, (draft) => {
    addRooms(draft, levelId, rooms);
    setMarks(draft, levelId, openings);
  });
}
