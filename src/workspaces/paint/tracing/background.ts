import { change, previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { editorStore } from '../../../editor/per-editor.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { linesOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import type { Point, Rect } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { rectRound } from '../../../grid/rect.ts';
import { distance } from '../../../grid/vector.ts';
import { fitUnderlay, setUnderlay } from '../../../model/edits/underlays.ts';
import type { Picture } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { UNDERLAY_OPACITY, type Underlay } from '../../../model/underlay.ts';
import { counted } from '../../../model/words.ts';
import { paintSettings } from '../settings.ts';
import { rectangleTool } from '../tools/shapes.ts';
import {
  alignedToHexes,
  alignedToSquares,
  squaresDown,
  statedCellsAcross,
  withCellsAcross,
} from './alignment.ts';

/** How many of the picture's cells a drag of the Align tool spans. */
export const alignSettings = editorStore(() => ({ cells: 3 }));

/** Shorter drags are slips, in map units. */
const LEAST_DRAG = 0.25;

/** Lays a picture under the Level in view, and takes up what is needed to trace it. */
export function layBackground(editor: Editor, picture: Picture): void {
  const level = currentLevel(editor);
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  const rect = withCellsAcross(
    gridOf(level.grid),
    whole,
    statedCellsAcross(picture) ?? level.width,
  );
  const settings = { opacity: UNDERLAY_OPACITY.start, hidden: false, shared: 'none' } as const;
  change(editor, 'Use as background', (draft) =>
    fitUnderlay(draft, level.id, { picture: picture.fileName, ...rect, ...settings }),
  );
  paintSettings(editor).setState({ paintMode: 'room' });
  setTool(editor, rectangleTool);
}

export function placeBackground(editor: Editor, rect: Rect): void {
  const { id, underlay } = currentLevel(editor);
  change(editor, 'Align background', (draft) => fitUnderlay(draft, id, { ...underlay!, ...rect }));
}

export function changeBackground(editor: Editor, fields: Partial<Underlay>): void {
  const { id, underlay } = currentLevel(editor);
  const merge = 'opacity' in fields ? { merge: `background ${id}` } : {};
  change(
    editor,
    'Change background',
    (draft) => setUnderlay(draft, id, { ...underlay!, ...fields }),
    merge,
  );
}

export function removeBackground(editor: Editor): void {
  change(editor, 'Remove background', (draft) => setUnderlay(draft, currentLevel(editor).id, null));
}

/** The squares that a drag stands for, to be laid on those of the picture. */
function squaresOverlay(from: Point, to: Point, across: number): Overlay {
  const box = rectRound([from, to]);
  const { x, y, width, height } = box;
  const down = Math.max(1, Math.min(squaresDown(box, across) || 1, 10 * across));
  const shares = (count: number) => Array.from({ length: count + 1 }, (_, at) => at / count);
  return linesOverlay([
    ...shares(across).map((share) =>
      [y, y + height].map((end) => ({ x: x + share * width, y: end })),
    ),
    ...shares(down).map((share) =>
      [x, x + width].map((end) => ({ x: end, y: y + share * height })),
    ),
  ]);
}

export function alignHint(editor: Editor): string {
  const { cells } = alignSettings(editor).getState();
  return currentLevel(editor).grid.kind === 'hex'
    ? `Drag from the middle of one of the picture’s hexes to the middle of another, ${counted(cells, 'step')} away in a straight line.`
    : `Drag from corner to corner over ${cells} × ${cells} of the picture’s own squares.`;
}

export const alignTool: Tool = {
  id: 'align-background',
  title: 'Align background',
  hint: alignHint,
  hover: () => ({ cursor: 'crosshair' }),
  begin(editor, { point: from }) {
    const { id, underlay, grid: spec } = currentLevel(editor);
    if (!underlay) throw new Refusal('This level has no background to align.');
    const { cells } = alignSettings(editor).getState();
    const isHex = spec.kind === 'hex';
    return {
      move: ({ point }) => ({
        cursor: 'crosshair',
        overlay: isHex ? linesOverlay([[from, point]]) : squaresOverlay(from, point, cells),
        measure: isHex ? counted(cells, 'step') : `${counted(cells, 'square')} across`,
      }),
      finish({ point }) {
        if ((isHex ? distance(from, point) : Math.abs(point.x - from.x)) < LEAST_DRAG) {
          throw new Refusal('That drag was too short to measure. Zoom in, or span more cells.');
        }
        const align = isHex ? alignedToHexes : alignedToSquares;
        const rect = align(gridOf(spec), underlay, from, point, cells);
        previewInstead(editor, (draft) => fitUnderlay(draft, id, { ...underlay, ...rect }));
        // Changing tools cancels the gesture, so it waits until this one is a step.
        queueMicrotask(() => setTool(editor, rectangleTool));
      },
    };
  },
};
