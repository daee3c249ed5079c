import type { Draft } from '../../../model/draft.ts';
import type { Game } from '../../../model/records.ts';
import type { Table } from '../../../model/table.ts';
import { formatNumber } from '../../../model/words.ts';
import { Fact } from '../../controls/Field.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { ClassFields } from './ClassFields.tsx';
import { PropertyFields } from './PropertyFields.tsx';
import { fieldSetter } from './field-setter.ts';

function usage({ records, free }: Table<unknown>): string {
  const used = formatNumber(records.length - free.length);
  return free.length > 0
    ? `${used}, and ${formatNumber(free.length)} free from no. ${free[0]}`
    : used;
}

export function GameFields({ game }: { readonly game: Game }) {
  const editor = useEditor();
  const set = fieldSetter(
    editor,
    'game',
    0,
    (draft: Draft, _id, fields: Partial<Pick<Game, 'name' | 'properties'>>) => {
      Object.assign(draft, fields);
    },
  );

  return (
    <>
      <Section title="Game">
        <TextField label="Game name" value={game.name} onChange={(name) => set({ name })} />
        <Fact label="Levels">{usage(game.levels)}</Fact>
        <Fact label="Rooms">{usage(game.rooms)}</Fact>
        <Fact label="Tilexes">{usage(game.tilexes)}</Fact>
        <Fact label="Patterns">{usage(game.patterns)}</Fact>
      </Section>
      <PropertyFields
        title="Game properties"
        properties={game.properties}
        onChange={(properties) => set({ properties })}
      />
      {game.classes.map((each) => (
        <ClassFields key={each.name} game={game} objectClass={each} folded />
      ))}
    </>
  );
}
