import { Pencil, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { PROPERTY_TYPES, type Property } from '../../../model/values.ts';
import { numberedName } from '../../../model/words.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { Fact } from '../../controls/Field.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';

interface Props {
  readonly properties: readonly Property[];
  readonly onChange: (properties: readonly Property[]) => void;
}

interface SectionProps extends Props {
  readonly title?: string;
  /** What the record has from its class, unless it has its own of the same name. */
  readonly defaults?: readonly Property[] | undefined;
}

/** The user's own keys and values, which every record can carry. */
export function PropertyFields({ title = 'Properties', defaults = [], ...list }: SectionProps) {
  const { properties, onChange } = list;
  const inherited = defaults.filter(({ name }) => !properties.some((own) => own.name === name));
  return (
    <Section title={title} folded={properties.length + defaults.length === 0}>
      {inherited.map((property) => (
        <Fact key={property.name} label={property.name}>
          <span className="muted inherited">
            {typeof property.value === 'object' ? property.type : String(property.value)}
          </span>
          <IconButton
            icon={Pencil}
            label={`Override ${property.name}`}
            className="small"
            onClick={() => onChange([...properties, property])}
          />
        </Fact>
      ))}
      <PropertyList {...list} />
    </Section>
  );
}

export function PropertyList({
  properties,
  onChange,
  adds = 'Add property',
}: Props & { readonly adds?: string }) {
  const name = numberedName(
    'key',
    properties.map((property) => property.name),
  );
  return (
    <>
      {properties.map((property, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- names change as they are typed
        <fieldset key={index} className="property stack" aria-label={`Property ${index + 1}`}>
          <OneProperty
            property={property}
            isTaken={(key) =>
              key !== '' && properties.some((other) => other !== property && other.name === key)
            }
            onChange={(next) => onChange(properties.with(index, next))}
          />
          <IconButton
            icon={X}
            label="Remove property"
            className="small"
            onClick={() => onChange(properties.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <Button
        icon={Plus}
        onClick={() => onChange([...properties, { name, type: 'string', value: '' }])}
      >
        {adds}
      </Button>
    </>
  );
}

/** The nearest value of another type. */
function converted(value: Property['value'], type: Property['type']): Property['value'] {
  if (type === 'class' || type === 'list') return typeof value === 'object' ? value : [];
  const plain = typeof value === 'object' ? '' : value;
  if (type === 'bool') return plain === true || plain === 'true' || Number(plain) > 0;
  const number = Number.isFinite(Number(plain)) ? Number(plain) : 0;
  if (type === 'float') return number;
  return type === 'int' || type === 'object' ? Math.round(number) : String(plain);
}

function OneProperty({
  property,
  isTaken,
  onChange,
}: {
  readonly property: Property;
  readonly isTaken: (key: string) => boolean;
  readonly onChange: (property: Property) => void;
}) {
  const { name, type, value } = property;
  /** A key that another property has stays in the field, and is not stored. */
  const [refused, setRefused] = useState<string | null>(null);
  function setKey(key: string): void {
    setRefused(isTaken(key) ? key : null);
    if (!isTaken(key)) onChange({ ...property, name: key });
  }
  const setValue = (next: Property['value']) => onChange({ ...property, value: next });
  return (
    <>
      <TextField
        label="Key"
        value={refused ?? name}
        problem={
          refused && `Another property is called “${refused}”, so this one is still “${name}”.`
        }
        onChange={setKey}
      />
      <SelectField
        label="Type"
        value={type}
        choices={titled(PROPERTY_TYPES)}
        onChange={(next) => onChange({ ...property, type: next, value: converted(value, next) })}
      />
      {typeof value === 'string' && (
        <TextField
          label="Value"
          multiline={value.includes('\n')}
          value={value}
          onChange={setValue}
        />
      )}
      {typeof value === 'number' && (
        <NumberField
          label="Value"
          fractional={type === 'float'}
          value={value}
          onChange={setValue}
        />
      )}
      {typeof value === 'boolean' && <Checkbox label="Value" checked={value} onChange={setValue} />}
      {typeof value === 'object' && <PropertyList properties={value} onChange={setValue} />}
    </>
  );
}
