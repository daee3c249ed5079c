import { boxBetween, type Box, type Cell } from '../../grid/cell.ts';
import { gridOf, type Grid } from '../../grid/grid.ts';
import { boxRegion, type Region } from '../../grid/region.ts';
import { ellipseRegion, outlineRegion } from '../../grid/shapes.ts';
import { squared, straightened } from '../../grid/straighten.ts';
import { previewInstead } from '../changes.ts';
import { currentLevel } from '../store.ts';
import type { Tool } from '../tool.ts';
import { coatsOn, thinned } from './coats.ts';
import { coatsOverlay } from './preview.ts';
import { usePaint } from './settings.ts';
import { beginStroke } from './stroke.ts';
import { lineRegion } from './trail.ts';

type Shape = (from: Cell, to: Cell) => Region;

/** `tidy` says where the far end goes while Shift is held. */
function shapeTool(
  about: Pick<Tool, 'id' | 'title' | 'key' | 'hint'>,
  shape: Shape,
  tidy: (grid: Grid, from: Cell, to: Cell) => Cell,
): Tool {
  const coatsOf = (region: Region) => coatsOn(thinned(region), region);
  return {
    ...about,
    hover: ({ cell }) => ({
      overlay: coatsOverlay(coatsOn(shape(cell, cell), cell)),
    }),
    begin({ cell: start }) {
      const stroke = beginStroke(start);
      return {
        move({ cell, shift }) {
          const region = shape(
            start,
            shift ? tidy(gridOf(currentLevel().grid), start, cell) : cell,
          );
          previewInstead((draft) => stroke.lay(draft, coatsOf(region)));
          return { measure: `${region.width} × ${region.height}` };
        },
        finish: () => stroke.finish(),
      };
    },
  };
}

function filledOrHollow(filled: (grid: Grid, box: Box) => Region): Shape {
  return (from, to) => {
    const { outline, medium } = usePaint.getState();
    const grid = gridOf(currentLevel().grid);
    const region = filled(grid, boxBetween(from, to));
    return outline ? outlineRegion(grid, region, medium !== 'paint') : region;
  };
}

export const lineTool = shapeTool(
  {
    id: 'line',
    title: 'Line',
    key: 'L',
    hint: 'Drag from one end to the other. Shift keeps to rows, columns and diagonals.',
  },
  lineRegion,
  straightened,
);

export const rectangleTool = shapeTool(
  {
    id: 'rectangle',
    title: 'Rectangle',
    key: 'P',
    hint: 'Drag from corner to corner. Shift makes a square.',
  },
  filledOrHollow((_, box) => boxRegion(box)),
  squared,
);

export const ellipseTool = shapeTool(
  {
    id: 'ellipse',
    title: 'Ellipse',
    key: 'C',
    hint: 'Drag across the box that holds it. Shift makes a circle.',
  },
  filledOrHollow(ellipseRegion),
  squared,
);
