import { previewInstead } from '../../../editor/changes.ts';
import type { Command } from '../../../editor/commands/command.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { editorStore, watch } from '../../../editor/per-editor.ts';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import type { Feedback, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { linesOverlay, stacked } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { nearestCorner } from '../../../grid/edge-path.ts';
import { gridOf } from '../../../grid/grid.ts';
import { isEmptyRegion, regionCells } from '../../../grid/region.ts';
import { squared } from '../../../grid/straighten.ts';
import {
  diamondRegion,
  hexagonRegion,
  octagonRegion,
  polygonRegion,
} from '../../../grid/true-shapes.ts';
import { distance } from '../../../grid/vector.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import { paintSettings } from '../settings.ts';
import { filledOrHollow, hollowed, paintFor, shapeTool } from './shapes.ts';
import { beginStroke } from './stroke.ts';

const ABOUT = { id: 'polygon', title: 'Polygon', key: 'Shift+P' } as const;
/** Half the width of the mark on a corner, in map units. */
const KNOB = 0.12;

const regular = shapeTool(
  { ...ABOUT, hint: 'Drag across the box that holds it. Shift makes it as tall as it is wide.' },
  filledOrHollow((grid, box, editor) => {
    if (grid.kind === 'hex') return hexagonRegion(grid, box);
    const isDiamond = paintSettings(editor).getState().polygon === 'diamond';
    return isDiamond ? diamondRegion(grid, box) : octagonRegion(box);
  }),
  squared,
  () => 'angled',
);

/** The corners of a free polygon so far. Another tool, Level or game starts afresh. */
const unfinished = editorStore(
  () => ({ corners: [] as readonly Point[] }),
  (editor, store) => {
    const forget = () => store.setState({ corners: [] });
    const { document, viewport, tools } = editor;
    watch(editor, () => [document.getState().gameId, viewport.getState().levelId], forget);
    tools.subscribe((now, before) => now.tool !== before.tool && forget());
    paintSettings(editor).subscribe((now, before) => now.polygon !== before.polygon && forget());
  },
);

const isSame = (a: Point | undefined, b: Point) => a !== undefined && distance(a, b) < 1e-6;
const cornerAt = (editor: Editor, { point }: Pointer) =>
  nearestCorner(gridOf(currentLevel(editor).grid), point);

function sketch(corners: readonly Point[], next: Point): Feedback {
  const knob = ({ x, y }: Point) => [
    { x: x - KNOB, y },
    { x, y: y - KNOB },
    { x: x + KNOB, y },
    { x, y: y + KNOB },
    { x: x - KNOB, y },
  ];
  const [first = next] = corners;
  return {
    overlay: stacked([
      linesOverlay([[...corners, next]], 'wall'),
      linesOverlay([[next, first]], 'dashed'),
      linesOverlay([knob(first), knob(next)], 'thin'),
    ]),
    measure: corners.length > 0 ? counted(corners.length, 'corner') : undefined,
  };
}

function layPolygon(editor: Editor, corners: readonly Point[]): void {
  const grid = gridOf(currentLevel(editor).grid);
  const region = polygonRegion(grid, corners);
  if (isEmptyRegion(region)) throw new Refusal('That polygon is too thin to hold a cell.');
  const start = regionCells(region).reduce((best, cell) =>
    distance(grid.centre(cell), corners[0]!) < distance(grid.centre(best), corners[0]!)
      ? cell
      : best,
  );
  const stroke = beginStroke(editor, start);
  const painted = paintFor(editor, hollowed(editor, region));
  previewInstead(editor, (draft) => stroke.lay(draft, painted, 'angled'));
  stroke.finish();
}

const free: Tool = {
  ...ABOUT,
  hint: 'Click each corner, and then the first or the last one again to finish.',
  hover: (editor, pointer) =>
    sketch(unfinished(editor).getState().corners, cornerAt(editor, pointer)),
  begin(editor, press) {
    const store = unfinished(editor);
    const earlier = store.getState().corners;
    // Dragging out the first side places both its ends.
    const corners = earlier.length > 0 ? earlier : [cornerAt(editor, press)];
    return {
      move: (pointer) => sketch(corners, cornerAt(editor, pointer)),
      finish(pointer) {
        const next = cornerAt(editor, pointer);
        const isAgain = isSame(corners[0], next) || isSame(corners.at(-1), next);
        if (!isAgain) return store.setState({ corners: [...corners, next] });
        store.setState({ corners: corners.length < 3 ? corners : [] });
        if (corners.length >= 3) layPolygon(editor, corners);
      },
    };
  },
};

const inUse = (editor: Editor) =>
  paintSettings(editor).getState().polygon === 'free' ? free : regular;

export const polygonTool: Tool = {
  ...ABOUT,
  hint(editor) {
    const { hint } = inUse(editor);
    return typeof hint === 'string' ? hint : hint(editor);
  },
  hover: (editor, pointer) => inUse(editor).hover?.(editor, pointer),
  begin: (editor, pointer) => inUse(editor).begin(editor, pointer),
};

export const CANCEL_POLYGON: Command = {
  id: 'cancel-polygon',
  title: 'Cancel the polygon',
  group: 'Tools',
  keys: ['Escape'],
  available: (editor) => unfinished(editor).getState().corners.length > 0,
  run(editor) {
    unfinished(editor).setState({ corners: [] });
    refreshHover(editor);
  },
};
