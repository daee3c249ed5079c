import { harvestCrops, markAsBuilt, removePieces, updateFarm } from '../../farm/edits.ts';
import { addMapLevel, addOpenGround } from '../../farm/maps/maps.ts';
import type { MapName } from '../../farm/maps/names.ts';
import { thingsToClear } from '../../farm/report/changes.ts';
import { regionFromCells } from '../../grid/region.ts';
import { deleteLevel } from '../../model/edits/levels.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { fitLevel } from '../camera.ts';
import { change } from '../changes.ts';
import type { Command } from '../commands/command.ts';
import { showPanel } from '../display.ts';
import { setTool } from '../gestures.ts';
import { currentLevel, setFocus, useEditor } from '../store.ts';
import { placeOnOpenGround, strokeTool } from './open-ground.ts';
import { canProve, placeBest, proveBest, usePlanning } from './planning.ts';
import { currentSurvey, useFarm } from './settings.ts';
import { isUntouchedStarter } from './starter.ts';

const BARE_SOIL = { height: 40, width: 50 };

/** Adds one of the game's maps, or bare soil, and takes the inventory along. */
export function addFarm(map: MapName | null): void {
  const { committed, levelId: left } = useEditor.getState();
  const inventory = currentLevel().farm?.inventory ?? [];
  const id = change('Add farm', (draft) => {
    const added = map
      ? addMapLevel(draft, map)
      : addOpenGround(draft, 'Bare soil', BARE_SOIL.height, BARE_SOIL.width);
    updateFarm(draft, added, { inventory });
    if (isUntouchedStarter(committed)) deleteLevel(draft, left);
    return added;
  });
  useFarm.setState({ dialog: null, mode: 'best' });
  if (id === undefined) return;
  setFocus({ type: 'level', id });
  fitLevel();
}

export function setAllKept(keep: boolean): void {
  change(keep ? 'Keep all in place' : 'Free all to move', (draft) => {
    for (const { id, item } of currentSurvey().pieces) {
      if (item.type === 'sprinkler') updateTilex(draft, id, { item: { ...item, keep } });
    }
  });
}

const isSquare = () => currentLevel().grid.kind === 'square';

export const FARM_COMMANDS = {
  place: {
    id: 'farm-place',
    title: 'Place sprinklers',
    group: 'Farm',
    keys: ['P'],
    context: true,
    available: () => isSquare() && !usePlanning.getState().running,
    run() {
      const { mode } = useFarm.getState();
      if (mode === 'stroke') return setTool(strokeTool);
      showPanel('plan');
      return mode === 'best' ? placeBest() : placeOnOpenGround(mode);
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
    run: () => useFarm.setState({ dialog: 'maps' }),
  },
  sheet: {
    id: 'farm-sheet',
    title: 'Sheet for the game…',
    group: 'Farm',
    available: isSquare,
    run: () => useFarm.setState({ dialog: 'sheet' }),
  },
  harvest: {
    id: 'farm-harvest',
    title: 'Plan for after the harvest',
    group: 'Farm',
    available: isSquare,
    run() {
      const { levelId } = useEditor.getState();
      change('Harvest the crops', (draft) => {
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
    run() {
      const survey = currentSurvey();
      const cleared = thingsToClear(survey);
      const items = new Set(cleared.map(({ item }) => item));
      change('Mark as built', (draft) => {
        removePieces(draft, survey.level.id, regionFromCells(cleared), ({ item }) =>
          items.has(item),
        );
        for (const { id, item } of survey.pieces) {
          if (item.type === 'scarecrow') updateTilex(draft, id, { item: { ...item, keep: true } });
        }
        markAsBuilt(draft, survey.level.id);
      });
    },
  },
} satisfies Record<string, Command>;
