import { intersectBoxes, isEmptyBox, type Box } from '../../grid/cell.ts';
import { edgeTouchesBox } from '../../grid/edge.ts';
import { gridOf, sameNeighbours, type GridSpec } from '../../grid/grid.ts';
import { clipRegion } from '../../grid/region.ts';
import type { Draft } from '../draft.ts';
import { withCellSize } from '../item-frame.ts';
import { checkLevelSize } from '../limits.ts';
import {
  floorRegion,
  getLevel,
  getRoom,
  levelBox,
  levelTilexes,
  roomsOf,
  tilexRegion,
  type Tables,
} from '../lookup.ts';
import type { EdgeMark } from '../marks.ts';
import type { Level, Tilex } from '../records.ts';
import { isSolid } from './fragments/fragment.ts';
import { deleteMarks } from './marks.ts';
import { deleteRooms } from './rooms.ts';
import { deleteTilexes, setTilexRegion } from './tilexes.ts';
import { shiftedUnderlay } from './underlays.ts';

/** What would be cut or lost if the Level kept only `box`. */
export function croppedBy(
  game: Tables,
  level: Level,
  box: Box,
): { tilexes: Tilex[]; marks: EdgeMark[] } {
  const sticksOut = (tilex: Tilex) => {
    const before = intersectBoxes(tilex, levelBox(level));
    const after = intersectBoxes(before, box);
    return !isEmptyBox(before) && after.height * after.width < before.height * before.width;
  };
  return {
    tilexes: levelTilexes(game, level).filter(sticksOut),
    marks: level.marks.filter((mark) => !edgeTouchesBox(level.grid, mark, box)),
  };
}

/**
 * Makes `box`, given in the Level's present cells, the whole Level: it pads where the box reaches
 * outside and crops the rest. An item that no longer fits whole is deleted.
 */
export function resizeLevel(draft: Draft, id: number, box: Box): void {
  checkLevelSize(box.height, box.width);
  const floored = roomsOf(draft, getLevel(draft, id)).filter(
    (room) => floorRegion(draft, room).height > 0,
  );
  const cropped = croppedBy(draft, getLevel(draft, id), box);
  const lostMarks = new Set(cropped.marks);
  deleteMarks(draft, id, (mark) => lostMarks.has(mark));
  deleteTilexes(
    draft,
    cropped.tilexes.filter(isSolid).map((tilex) => tilex.id),
  );
  for (const tilex of cropped.tilexes) {
    if (!isSolid(tilex))
      setTilexRegion(draft, tilex.id, clipRegion(tilexRegion(draft, tilex), box));
  }
  deleteRooms(
    draft,
    floored.map((room) => room.id).filter((room) => getRoom(draft, room).tilexes.length === 0),
  );
  renumberCells(draft, getLevel(draft, id), box);
}

function renumberCells(draft: Draft, level: Level, box: Box): void {
  const { farm, source } = level;
  const size = { height: box.height, width: box.width };
  if (box.row === 0 && box.col === 0) return draft.levels.put({ ...level, ...size });
  const shifted = <T extends { row: number; col: number }>(thing: T): T => ({
    ...thing,
    row: thing.row - box.row,
    col: thing.col - box.col,
  });
  for (const tilex of levelTilexes(draft, level)) draft.tilexes.put(shifted(tilex));
  for (const room of roomsOf(draft, level)) {
    if (room.path) draft.rooms.put({ ...room, path: room.path.map(shifted) });
  }
  const grid = shiftedGrid(level.grid, box);
  draft.levels.put({
    ...level,
    ...size,
    ...(draft.play && { origin: shifted(level.origin ?? { row: 0, col: 0 }) }),
    grid,
    marks: level.marks.map(shifted),
    underlay: shiftedUnderlay(level, box),
    ...(source && {
      source: {
        ...source,
        corner: { row: source.corner.row + box.row, col: source.corner.col + box.col },
      },
    }),
    farm: farm && {
      ...farm,
      spot: farm.spot && shifted(farm.spot),
      current: farm.current.map(shifted),
      scenery: farm.scenery?.map(shifted) ?? null,
      origin: shifted(farm.origin ?? { row: 0, col: 0 }),
      laidOut: farm.laidOut && { ...farm.laidOut, stroke: farm.laidOut.stroke.map(shifted) },
    },
  });
}

/** Hex shapes keep their form across an odd shift when the other lines are pushed instead. */
function shiftedGrid(grid: GridSpec, origin: Box): GridSpec {
  if (grid.kind === 'square' || (grid.axis === 'rows' ? origin.row : origin.col) % 2 === 0) {
    return grid;
  }
  return { ...grid, parity: grid.parity === 'odd' ? 'even' : 'odd' };
}

/** Cells keep their rows and columns. Where neighbours change, marks and paths are dropped. */
export function setLevelGrid(draft: Draft, id: number, grid: GridSpec): void {
  if (!sameNeighbours(getLevel(draft, id).grid, grid)) {
    deleteMarks(draft, id, () => true);
    for (const room of roomsOf(draft, getLevel(draft, id))) {
      if (room.path) draft.rooms.put({ ...room, path: null });
    }
  }
  const level = getLevel(draft, id);
  for (const tilex of levelTilexes(draft, level)) {
    const fitted = withCellSize(tilex, gridOf(level.grid), gridOf(grid));
    if (fitted !== tilex) draft.tilexes.put(fitted);
  }
  draft.levels.put({ ...level, grid });
}
