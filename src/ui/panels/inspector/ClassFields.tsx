import { useMemo } from 'react';
import { change } from '../../../editor/changes.ts';
import { classOf, type ObjectClass } from '../../../model/classes.ts';
import { deleteClass, putClass } from '../../../model/edits/classes.ts';
import { MARKER_COLOR } from '../../../model/marker-shapes.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { Button } from '../../controls/Button.tsx';
import { ColorField } from '../../controls/ColorField.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useDocument, useEditor } from '../../editor-context.ts';
import { PropertyList } from './PropertyFields.tsx';

function classNamesOf({ classes, tilexes }: Game): string[] {
  const names = new Set(classes.map(({ name }) => name));
  for (const tilex of tilexes.records) {
    if (tilex?.item && 'className' in tilex.item) names.add(tilex.item.className);
  }
  return [...names].filter(Boolean).toSorted();
}

interface NameProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** It suggests the classes that the game has already. */
export function ClassNameField(props: NameProps) {
  const game = useDocument(({ committed }) => committed);
  const names = useMemo(() => classNamesOf(game), [game]);
  const others = names.filter((name) => name !== props.value);
  return <TextField {...props} placeholder="spawn, trigger…" suggestions={others} />;
}

interface Props {
  readonly game: Game;
  readonly objectClass: ObjectClass;
  readonly folded?: boolean;
}

/** A class's colour and default properties. The game stores a class once either is set. */
export function ClassFields({ game, objectClass, folded }: Props) {
  const editor = useEditor();
  const { name, color, properties } = objectClass;
  const set = (fields: Partial<ObjectClass>) =>
    change(editor, 'Edit class', (draft) => putClass(draft, { ...objectClass, ...fields }), {
      merge: `class ${name} ${Object.keys(fields).join()}`,
    });
  return (
    <Section title={`Class “${name}”`} folded={folded}>
      <ColorField
        label="Class colour"
        value={color}
        onChange={(next) => set({ color: next ?? color })}
      />
      <PropertyList
        adds="Add default property"
        properties={properties}
        onChange={(next) => set({ properties: next })}
      />
      {game.classes.includes(objectClass) && (
        <Button onClick={() => change(editor, 'Reset class', (draft) => deleteClass(draft, name))}>
          Reset class
        </Button>
      )}
    </Section>
  );
}

/** The class of a marker or a sprite, if it names one. */
export function ClassOfTilex({ game, tilex }: { readonly game: Game; readonly tilex: Tilex }) {
  const { item, penColor } = tilex;
  if (!item || !('className' in item) || !item.className) return null;
  const unset = { name: item.className, color: penColor ?? MARKER_COLOR, properties: [] };
  return <ClassFields game={game} objectClass={classOf(game.classes, item) ?? unset} />;
}
