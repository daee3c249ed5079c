import { paintsOf } from '../../../model/edits/paint.ts';
import { levelLabel, roomLabel, tilexLabel } from '../../../model/labels.ts';
import { getRoom, levelsOf, tilexesOf } from '../../../model/lookup.ts';
import type { Game, Level, Room } from '../../../model/records.ts';
import { drawingOrder, type RecordFocus } from '../../../editor/structure.ts';

/** A line of the tree. `paints` stands for all the paints of the Room with that number. */
export interface OutlineRow {
  readonly type: RecordFocus['type'] | 'paints';
  readonly id: number;
  readonly depth: number;
  /** Undefined where there is nothing to unfold. */
  readonly open?: boolean | undefined;
}

export const rowKey = ({ type, id }: Pick<OutlineRow, 'type' | 'id'>): string => `${type}-${id}`;

/** More paints than this fold into one row. */
const FEW_PAINTS = 3;

/** The tree's rows: Levels in order, and the Rooms and Tilexes of the one in view, front first. */
export function outlineRows(
  game: Game,
  levelId: number,
  unfolded: ReadonlySet<string>,
): OutlineRow[] {
  const rows: OutlineRow[] = [];
  for (const level of levelsOf(game)) {
    rows.push({ type: 'level', id: level.id, depth: 0, open: level.id === levelId });
    for (const id of level.id === levelId ? level.rooms.toReversed() : []) {
      const room = getRoom(game, id);
      const open = unfolded.size > 0 && unfolded.has(rowKey({ type: 'room', id }));
      rows.push({ type: 'room', id, depth: 1, open: room.tilexes.length > 0 ? open : undefined });
      if (open) for (const row of contentRows(game, room, unfolded)) rows.push(row);
    }
  }
  return rows;
}

function contentRows(game: Game, room: Room, unfolded: ReadonlySet<string>): OutlineRow[] {
  const { id } = room;
  const rows: OutlineRow[] = [];
  const paints = new Set(paintsOf(game, room));
  const tilexes = drawingOrder(game, room).toReversed();
  const firstPaint = paints.size > FEW_PAINTS ? tilexes.find((tilex) => paints.has(tilex)) : null;
  const paintsOpen = unfolded.has(rowKey({ type: 'paints', id }));
  for (const tilex of tilexes) {
    if (!firstPaint || !paints.has(tilex)) rows.push({ type: 'tilex', id: tilex.id, depth: 2 });
    if (tilex !== firstPaint) continue;
    rows.push({ type: 'paints', id, depth: 2, open: paintsOpen });
    for (const paint of paintsOpen ? tilexes.filter((each) => paints.has(each)) : []) {
      rows.push({ type: 'tilex', id: paint.id, depth: 3 });
    }
  }
  return rows;
}

/** The records of every Level whose names hold some text, each under its parents. */
export function searchRows(game: Game, text: string): OutlineRow[] {
  const wanted = text.trim().toLowerCase();
  const has = (label: string) => label.toLowerCase().includes(wanted);
  const inRoom = (room: Room): OutlineRow[] => {
    const found = tilexesOf(game, room)
      .filter((tilex) => (tilex.item || tilex.name) && has(tilexLabel(game, tilex)))
      .map(({ id }): OutlineRow => ({ type: 'tilex', id, depth: 2 }));
    const matches = found.length > 0 || has(roomLabel(room)) || has(room.key?.purpose ?? '');
    return matches ? [{ type: 'room', id: room.id, depth: 1 }, ...found] : [];
  };
  const inLevel = (level: Level): OutlineRow[] => {
    const found = level.rooms.toReversed().flatMap((id) => inRoom(getRoom(game, id)));
    const matches = found.length > 0 || has(levelLabel(level));
    return matches ? [{ type: 'level', id: level.id, depth: 0 }, ...found] : [];
  };
  return levelsOf(game).flatMap(inLevel);
}
