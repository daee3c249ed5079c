import { middleCell, type Cell } from '../../grid/cell.ts';
import { moveRegion, shiftMotion } from '../../grid/motion.ts';
import { placePattern, type Region } from '../../grid/region.ts';
import { previewInstead } from '../changes.ts';
import { currentPlan } from '../plans.ts';
import type { Tool } from '../tool.ts';
import { usePaint } from './settings.ts';
import { beginStroke, paintOverlay } from './stroke.ts';

function stampAt(cell: Cell): Region {
  const shape = placePattern(usePaint.getState().stamp, { row: 0, col: 0 });
  return moveRegion(shape, shiftMotion(currentPlan().grid, middleCell(shape), cell));
}

export const stampTool: Tool = {
  id: 'stamp',
  title: 'Stamp',
  key: 'T',
  hint: 'Click to lay the chosen pattern.',
  hover: ({ cell }) => ({ overlay: paintOverlay(stampAt(cell)) }),
  begin({ cell: start }) {
    const stroke = beginStroke(start);
    return {
      move: ({ cell }) => previewInstead((draft) => stroke.lay(draft, stampAt(cell))),
      finish: () => stroke.finish(),
    };
  },
};
