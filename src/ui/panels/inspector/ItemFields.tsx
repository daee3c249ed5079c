import { SYMBOL_GROUPS, symbolOf, symbolTitle } from '../../../draw/symbols/symbols.ts';
import { change } from '../../../editor/changes.ts';
import { setStairsDirection } from '../../../model/edits/relink.ts';
import { isFarmItem } from '../../../model/farm-items.ts';
import { variantOf, type Item } from '../../../model/items.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { ClassNameField } from './ClassFields.tsx';
import { FarmItemFields } from './FarmItemFields.tsx';
import { LinkField } from './LinkField.tsx';
import { RunFields } from './RunFields.tsx';

interface Props {
  readonly game: Game;
  readonly tilex: Tilex;
  readonly item: Item;
  readonly onChange: (item: Item) => void;
}

const SYMBOLS = Object.values(SYMBOL_GROUPS)
  .flatMap(Object.keys)
  .toSorted()
  .map((value) => ({ value, title: symbolTitle(value) }));
const SECRET = 'For the game master only';

/** The typed data of each kind of item. */
export function ItemFields({ game, tilex, item, onChange }: Props) {
  const editor = useEditor();
  if (isFarmItem(item)) return <FarmItemFields item={item} onChange={onChange} />;
  switch (item.type) {
    case 'symbol': {
      const { variants = 1 } = symbolOf(item.symbol);
      return (
        <>
          <SelectField
            label="Symbol"
            value={item.symbol}
            choices={SYMBOLS}
            onChange={(symbol) => onChange({ ...item, symbol })}
          />
          {variants > 1 && (
            <NumberField
              label="Variant"
              min={1}
              max={variants}
              value={(variantOf(item, tilex) % variants) + 1}
              onChange={(number) => onChange({ ...item, variant: number - 1 })}
            />
          )}
          <Checkbox
            label={SECRET}
            checked={item.secret}
            onChange={(secret) => onChange({ ...item, secret })}
          />
        </>
      );
    }
    case 'stairs':
      return (
        <>
          <SelectField
            label="Direction"
            value={item.direction}
            choices={titled(['up', 'down'])}
            onChange={(direction) =>
              change(editor, 'Turn stairs round', (draft) =>
                setStairsDirection(draft, tilex.id, direction),
              )
            }
          />
          <Checkbox
            label="Spiral"
            checked={item.spiral ?? false}
            onChange={(spiral) => onChange({ ...item, spiral })}
          />
          <Checkbox
            label="The entrance"
            checked={item.entrance}
            onChange={(entrance) => onChange({ ...item, entrance })}
          />
          <LinkField label="Leads to" game={game} from={{ level: tilex.level, tilex }} />
        </>
      );
    case 'key':
      return <LinkField label="Opens" game={game} from={{ level: tilex.level, tilex }} />;
    case 'label':
      return (
        <>
          <TextField
            label="Text"
            multiline
            value={item.text}
            onChange={(text) => onChange({ ...item, text })}
          />
          <NumberField
            label="Text size"
            fractional
            min={0.1}
            max={20}
            unit="cells"
            value={item.size}
            onChange={(size) => onChange({ ...item, size })}
          />
          <SelectField
            label="Align"
            value={item.align}
            choices={titled(['left', 'center', 'right'])}
            onChange={(align) => onChange({ ...item, align })}
          />
          <Checkbox
            label="Lettered like the title"
            checked={item.display ?? false}
            onChange={(display) => onChange({ ...item, display })}
          />
          <Checkbox
            label={SECRET}
            checked={item.secret}
            onChange={(secret) => onChange({ ...item, secret })}
          />
        </>
      );
    case 'run':
      return <RunFields run={item} onChange={onChange} />;
    case 'note':
      return (
        <>
          <TextField
            label="Title"
            value={item.title}
            onChange={(title) => onChange({ ...item, title })}
          />
          <TextField
            label="Text"
            multiline
            value={item.text}
            onChange={(text) => onChange({ ...item, text })}
          />
        </>
      );
    case 'marker':
    case 'sprite':
      return (
        <ClassNameField
          label="Class"
          value={item.className}
          onChange={(className) => onChange({ ...item, className })}
        />
      );
  }
}
