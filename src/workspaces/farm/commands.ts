import { change } from '../../editor/changes.ts';
import type { Command } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { closeDialog, showDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel, setFocus } from '../../editor/in-view.ts';
import { dismissAll } from '../../editor/notices.ts';
import { showPanel } from '../../editor/shell.ts';
import { setTool } from '../../editor/tools/gestures.ts';
import { fitLevel } from '../../editor/viewport/camera.ts';
import { harvestCrops, updateFarm } from '../../farm/edits.ts';
import { addMapLevel, addOpenGround } from '../../farm/maps/maps.ts';
import type { MapName } from '../../farm/maps/names.ts';
import { carryOutPlan } from '../../farm/report/built.ts';
import { deleteLevel } from '../../model/edits/levels.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { isIndoors } from './interiors.ts';
import { placeOnOpenGround, strokeTool } from './open-ground.ts';
import { canProve, placeBest, planner, proveBest } from './planning.ts';
import { currentSurvey, farmSettings } from './settings.ts';
import { isUntouchedStarter } from './starter.ts';

const BARE_SOIL = { height: 40, width: 50 };

/** Adds one of the game's maps, or bare soil, and takes the inventory along. */
export function addFarm(editor: Editor, map: MapName | null): void {
  const { committed } = editor.document.getState();
  const { levelId: left } = editor.viewport.getState();
  const inventory = currentLevel(editor).farm?.inventory ?? [];
  const id = change(editor, 'Add farm', (draft) => {
    const added = map
      ? addMapLevel(draft, map)
      : addOpenGround(draft, 'Bare soil', BARE_SOIL.height, BARE_SOIL.width);
    updateFarm(draft, added, { inventory });
    if (isUntouchedStarter(committed)) deleteLevel(draft, left);
    return added;
  });
  farmSettings(editor).setState({ mode: 'best' });
  closeDialog(editor);
  if (id === undefined) return;
  setFocus(editor, { type: 'level', id });
  fitLevel(editor);
}

export function setAllKept(editor: Editor, keep: boolean): void {
  change(editor, keep ? 'Keep all in place' : 'Free all to move', (draft) => {
    for (const { id, item } of currentSurvey(editor).pieces) {
      if (item.type === 'sprinkler') updateTilex(draft, id, { item: { ...item, keep } });
    }
  });
}

const isSquare = (editor: Editor) => currentLevel(editor).grid.kind === 'square';

const PRINT = getCommand('print');

export const FARM_COMMANDS = {
  place: {
    id: 'farm-place',
    title: 'Place sprinklers',
    group: 'Farm',
    keys: ['P'],
    context: true,
    available: (editor) =>
      isSquare(editor) && !isIndoors(editor) && !planner(editor).getState().running,
    run(editor) {
      const { mode } = farmSettings(editor).getState();
      dismissAll(editor);
      if (mode === 'stroke') return setTool(editor, strokeTool);
      showPanel(editor, 'plan');
      return mode === 'best' ? placeBest(editor) : placeOnOpenGround(editor, mode);
    },
  },
  prove: {
    id: 'farm-prove',
    title: 'Prove best',
    group: 'Farm',
    available: canProve,
    run: proveBest,
  },
  maps: {
    id: 'farm-maps',
    title: 'Choose a farm…',
    group: 'Farm',
    run: (editor) => showDialog(editor, 'farm-maps'),
  },
  sheet: {
    id: 'farm-sheet',
    title: 'Sheet for the game…',
    group: 'Farm',
    available: isSquare,
    run: (editor) => showDialog(editor, 'farm-sheet'),
  },
  print: {
    ...PRINT,
    run: (editor) => (isSquare(editor) ? showDialog(editor, 'farm-sheet') : PRINT.run(editor)),
  },
  harvest: {
    id: 'farm-harvest',
    title: 'Plan for after the harvest',
    group: 'Farm',
    available: isSquare,
    run(editor) {
      const { levelId } = editor.viewport.getState();
      change(editor, 'Harvest the crops', (draft) => {
        harvestCrops(draft, levelId);
        updateFarm(draft, levelId, { goal: 'soil' });
      });
    },
  },
  built: {
    id: 'farm-built',
    title: 'Mark the plan as built',
    group: 'Farm',
    available: isSquare,
    run(editor) {
      const survey = currentSurvey(editor);
      change(editor, 'Mark as built', (draft) => carryOutPlan(draft, survey));
    },
  },
} satisfies Record<string, Command>;
