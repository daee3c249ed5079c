import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { boxBetween, type Box, type Cell } from '../../../grid/cell.ts';
import { gridOf, type Grid } from '../../../grid/grid.ts';
import { boxRegion, type Region } from '../../../grid/region.ts';
import { ellipseRegion, outlineRegion } from '../../../grid/shapes.ts';
import { squared, straightened } from '../../../grid/straighten.ts';
import { paintSettings } from '../settings.ts';
import { lineRegion } from './brush.ts';
import { applyTextureAndDensity, paintOn } from './painted-regions.ts';
import { paintOverlay } from './preview.ts';
import { beginStroke } from './stroke.ts';

type Shape = (editor: Editor, from: Cell, to: Cell) => Region;

/** `tidy` says where the far end goes while Shift is held. */
function shapeTool(
  about: Pick<Tool, 'id' | 'title' | 'key' | 'hint'>,
  shape: Shape,
  tidy: (grid: Grid, from: Cell, to: Cell) => Cell,
): Tool {
  const paintFor = (editor: Editor, region: Region) =>
    paintOn(editor, applyTextureAndDensity(editor, region), region);
  return {
    ...about,
    hover: (editor, { cell }) => ({
      overlay: paintOverlay(editor, paintOn(editor, shape(editor, cell, cell), cell)),
    }),
    begin(editor, { cell: start }) {
      const stroke = beginStroke(editor, start);
      return {
        move({ cell, shift }) {
          const region = shape(
            editor,
            start,
            shift ? tidy(gridOf(currentLevel(editor).grid), start, cell) : cell,
          );
          previewInstead(editor, (draft) => stroke.lay(draft, paintFor(editor, region)));
          return { measure: `${region.width} × ${region.height}` };
        },
        finish: () => stroke.finish(),
      };
    },
  };
}

function filledOrHollow(filled: (grid: Grid, box: Box) => Region): Shape {
  return (editor, from, to) => {
    const { outline, paintMode } = paintSettings(editor).getState();
    const grid = gridOf(currentLevel(editor).grid);
    const region = filled(grid, boxBetween(from, to));
    return outline ? outlineRegion(grid, region, paintMode !== 'paint') : region;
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
