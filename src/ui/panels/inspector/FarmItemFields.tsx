import {
  farmItemLabel,
  FENCE_KINDS,
  SPRINKLER_KINDS,
  type FarmItem,
} from '../../../model/farm-items.ts';
import { capitalised } from '../../../model/words.ts';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { Fact } from '../../controls/Field.tsx';
import { TextField } from '../../controls/TextField.tsx';

interface Props {
  readonly item: FarmItem;
  readonly onChange: (item: FarmItem) => void;
}

/** The inspector's fields for a farm item. */
export function FarmItemFields({ item, onChange }: Props) {
  return (
    <>
      <Fact label="Item">{capitalised(farmItemLabel(item))}</Fact>
      <OwnFields item={item} onChange={onChange} />
      {'keep' in item && (
        <Checkbox
          label="Keep in place"
          checked={item.keep}
          onChange={(keep) => onChange({ ...item, keep })}
        />
      )}
    </>
  );
}

function OwnFields({ item, onChange }: Props) {
  if (item.type === 'sprinkler' && item.kind !== 'custom') {
    return (
      <>
        <SelectField
          label="Kind"
          value={item.kind}
          choices={titled(SPRINKLER_KINDS)}
          onChange={(kind) => onChange({ ...item, kind })}
        />
        <Checkbox
          label="Pressure nozzle"
          checked={item.nozzle}
          onChange={(nozzle) => onChange({ ...item, nozzle })}
        />
      </>
    );
  }
  if (item.type === 'scarecrow') {
    return (
      <Checkbox
        label="Deluxe"
        checked={item.deluxe}
        onChange={(deluxe) => onChange({ ...item, deluxe })}
      />
    );
  }
  if (item.type === 'fence' && item.kind !== 'gate') {
    const choices = titled(FENCE_KINDS.filter((kind) => kind !== 'gate'));
    return (
      <SelectField
        label="Kind"
        value={item.kind}
        choices={choices}
        onChange={(kind) => onChange({ ...item, kind })}
      />
    );
  }
  if (item.type !== 'plot') return null;
  return (
    <>
      <TextField label="Crop" value={item.crop} onChange={(crop) => onChange({ ...item, crop })} />
      <Checkbox
        label="Already growing"
        checked={item.growing}
        onChange={(growing) => onChange({ ...item, growing })}
      />
      <Checkbox
        label="On a trellis"
        checked={item.trellis}
        onChange={(trellis) => onChange({ ...item, trellis })}
      />
    </>
  );
}
