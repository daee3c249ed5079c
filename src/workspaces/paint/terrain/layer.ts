import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { notify } from '../../../editor/notices.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Draft } from '../../../model/draft.ts';
import { visiblePaints } from '../../../model/edits/paint.ts';
import { addRoom, reorderRoom } from '../../../model/edits/rooms.ts';
import { roomLabel } from '../../../model/labels.ts';
import { getLevel, isEditable, roomsOf, type Tables } from '../../../model/lookup.ts';
import type { Room } from '../../../model/records.ts';
import { laidAs } from '../../../model/terrain/field.ts';
import { activate, groundRoom, roomPaintedAt } from '../tools/split-by-room.ts';
import { terrainName } from './gaps.ts';
import type { Application } from './stroke.ts';

const fades = ({ brush }: Application) => brush.steps[0] !== Infinity;

const hasPaint = (game: Tables, room: Room) => visiblePaints(game, room).length > 0;

const hasSet = (game: Tables, room: Room, { brush, members }: Application) =>
  visiblePaints(game, room).some((tilex) => laidAs(brush, members, tilex).labels);

/**
 * A set that never fades out has to be painted among its own tiles. If the active Room holds only
 * other things, the front Room that has some becomes active. An empty Room was chosen on purpose.
 */
export function goToGround(editor: Editor, how: Application): void {
  const { committed: game } = editor.document.getState();
  const active = groundRoom(editor, game);
  if (fades(how) || !active || active.tilexes.length === 0 || hasSet(game, active, how)) return;
  const ground = roomsOf(game, currentLevel(editor)).findLast(
    (room) => isEditable(room) && hasSet(game, room, how),
  );
  if (!ground) return;
  activate(editor, ground);
  notify(editor, `${roomLabel(ground)} is active now, since this terrain’s tiles are there.`);
}

/** Whether a terrain lies over other paint and not in its place. Tiled's layers are as in Tiled. */
export function liesOver(how: Application, room: Room | null): boolean {
  return fades(how) && room?.sourceLayer === undefined;
}

/**
 * The Room that a terrain goes into at a cell, or null if it needs a new one. The clear edges of a
 * set that fades out would cut holes in other paint, so such a set keeps to a layer of its own.
 */
export function layerAt(editor: Editor, how: Application, cell: Cell): Room | null {
  const { game } = editor.document.getState();
  const room = roomPaintedAt(editor, cell);
  if (!room || !isEditable(room) || !liesOver(how, room)) return room;
  const isFree = room.kind === 'area' ? room.tilexes.length === 0 : !hasPaint(game, room);
  if (isFree || hasSet(game, room, how)) return room;
  const own = roomsOf(game, currentLevel(editor)).filter(
    (other) => other.kind === 'area' && hasSet(game, other, how),
  );
  return own.findLast(isEditable) ?? own.at(-1) ?? (how.erasing ? room : null);
}

/** It goes in front of all paint, but behind the areas that hold only objects. */
export function addLayer(editor: Editor, draft: Draft, { brush }: Application): Room {
  const { set } = brush.tiles;
  const name = (set.terrains.length > 1 && set.name) || terrainName(set, brush.terrain);
  const level = getLevel(draft, editor.viewport.getState().levelId);
  const behind = roomsOf(draft, level).findLastIndex(
    (room) => room.kind !== 'area' || hasPaint(draft, room),
  );
  const layer = addRoom(draft, level.id, { kind: 'area', name });
  reorderRoom(draft, layer.id, behind + 1);
  return layer;
}
