import { previewInstead } from '../../../editor/changes.ts';
import type { Command } from '../../../editor/commands/command.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { editorStore, watch } from '../../../editor/per-editor.ts';
import { cornerAt } from '../../../editor/tools/corners.ts';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import { framedItem } from '../../../editor/tools/handles.ts';
import type { Feedback, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { shownZoom } from '../../../editor/viewport/camera.ts';
import { linesOverlay, stacked } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { distance } from '../../../grid/vector.ts';
import { markerThrough } from '../../../model/edits/marker-corners.ts';
import type { ItemOf } from '../../../model/items.ts';
import { getLevel, levelTilexes } from '../../../model/lookup.ts';
import { FEWEST_CORNERS, hasCorners } from '../../../model/marker-shapes.ts';
import type { Tilex } from '../../../model/records.ts';
import { counted, numberedName } from '../../../model/words.ts';
import { footprint, inspect, itemTool, place } from './items.ts';

type Marker = ItemOf<'marker'>;

interface MarkerSettings {
  /** With `rectangle`, a click makes a point. */
  readonly shape: Exclude<Marker['shape'], 'point'>;
  readonly className: string;
  /** Of the polygon or polyline that is being drawn. */
  readonly corners: readonly Point[];
}

function chosenClass({ document, viewport }: Editor): string | undefined {
  const item = framedItem(document.getState().committed, viewport.getState().focus)?.item;
  return item?.type === 'marker' ? item.className : undefined;
}

/** The class follows the marker that was last placed, chosen or given one. */
export const markerSettings = editorStore<MarkerSettings>(
  (editor) => ({ shape: 'rectangle', className: chosenClass(editor) ?? '', corners: [] }),
  (editor, store) => {
    const { document, viewport, tools } = editor;
    const forget = () => store.setState({ corners: [] });
    const follow = () =>
      store.setState(({ className }) => ({ className: chosenClass(editor) ?? className }));
    watch(editor, () => chosenClass(editor), follow);
    watch(editor, () => [document.getState().gameId, viewport.getState().levelId], forget);
    tools.subscribe((now, before) => now.tool !== before.tool && forget());
    store.subscribe((now, before) => now.shape !== before.shape && forget());
  },
);

const ABOUT = { id: 'marker', title: 'Marker', key: 'K' } as const;
const NAMES = {
  point: 'Point',
  rectangle: 'Zone',
  ellipse: 'Zone',
  polygon: 'Zone',
  polyline: 'Path',
};

const HINTS = {
  rectangle: 'Click for a point, or drag for a rectangle: a spawn point, a trigger, a collision.',
  ellipse: 'Drag across the cells that hold the ellipse.',
  polygon: 'Click each corner, and then the first or the last one again to finish.',
  polyline: 'Click each corner, and then the last one again to finish.',
};

/** A press this many CSS pixels from a corner is on it. */
const REACH = { mouse: 7, finger: 18 };

function nextMarker(editor: Editor, shape: Marker['shape']) {
  const { committed } = editor.document.getState();
  const level = getLevel(committed, editor.viewport.getState().levelId);
  const names = levelTilexes(committed, level).map((tilex) => tilex.name);
  const { className } = markerSettings(editor).getState();
  const item: Marker = { type: 'marker', shape, className, points: [] };
  return { name: numberedName(NAMES[shape], names), item };
}

const boxed = itemTool({
  ...ABOUT,
  hint: HINTS.rectangle,
  make(editor, box) {
    const { shape } = markerSettings(editor).getState();
    const isPoint = shape === 'rectangle' && box.height * box.width === 1;
    return { ...box, ...nextMarker(editor, isPoint ? 'point' : shape) };
  },
  placed: inspect,
});

function reachOf(editor: Editor, { finger }: Pointer): number {
  return REACH[finger ? 'finger' : 'mouse'] / shownZoom(editor.viewport.camera.getState());
}

/** The corner that a pointer would add, or else the one already there that would end the shape. */
function nextCorner(editor: Editor, corners: readonly Point[], pointer: Pointer): Point {
  const isPolygon = markerSettings(editor).getState().shape === 'polygon';
  const next = cornerAt(editor, pointer, corners.at(-1));
  const isUnder = (end: Point) =>
    Math.min(distance(end, next), distance(end, pointer.point)) <= reachOf(editor, pointer);
  return [...corners.slice(-1), ...corners.slice(0, isPolygon ? 1 : 0)].find(isUnder) ?? next;
}

function sketch(editor: Editor, corners: readonly Point[], pointer: Pointer): Feedback {
  const next = nextCorner(editor, corners, pointer);
  const half = 4 / shownZoom(editor.viewport.camera.getState());
  const knob = ({ x, y }: Point) => [
    { x: x - half, y },
    { x, y: y - half },
    { x: x + half, y },
    { x, y: y + half },
    { x: x - half, y },
  ];
  const closes = markerSettings(editor).getState().shape === 'polygon' && corners.length > 1;
  return {
    overlay: stacked([
      linesOverlay([[...corners, next], ...[...corners, next].map(knob)]),
      linesOverlay(closes ? [[next, corners[0]!]] : [], 'dashed'),
    ]),
    measure: corners.length > 0 ? counted(corners.length, 'corner') : undefined,
  };
}

const cornered: Pick<Tool, 'hover' | 'begin'> = {
  hover: (editor, pointer) => sketch(editor, markerSettings(editor).getState().corners, pointer),
  begin(editor, press) {
    const store = markerSettings(editor);
    const { shape, corners: earlier } = store.getState();
    if (!hasCorners(shape)) return;
    if (earlier.length === 0) footprint(editor, press.cell, press.cell);
    // Dragging out the first side places both its ends.
    const corners = earlier.length > 0 ? earlier : [cornerAt(editor, press)];
    return {
      move: (pointer) => sketch(editor, corners, pointer),
      finish(pointer) {
        const next = nextCorner(editor, corners, pointer);
        if (!corners.includes(next)) return store.setState({ corners: [...corners, next] });
        if (corners.length < FEWEST_CORNERS[shape]) return store.setState({ corners });
        const { name, item } = nextMarker(editor, shape);
        const fields = { name, ...markerThrough(currentLevel(editor), item, corners) };
        store.setState({ corners: [] });
        let tilex!: Tilex;
        previewInstead(editor, (draft) => (tilex = place(editor, draft, fields)));
        inspect(editor, tilex);
      },
    };
  },
};

const inUse = (editor: Editor) =>
  hasCorners(markerSettings(editor).getState().shape) ? cornered : boxed;

export const markerTool: Tool = {
  ...ABOUT,
  hint: (editor) => HINTS[markerSettings(editor).getState().shape],
  hover: (editor, pointer) => inUse(editor).hover?.(editor, pointer),
  begin: (editor, pointer) => inUse(editor).begin(editor, pointer),
};

function cornerCommand(id: string, title: string, keys: string[], kept: number): Command {
  return {
    id,
    title,
    group: 'Tools',
    keys,
    available: (editor) => markerSettings(editor).getState().corners.length > 0,
    run(editor) {
      markerSettings(editor).setState(({ corners }) => ({ corners: corners.slice(0, kept) }));
      refreshHover(editor);
    },
  };
}

export const MARKER_COMMANDS: readonly Command[] = [
  cornerCommand('cancel-marker', 'Cancel the marker', ['Escape'], 0),
  cornerCommand(
    'remove-corner',
    'Take back the last corner',
    ['Backspace', 'Delete', '$mod+Z'],
    -1,
  ),
];
