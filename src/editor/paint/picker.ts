import { getRoom, mainTilex } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { cellOverlay } from '../overlays.ts';
import { currentPlan } from '../plans.ts';
import { setFocus } from '../store.ts';
import type { Tool } from '../tool.ts';
import { choosePaint, usePaint } from './settings.ts';

export const pickerTool: Tool = {
  id: 'picker',
  title: 'Picker',
  key: 'I',
  hint: 'Click to take up a paint, and to make its room the active one.',
  hover: ({ cell }) => ({ overlay: cellOverlay(cell) }),
  begin({ cell }) {
    const plan = currentPlan();
    const tilex = plan.tilexesAt(cell).findLast(({ item }) => !item);
    if (!tilex) throw new Refusal('There is no paint here to pick.');
    const room = getRoom(plan.game, tilex.room);
    if (room.kind !== 'area' && mainTilex(plan.game, room) === tilex && !tilex.color) {
      usePaint.setState({ medium: room.kind });
    } else choosePaint(tilex);
    setFocus({ type: 'room', id: room.id });
  },
};
