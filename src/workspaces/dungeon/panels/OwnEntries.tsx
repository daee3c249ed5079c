import { useState } from 'react';
import { ownLines } from '../../../dungeon/plot/own-entries.ts';
import { change } from '../../../editor/changes.ts';
import { OWN_TABLES, type OwnTable } from '../../../model/plot.ts';
import { counted } from '../../../model/words.ts';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';

const TABLES: Record<OwnTable, { title: string; example: string }> = {
  rooms: { title: 'Rooms', example: 'Aviary: Empty cages swing from the roof.' },
  creatures: { title: 'Creatures', example: 'Two owlbears that serve $villain.' },
  traps: { title: 'Traps', example: 'A net drops. Its ropes show in a good light.' },
  treasures: { title: 'Treasures', example: 'A silver flute.' },
  puzzles: { title: 'Puzzles', example: 'A locked box opens for whoever knocks.' },
  people: { title: 'People to talk to', example: 'A lost bard, who has seen {climax}.' },
  finds: { title: 'Things to find', example: 'A map with a cross on {secret}.' },
  rumours: { title: 'Rumours', example: 'The well in $town has no bottom. (False.)' },
  wanderers: { title: 'Wandering encounters', example: 'A goose with a grudge.' },
};

/** Lines that the user adds to the tables from which plots stock rooms. They are kept with the game. */
export function OwnEntries() {
  const editor = useEditor();
  const own = useDocument(({ committed }) => committed.ownEntries);
  const [table, setTable] = useState<OwnTable>('creatures');
  const choices = OWN_TABLES.map((value) => {
    const { length } = ownLines(own?.[value]);
    return { value, title: TABLES[value].title + (length > 0 ? ` (${length})` : '') };
  });
  const count = ownLines(own?.[table]).length;
  const write = (text: string) =>
    change(editor, 'Edit own entries', (draft) => (draft.ownEntries = { ...own, [table]: text }), {
      merge: `own entries ${table}`,
    });
  return (
    <Section title="Your own entries" folded>
      <SelectField label="Table" value={table} choices={choices} onChange={setTable} />
      <TextField
        label="One entry on each line"
        multiline
        placeholder={TABLES[table].example}
        value={own?.[table] ?? ''}
        onChange={write}
      />
      <p className="muted">
        {count > 0 ? `${counted(count, 'entry', 'entries')}. ` : 'Type or paste a list. '}
        Yours are used first in the next dungeon, plot or rerolled room.
      </p>
    </Section>
  );
}
