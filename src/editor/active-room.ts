import type { Draft } from '../model/draft.ts';
import { addRoom } from '../model/edits/rooms.ts';
import { roomLabel } from '../model/labels.ts';
import { getRoom } from '../model/lookup.ts';
import type { Room } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import type { Editor } from './editor.ts';

export function checkUnlocked(room: Room): Room {
  if (room.locked) throw new Refusal(`“${roomLabel(room)}” is locked. Unlock it in the tree.`);
  return room;
}

export function checkEditable(room: Room): Room {
  if (room.hidden) throw new Refusal(`“${roomLabel(room)}” is hidden. Show it in the tree.`);
  return checkUnlocked(room);
}

/** The active Room, for changing it. A Level with no Rooms is given an area first. */
export function activeRoomIn(editor: Editor, draft: Draft): Room {
  const { levelId, roomId } = editor.viewport.getState();
  if (roomId === null || !draft.rooms.records[roomId]) {
    return addRoom(draft, levelId, { kind: 'area', name: 'Paint' });
  }
  return checkEditable(getRoom(draft, roomId));
}
