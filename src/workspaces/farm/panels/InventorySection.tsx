import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { change } from '../../../editor/changes.ts';
import { setOwned } from '../../../farm/edits.ts';
import { customSprinkler, modelKey } from '../../../farm/reach.ts';
import { patternToBits } from '../../../grid/pattern.ts';
import type { SprinklerModel } from '../../../model/farm-items.ts';
import { BUILT_IN_SHAPES, libraryPatterns } from '../../../model/named-patterns.ts';
import { messageOf } from '../../../model/refusal.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { Field } from '../../../ui/controls/Field.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { changeFarm } from '../settings.ts';
import { OwnedField } from './SprinklerFields.tsx';
import { customModels, modelTitle, NOZZLE_MODELS } from './models.ts';
import type { SurveyProps } from './use-survey.ts';

const DIAMOND = '00100\n01110\n11111\n01110\n00100';

/** The sprinklers that the toolbar has no room for. */
export function InventorySection({ survey }: SurveyProps) {
  const editor = useEditor();
  const { inventory } = survey.farm;
  const ownsSome = inventory.some(
    ({ kind, nozzle, count }) => count > 0 && (nozzle || kind === 'custom'),
  );
  const forget = (model: SprinklerModel) =>
    changeFarm(editor, 'Remove custom sprinkler', {
      inventory: inventory.filter((entry) => modelKey(entry) !== modelKey(model)),
    });
  return (
    <Section title="Nozzles and custom sprinklers" folded={!ownsSome}>
      {NOZZLE_MODELS.map((model) => (
        <OwnedField key={model.kind} survey={survey} model={model} />
      ))}
      {customModels(survey.farm).map((model) => (
        <div key={modelKey(model)} className="row">
          <OwnedField survey={survey} model={model} />
          <IconButton
            icon={Trash2}
            label={`Remove ${modelTitle(model)}`}
            onClick={() => forget(model)}
          />
        </div>
      ))}
      <CustomForm survey={survey} />
    </Section>
  );
}

/** The built-in shapes that have a middle cell for the sprinkler to stand on. */
const REACH_SHAPES = BUILT_IN_SHAPES.filter(({ pattern }) => (pattern.height * pattern.width) % 2);

function CustomForm({ survey: { game, level } }: SurveyProps) {
  const editor = useEditor();
  const [text, setText] = useState(DIAMOND);
  const [problem, setProblem] = useState<string | null>(null);
  const patterns = [...libraryPatterns(game), ...REACH_SHAPES];
  const library = patterns.map(({ name }, value) => ({ value, title: name }));

  function copyPattern(entry: number): void {
    setText(patternToBits(patterns[entry]!.pattern).join('\n'));
  }
  function add(): void {
    try {
      const model = customSprinkler(text);
      change(editor, 'Add custom sprinkler', (draft) => setOwned(draft, level.id, model, 1));
      setProblem(null);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <Field
        label="A mod’s reach: 1 is watered, and it stands in the middle"
        problem={problem}
        stacked
      >
        {(control) => (
          <textarea
            {...control}
            className="bits"
            rows={5}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      <SelectField
        label="From Pattern"
        value={-1}
        choices={[{ value: -1, title: 'Choose…' }, ...library]}
        onChange={(entry) => entry >= 0 && copyPattern(entry)}
      />
      <Button onClick={add}>Add custom sprinkler</Button>
    </>
  );
}
