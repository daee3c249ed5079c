import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { boxBetween, type Box, type Cell } from '../../../grid/cell.ts';
import { gridOf, type Grid } from '../../../grid/grid.ts';
import { boxRegion, type Region } from '../../../grid/region.ts';
import { ellipseRegion, outlineRegion } from '../../../grid/shapes.ts';
import { squared, straightened } from '../../../grid/straighten.ts';
import { bandRegion, ovalRegion } from '../../../grid/true-shapes.ts';
import type { WallStyle } from '../../../model/records.ts';
import { paintSettings } from '../settings.ts';
import { terrainInHand } from '../terrain/in-hand.ts';
import { lineRegion } from './brush.ts';
import { applyTextureAndDensity, paintOn } from './painted-regions.ts';
import { paintOverlay } from './preview.ts';
import { beginStroke } from './stroke.ts';

type Shape = (editor: Editor, from: Cell, to: Cell) => Region;

export const paintFor = (editor: Editor, region: Region) =>
  paintOn(editor, applyTextureAndDensity(editor, region), region);

const laysFloor = (editor: Editor) => paintSettings(editor).getState().paintMode !== 'paint';

/** `tidy` says where the far end goes while Shift is held, and `walls` what a floor is walled with. */
export function shapeTool(
  about: Pick<Tool, 'id' | 'title' | 'key' | 'hint'>,
  shape: Shape,
  tidy: (grid: Grid, from: Cell, to: Cell) => Cell,
  walls?: (from: Cell, to: Cell) => WallStyle | undefined,
): Tool {
  return {
    ...about,
    hover: (editor, { cell }) => ({
      overlay: paintOverlay(editor, paintOn(editor, shape(editor, cell, cell), cell)),
    }),
    begin(editor, { cell: start }) {
      const stroke = beginStroke(editor, start);
      return {
        move({ cell, shift }) {
          const end = shift ? tidy(gridOf(currentLevel(editor).grid), start, cell) : cell;
          const region = shape(editor, start, end);
          previewInstead(editor, (draft) =>
            stroke.lay(draft, paintFor(editor, region), walls?.(start, end)),
          );
          return { ...stroke.feedback?.(), measure: `${region.width} × ${region.height}` };
        },
        finish: () => stroke.finish(),
      };
    },
  };
}

/** A shape's rim alone, if that is what the user chose. */
export function hollowed(editor: Editor, region: Region): Region {
  if (!paintSettings(editor).getState().outline) return region;
  const isJoined = laysFloor(editor) || terrainInHand(editor) !== null;
  return outlineRegion(gridOf(currentLevel(editor).grid), region, isJoined);
}

export function filledOrHollow(filled: (grid: Grid, box: Box, editor: Editor) => Region): Shape {
  return (editor, from, to) =>
    hollowed(editor, filled(gridOf(currentLevel(editor).grid), boxBetween(from, to), editor));
}

const isSlanted = (from: Cell, to: Cell) => from.row !== to.row && from.col !== to.col;

/** Floor at a slant is a band of even width, so that both its walls can be straight. */
const line: Shape = (editor, from, to) =>
  laysFloor(editor) && isSlanted(from, to)
    ? bandRegion(gridOf(currentLevel(editor).grid), from, to, paintSettings(editor).getState().size)
    : lineRegion(editor, from, to);

export const lineTool = shapeTool(
  {
    id: 'line',
    title: 'Line',
    key: 'L',
    hint: 'Drag from one end to the other. Shift keeps to rows, columns and diagonals.',
  },
  line,
  straightened,
  (from, to) => (isSlanted(from, to) ? 'angled' : undefined),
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
  // Paint is seen cell by cell, so its ellipse is the one that looks roundest in steps.
  filledOrHollow((grid, box, editor) =>
    (laysFloor(editor) ? ovalRegion : ellipseRegion)(grid, box),
  ),
  squared,
  () => 'round',
);
