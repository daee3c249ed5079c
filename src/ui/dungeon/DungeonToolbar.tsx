import { Dices, Link } from 'lucide-react';
import { useEffect } from 'react';
import { presetOf } from '../../dungeon/presets.ts';
import { THEME_NAMES } from '../../dungeon/settings.ts';
import { VIEW_NAMES, VIEWS } from '../../plan/views.ts';
import {
  changeSettings,
  generate,
  generateFromSeed,
  startFrom,
  typeSeed,
} from '../../editor/dungeon/generate.ts';
import { copyLink } from '../../editor/dungeon/links.ts';
import { showPanelsOnFocus } from '../../editor/dungeon/focus.ts';
import { useDungeon } from '../../editor/dungeon/store.ts';
import { setFocus, updateEditor, useEditor } from '../../editor/store.ts';
import { levelLabel } from '../../model/labels.ts';
import { levelsOf } from '../../model/lookup.ts';
import { Button } from '../controls/Button.tsx';
import { SelectField, titled } from '../controls/Choices.tsx';
import { TextField } from '../controls/TextField.tsx';
import { Legend } from './Legend.tsx';
import { RunProgress } from './RunProgress.tsx';
import { SettingNumber } from './SettingFields.tsx';

const PRESET_CHOICES = titled(THEME_NAMES);
const CUSTOM = { value: null, title: 'Custom' };
const VIEW_CHOICES = VIEWS.map((value) => ({ value, title: VIEW_NAMES[value] }));

export function DungeonToolbar() {
  const settings = useDungeon((state) => state.settings);
  const seed = useDungeon((state) => state.seed);
  const gridProblem = useDungeon((state) => state.problems.grid);
  const hasSelection = useEditor((state) => state.selection !== null);
  const view = useEditor((state) => state.view);
  const preset = presetOf(settings);
  useEffect(() => showPanelsOnFocus(), []);

  return (
    <>
      <Button kind="primary" className="generate" icon={Dices} onClick={generate}>
        {hasSelection ? 'Generate in selection' : 'Generate dungeon'}
      </Button>
      <div className="seed">
        <TextField
          label="Seed"
          placeholder="Random"
          value={seed}
          onChange={typeSeed}
          onEnter={generateFromSeed}
        />
      </div>
      <SelectField
        label="Preset"
        value={preset}
        choices={preset ? PRESET_CHOICES : [...PRESET_CHOICES, CUSTOM]}
        onChange={(next) => next && startFrom({ preset: next })}
      />
      <SettingNumber name="rows" />
      <SettingNumber name="cols" />
      <SelectField
        label="Grid"
        value={settings.grid}
        choices={titled(['square', 'hex'])}
        problem={gridProblem}
        onChange={(grid) => changeSettings({ grid })}
      />
      <div className="row toolbar-end">
        <LevelChoice />
        <SelectField
          label="Show"
          value={view}
          choices={VIEW_CHOICES}
          onChange={(next) => updateEditor({ view: next })}
        />
        <Legend />
        <Button icon={Link} onClick={() => void copyLink()}>
          Copy link
        </Button>
      </div>
      <RunProgress />
    </>
  );
}

function LevelChoice() {
  const game = useEditor((state) => state.committed);
  const levelId = useEditor((state) => state.levelId);
  if (game.levelOrder.length === 1) return null;
  return (
    <select
      className="level-choice"
      aria-label="Level in view"
      value={levelId}
      onChange={(event) => setFocus({ type: 'level', id: Number(event.target.value) })}
    >
      {levelsOf(game).map((level) => (
        <option key={level.id} value={level.id}>
          {levelLabel(level)}
        </option>
      ))}
    </select>
  );
}
