import { Dices, Link } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { presetNames, presetOf } from '../../../dungeon/presets.ts';
import { SETTINGS } from '../../../dungeon/settings.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { report } from '../../../editor/notices.ts';
import { levelLabel } from '../../../model/labels.ts';
import { levelsOf } from '../../../model/lookup.ts';
import { capitalised } from '../../../model/words.ts';
import { VIEW_NAMES, VIEWS } from '../../../plan/audiences.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { SelectField, titled } from '../../../ui/controls/Choices.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { showPanelsOnFocus } from '../focus.ts';
import { dungeonForm } from '../form.ts';
import { changeSettings, generate, generateFromSeed, startFrom, typeSeed } from '../generate.ts';
import { copyLink } from '../links.ts';
import { Legend } from './Legend.tsx';
import { RunProgress } from './RunProgress.tsx';
import { SettingNumber } from './SettingFields.tsx';

const CUSTOM = { value: null, title: 'Custom' };
const VIEW_CHOICES = VIEWS.map((value) => ({ value, title: VIEW_NAMES[value] }));

export function DungeonToolbar() {
  const editor = useEditor();
  const settings = useStore(dungeonForm(editor), (state) => state.settings);
  const seed = useStore(dungeonForm(editor), (state) => state.seed);
  const gridProblem = useStore(dungeonForm(editor), (state) => state.problems.grid);
  const hasSelection = useViewport((state) => state.selection !== null);
  const view = useViewport((state) => state.audience);
  const preset = presetOf(settings);
  const presets = presetNames(settings.generator).map((value) => ({
    value,
    title: capitalised(value),
  }));
  useEffect(() => showPanelsOnFocus(editor), [editor]);

  return (
    <>
      <Button kind="primary" className="generate" icon={Dices} onClick={() => generate(editor)}>
        {hasSelection ? 'Generate in selection' : 'Generate dungeon'}
      </Button>
      <div className="seed">
        <TextField
          label="Seed"
          placeholder="Random"
          value={seed}
          onChange={(next) => typeSeed(editor, next)}
          onEnter={() => generateFromSeed(editor)}
        />
      </div>
      <SelectField
        label="Preset"
        value={preset}
        choices={preset ? presets : [...presets, CUSTOM]}
        onChange={(next) => next && startFrom(editor, { preset: next })}
      />
      <SettingNumber name="rows" />
      <SettingNumber name="cols" />
      <SelectField
        label={SETTINGS.grid.label}
        value={settings.grid}
        choices={titled(SETTINGS.grid.choices)}
        problem={gridProblem}
        onChange={(grid) => changeSettings(editor, { grid })}
      />
      <div className="row toolbar-end">
        <LevelChoice />
        <SelectField
          label="Show"
          value={view}
          choices={VIEW_CHOICES}
          onChange={(next) =>
            void editor.viewport.showTo(next).catch((error) => report(editor, error))
          }
        />
        <Legend />
        <Button icon={Link} onClick={() => void copyLink(editor)}>
          Copy link
        </Button>
      </div>
      <RunProgress />
    </>
  );
}

function LevelChoice() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  if (game.levelOrder.length === 1) return null;
  return (
    <select
      className="level-choice"
      aria-label="Level in view"
      value={levelId}
      onChange={(event) => setFocus(editor, { type: 'level', id: Number(event.target.value) })}
    >
      {levelsOf(game).map((level) => (
        <option key={level.id} value={level.id}>
          {levelLabel(level)}
        </option>
      ))}
    </select>
  );
}
