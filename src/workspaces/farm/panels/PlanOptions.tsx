import { runCommand } from '../../../editor/commands/command.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { isNature } from '../../../farm/pieces.ts';
import { builtInSprinkler } from '../../../farm/reach.ts';
import type { Farm } from '../../../model/farm-items.ts';
import { capitalised } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, Segmented, SelectField, type Choice } from '../../../ui/controls/Choices.tsx';
import { Fact } from '../../../ui/controls/Field.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { spotTool } from '../arranging-tools.ts';
import { FARM_COMMANDS, setAllKept } from '../commands.ts';
import { changeFarm } from '../settings.ts';
import { ModelField } from './SprinklerFields.tsx';
import type { SurveyProps } from './use-survey.ts';

const GOALS: readonly Choice<Farm['goal']>[] = [
  { value: 'soil', title: 'The most soil' },
  { value: 'crops', title: 'The crops I have' },
  { value: 'fewest', title: 'All, fewest sprinklers' },
  { value: 'most-crops', title: 'All, most crops' },
];
const SCARECROWS: readonly Choice<Farm['scarecrows']>[] = [
  { value: 'fewest', title: 'As few as will do' },
  { value: 'spare-tiles', title: 'Spare tiles first' },
  { value: 'none', title: 'Place none' },
];
const KEEP_OR_CLEAR = [
  { value: false, title: 'Keep' },
  { value: true, title: 'Clear' },
];
const NATURE = ['trees', 'grass', 'debris'] as const;

export function PlanOptions({ survey }: SurveyProps) {
  return (
    <>
      <GoalSection survey={survey} />
      <NatureSection survey={survey} />
    </>
  );
}

function GoalSection({ survey }: SurveyProps) {
  const editor = useEditor();
  const { goal, craft, scarecrows, crows, spot } = survey.farm;
  const sprinklers = survey.pieces.flatMap(({ item }) => (item.type === 'sprinkler' ? [item] : []));
  const chooseGoal = (next: Farm['goal']) =>
    changeFarm(editor, 'Change goal', { goal: next, craft: craft ?? builtInSprinkler('quality') });
  return (
    <Section title="Goal">
      <SelectField label="Water" value={goal} choices={GOALS} onChange={chooseGoal} />
      {goal !== 'soil' && (
        <ModelField
          survey={survey}
          label="Craft more"
          value={craft}
          none={goal === 'crops' ? 'No, use what I own' : undefined}
          onChange={(next) => changeFarm(editor, 'Change what to craft', { craft: next })}
        />
      )}
      {crows && (
        <SelectField
          label="Scarecrows"
          value={scarecrows}
          choices={SCARECROWS}
          onChange={(next) => changeFarm(editor, 'Change scarecrows', { scarecrows: next })}
        />
      )}
      <Fact label="Gather near">
        <Button onClick={() => setTool(editor, spotTool)}>
          {spot ? 'Move the spot' : 'Pick a spot'}
        </Button>
        {spot && (
          <Button kind="quiet" onClick={() => changeFarm(editor, 'Reset the spot', { spot: null })}>
            Reset
          </Button>
        )}
      </Fact>
      <Checkbox
        label="Keep every sprinkler where it stands"
        checked={sprinklers.length > 0 && sprinklers.every(({ keep }) => keep)}
        disabled={sprinklers.length === 0}
        onChange={(keep) => setAllKept(editor, keep)}
      />
      {survey.pieces.some(({ item }) => item.type === 'plot' && item.growing) && (
        <Button onClick={() => runCommand(editor, FARM_COMMANDS.harvest)}>
          {FARM_COMMANDS.harvest.title}
        </Button>
      )}
    </Section>
  );
}

function NatureSection({
  survey: {
    farm: { clear },
    pieces,
  },
}: SurveyProps) {
  const editor = useEditor();
  const hasNature = pieces.some(({ item }) => isNature(item));
  return (
    <Section title="Trees, grass and debris" folded={!hasNature}>
      {NATURE.map((sort) => (
        <Fact key={sort} label={capitalised(sort)}>
          <Segmented
            label={capitalised(sort)}
            value={clear[sort]}
            choices={KEEP_OR_CLEAR}
            onChange={(next) =>
              changeFarm(editor, `Keep or clear ${sort}`, { clear: { ...clear, [sort]: next } })
            }
          />
        </Fact>
      ))}
    </Section>
  );
}
