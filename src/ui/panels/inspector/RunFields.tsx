import type { ItemOf } from '../../../model/items.ts';
import { MAX_RUN_WIDTH, MIN_RUN_WIDTH, RUN_KINDS, RUNS } from '../../../model/runs.ts';
import { SelectField, titled } from '../../controls/Choices.tsx';
import { NumberField } from '../../controls/NumberField.tsx';

interface Props {
  readonly run: ItemOf<'run'>;
  readonly onChange: (run: ItemOf<'run'>) => void;
}

export function RunFields({ run, onChange }: Props) {
  return (
    <>
      <SelectField
        label="Kind"
        value={run.kind}
        choices={titled(RUN_KINDS)}
        onChange={(kind) => onChange({ ...run, kind, width: RUNS[kind].width })}
      />
      <NumberField
        label="Breadth"
        fractional
        min={MIN_RUN_WIDTH}
        max={MAX_RUN_WIDTH}
        unit="cells"
        value={run.width}
        onChange={(width) => onChange({ ...run, width })}
      />
    </>
  );
}
