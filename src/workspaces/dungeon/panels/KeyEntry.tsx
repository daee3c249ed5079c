import { Dices, Lock, Pencil } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { RoomKeyEntry } from '../../../dungeon/room-key.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { growBox } from '../../../grid/cell.ts';
import { updateRoom } from '../../../model/edits/rooms.ts';
import { floorRegion } from '../../../model/lookup.ts';
import type { Room } from '../../../model/records.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { RoomKeyFields } from '../../../ui/panels/inspector/RoomKeyFields.tsx';
import { fieldSetter } from '../../../ui/panels/inspector/field-setter.ts';
import { rerollContents } from '../restock.ts';

interface Props {
  readonly room: Room;
  readonly entry: RoomKeyEntry;
}

/** The details that come from the map, and are changed there. */
const FROM_THE_MAP = new Set(['Size', 'Keys', 'Stairs', 'Exits']);

export function KeyEntry({ room, entry, isOpen }: Props & { readonly isOpen: boolean }) {
  const editor = useEditor();
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) element.current?.scrollIntoView({ block: 'start' });
  }, [isOpen]);

  function toggle(): void {
    if (isOpen) return setFocus(editor, { type: 'level', id: room.level });
    setFocus(editor, { type: 'room', id: room.id });
    reveal(editor, growBox(floorRegion(editor.document.getState().committed, room), 1));
  }

  const details = entry.details.filter(({ label }) => !isOpen || FROM_THE_MAP.has(label));
  const KeptIcon = room.locked ? Lock : Pencil;
  return (
    <li ref={element} className={isOpen ? 'stack open' : 'stack'}>
      <h2>
        <button type="button" className="row" aria-expanded={isOpen} onClick={toggle}>
          {entry.heading}
          {(room.locked || !room.generated) && <KeptIcon aria-hidden />}
        </button>
      </h2>
      {isOpen ? <EntryForm room={room} /> : entry.description && <p>{entry.description}</p>}
      {details.map(({ label, text }) => (
        <p key={label} className="detail">
          <strong>{label}</strong> {text}
        </p>
      ))}
    </li>
  );
}

function EntryForm({ room }: Pick<Props, 'room'>) {
  const editor = useEditor();
  const set = fieldSetter(editor, 'room', room.id, updateRoom);
  return (
    <>
      <div className="row actions">
        {room.kind === 'room' && (
          <Button icon={Dices} disabled={room.locked} onClick={() => rerollContents(editor)}>
            Reroll contents
          </Button>
        )}
        <Checkbox label="Locked" checked={room.locked} onChange={(locked) => set({ locked })} />
      </div>
      <p className="muted">
        {room.generated && !room.locked
          ? 'Edit or lock it to keep it in the next dungeon.'
          : 'It stays when you generate again.'}
      </p>
      <fieldset className="stack" disabled={room.locked}>
        <TextField label="Name" value={room.name} onChange={(name) => set({ name })} />
        <RoomKeyFields room={room} />
        <TextField
          label="Notes"
          multiline
          value={room.notes}
          onChange={(notes) => set({ notes })}
        />
      </fieldset>
    </>
  );
}
