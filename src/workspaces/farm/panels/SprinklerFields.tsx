import { change } from '../../../editor/changes.ts';
import { setOwned } from '../../../farm/edits.ts';
import { modelKey } from '../../../farm/reach.ts';
import type { SprinklerModel } from '../../../model/farm-items.ts';
import { LIMITS } from '../../../model/limits.ts';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { SprinklerIcon } from './ArtIcon.tsx';
import { allModels, modelTitle } from './models.ts';
import type { SurveyProps } from './use-survey.ts';

/** How many of one model the player owns. */
export function OwnedField({ survey, model }: SurveyProps & { readonly model: SprinklerModel }) {
  const editor = useEditor();
  const key = modelKey(model);
  const owned = survey.farm.inventory.find((entry) => modelKey(entry) === key)?.count ?? 0;
  const own = (count: number) =>
    change(editor, 'Change inventory', (draft) => setOwned(draft, survey.level.id, model, count), {
      merge: `inventory-${key}`,
    });
  return (
    <div className="farm-owned">
      <SprinklerIcon model={model} />
      <NumberField
        label={modelTitle(model)}
        value={owned}
        min={0}
        max={LIMITS.sprinklers}
        live
        onChange={own}
      />
    </div>
  );
}

interface ModelFieldProps extends SurveyProps {
  readonly label: string;
  readonly value: SprinklerModel | null;
  /** The title of the choice of no model, if there is one. */
  readonly none?: string | undefined;
  readonly onChange: (model: SprinklerModel | null) => void;
}

export function ModelField({ survey, label, value, none, onChange }: ModelFieldProps) {
  const models = allModels(survey.farm, value);
  const choices = models.map((model) => ({ value: modelKey(model), title: modelTitle(model) }));
  return (
    <SelectField
      label={label}
      value={value ? modelKey(value) : ''}
      choices={none ? [{ value: '', title: none }, ...choices] : choices}
      onChange={(key) => onChange(models.find((model) => modelKey(model) === key) ?? null)}
    />
  );
}
