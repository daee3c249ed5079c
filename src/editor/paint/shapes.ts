import { boxBetween, type Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, type Region } from '../../grid/region.ts';
import { ellipseRegion } from '../../grid/shapes.ts';
import { previewInstead } from '../changes.ts';
import { currentPlan } from '../plans.ts';
import type { Tool } from '../tool.ts';
import { beginStroke, paintOverlay } from './stroke.ts';
import { lineRegion } from './trail.ts';

function shapeTool(
  about: Pick<Tool, 'id' | 'title' | 'key' | 'hint'>,
  shape: (from: Cell, to: Cell) => Region,
): Tool {
  return {
    ...about,
    hover: ({ cell }) => ({ overlay: paintOverlay(cellRegion(cell)) }),
    begin({ cell: start }) {
      const stroke = beginStroke(start);
      return {
        move({ cell }) {
          const region = shape(start, cell);
          previewInstead((draft) => stroke.lay(draft, region));
          return { measure: `${region.width} × ${region.height}` };
        },
        finish: () => stroke.finish(),
      };
    },
  };
}

export const lineTool = shapeTool(
  { id: 'line', title: 'Line', key: 'L', hint: 'Drag from one end to the other.' },
  lineRegion,
);

export const rectangleTool = shapeTool(
  { id: 'rectangle', title: 'Rectangle', key: 'P', hint: 'Drag from corner to corner.' },
  (from, to) => boxRegion(boxBetween(from, to)),
);

export const ellipseTool = shapeTool(
  { id: 'ellipse', title: 'Ellipse', key: 'C', hint: 'Drag across the box that holds it.' },
  (from, to) => ellipseRegion(currentPlan().grid, boxBetween(from, to)),
);
