import { change } from '../../../editor/changes.ts';
import { updateRoom } from '../../../model/edits/rooms.ts';
import type { Room } from '../../../model/records.ts';
import { capitalised } from '../../../model/words.ts';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';

const KEY_FIELDS = ['purpose', 'description', 'creatures', 'traps', 'treasure'] as const;
const PLOT_FIELDS = ['plot', 'danger'] as const;
const BLANK_KEY = { purpose: '', description: '', creatures: '', traps: '', treasure: '' };

export function RoomKeyFields({ room }: { readonly room: Room }) {
  const editor = useEditor();
  const key: NonNullable<Room['key']> = room.key ?? BLANK_KEY;
  const write = (field: string, text: string) =>
    change(
      editor,
      'Edit room key',
      (draft) => updateRoom(draft, room.id, { key: { ...key, [field]: text } }),
      {
        merge: `room key ${room.id} ${field}`,
      },
    );
  return [...KEY_FIELDS, ...(key.plot === undefined ? [] : PLOT_FIELDS)].map((field) => (
    <TextField
      key={field}
      label={capitalised(field)}
      multiline={field !== 'purpose' && field !== 'danger'}
      value={key[field] ?? ''}
      onChange={(text) => write(field, text)}
    />
  ));
}
