import type { Cell } from '../../../grid/cell.ts';
import { trimRegion } from '../../../grid/region.ts';
import { BLANK_GAME, BLANK_ROOM, BLANK_TILEX } from '../../blanks.ts';
import { edit, type Draft } from '../../draft.ts';
import { linkOf } from '../../items.ts';
import { LIMITS } from '../../limits.ts';
import { levelsOf, roomsOf, tilexesOf, tilexRegion } from '../../lookup.ts';
import type { Game, Level } from '../../records.ts';
import { Refusal } from '../../refusal.ts';
import { addBareLevel } from '../levels.ts';
import { markLink } from '../links.ts';
import { createTilex, Z_ORDER } from '../tilexes.ts';
import { piecesOf, type Fragment, type Part } from './fragment.ts';
import { tilexFrom } from './lay.ts';
import { wholePart } from './take.ts';

/** A fragment as a game of one Level, whose top left cell stands for `origin`. */
export interface FragmentGame {
  readonly game: Game;
  readonly origin: Cell;
}

type Shift = <T extends Cell>(thing: T) => T;

function addPart(draft: Draft, level: number, part: Part, shift: Shift): number {
  const { room, floor } = part;
  const addTilexes = (id: number) =>
    piecesOf(part).map((piece) => {
      const { tilex, region } = piece;
      const lowest = piece === floor || room.kind === 'area' ? Z_ORDER.floor : Z_ORDER.paint;
      const fields = tilexFrom({ tilex, region: shift(region) });
      const zOrder = Math.max(lowest, tilex.zOrder);
      return createTilex(draft, { id, level }, { ...fields, zOrder }).id;
    });
  const path = room.path?.map(shift) ?? null;
  return draft.rooms.add((id) => ({ ...room, id, level, path, tilexes: addTilexes(id) })).id;
}

/**
 * Writes a fragment out as a game, so that the painter can show it and the clipboard can carry it
 * through the same checks as a file. The back Room is hidden, and holds the outline.
 */
export function fragmentAsGame(fragment: Fragment, look: Level['look'] = 'ink'): FragmentGame {
  const { cells, grid, pictures } = fragment;
  // An even shift keeps the stagger of hexes.
  const origin = { row: cells.row & ~1, col: cells.col & ~1 };
  const shift: Shift = (it) => ({ ...it, row: it.row - origin.row, col: it.col - origin.col });
  const outline: Part = {
    room: { ...BLANK_ROOM, id: -1, kind: 'area', hidden: true },
    floor: null,
    pieces: [{ tilex: BLANK_TILEX, region: cells }],
  };
  const nextLink = fragment.parts
    .flatMap((part) => part.pieces.map(({ tilex }) => linkOf(tilex.item)))
    .concat(fragment.marks.map(markLink))
    .reduce((next: number, link) => Math.max(next, (link ?? 0) + 1), 1);

  const game = edit({ ...BLANK_GAME, pictures, nextLink }, (draft) => {
    const height = Math.min(LIMITS.levelSide, shift(cells).row + cells.height);
    const width = Math.min(LIMITS.levelSide, shift(cells).col + cells.width);
    const level = addBareLevel(draft, { height, width, grid, look });
    const parts = [outline, ...fragment.parts];
    const rooms = parts.map((part) => addPart(draft, level.id, part, shift));
    const ids = new Map<number | null, number>(parts.map(({ room }, at) => [room.id, rooms[at]!]));
    const marks = fragment.marks.map((mark) => ({
      ...shift(mark),
      room: ids.get(mark.room) ?? null,
    }));
    draft.levels.put({ ...level, rooms, marks });
  });
  return { game, origin };
}

/** The reverse of `fragmentAsGame`, for a game that has been validated. */
export function fragmentFromGame(game: Game): Fragment {
  const level = levelsOf(game)[0]!;
  const [back, ...rooms] = roomsOf(game, level);
  const outline = back && tilexesOf(game, back)[0];
  const cells = outline && trimRegion(tilexRegion(game, outline));
  if (!cells || cells.height === 0) throw new Refusal('It has no cells.');
  const parts = rooms.flatMap((room) => wholePart(game, room));
  const { grid, marks } = level;
  return { grid, cells, parts, marks, pictures: game.pictures, interiors: game };
}
