import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { notify } from '../../../editor/notices.ts';
import { visiblePaints } from '../../../model/edits/paint.ts';
import { roomLabel } from '../../../model/labels.ts';
import { isEditable, roomsOf } from '../../../model/lookup.ts';
import type { Room } from '../../../model/records.ts';
import { laidAs } from '../../../model/terrain/field.ts';
import { activate, groundRoom } from '../tools/split-by-room.ts';
import type { Application } from './stroke.ts';

/**
 * A set that never fades out has to be painted among its own tiles. If the active Room holds only
 * other things, the front Room that has some becomes active. An empty Room was chosen on purpose.
 */
export function goToGround(editor: Editor, { brush, members }: Application): void {
  const { committed: game } = editor.document.getState();
  const hasSet = (room: Room) =>
    visiblePaints(game, room).some((tilex) => laidAs(brush, members, tilex).labels);
  const active = groundRoom(editor, game);
  const fades = brush.steps[0] !== Infinity;
  if (fades || !active || active.tilexes.length === 0 || hasSet(active)) return;
  const ground = roomsOf(game, currentLevel(editor)).findLast(
    (room) => isEditable(room) && hasSet(room),
  );
  if (!ground) return;
  activate(editor, ground);
  notify(editor, `${roomLabel(ground)} is active now, since this terrain’s tiles are there.`);
}
