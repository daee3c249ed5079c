import type { Point } from '../../grid/cell.ts';
import { distance } from '../../grid/vector.ts';
import { hitsItem, itemFrame, type ItemFrame } from '../../model/item-frame.ts';
import { setItemFrame } from '../../model/edits/item-frames.ts';
import { isCornered } from '../../model/edits/marker-corners.ts';
import { kindOf } from '../../model/item-kinds.ts';
import { getRoom } from '../../model/lookup.ts';
import type { Game, Tilex } from '../../model/records.ts';
import { formatNumber } from '../../model/words.ts';
import { previewInstead } from '../changes.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import { shownZoom } from '../viewport/camera.ts';
import type { Focus } from '../viewport/viewport.ts';
import { cornerGesture, cornerHandles, type CornerHandle } from './corners.ts';
import { movedFrame, onFrame, resizedFrame, turnedFrame } from './reframing.ts';
import type { Gesture, Pointer } from './tool.ts';

interface FrameHandle {
  readonly action: 'move' | 'resize' | 'turn';
  /** The side or corner that it stands on, each of x and y being -1, 0 or 1. */
  readonly side: Point;
  readonly at: Point;
}

export type Handle = FrameHandle | CornerHandle;

export const isOnFrame = (handle: Handle): handle is FrameHandle => 'side' in handle;

/** These are in CSS pixels. */
const CORNER_CLEARANCE = 14;
const KNOB_GAP = 26;
const REACH = { mouse: 9, finger: 20, overItem: 5 };
/** A side that is shorter than this has no room for a handle between its corners. */
const SHORTEST_SIDE = 36;
const MAGNET = 6;
const CLICK_SLACK = 3;

const SIDES = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
const STEP_NAMES = { move: 'Move', resize: 'Resize', turn: 'Turn' };

/** The chosen item, if it is of a kind that is shown in a frame instead of by its cells. */
export function framedItem(game: Game, focus: Focus): Tilex | null {
  const tilex = focus.type === 'tilex' ? game.tilexes.records[focus.id] : null;
  return tilex?.item && tilex.pattern === null && kindOf(tilex.item).free ? tilex : null;
}

/** The frame that is shown round an item. It stands clear of the handles on a marker's corners. */
export function shownFrame(game: Game, tilex: Tilex, zoom: number): ItemFrame {
  const frame = itemFrame(game, tilex);
  const more = isCornered(tilex) ? (2 * CORNER_CLEARANCE) / zoom : 0;
  return { ...frame, width: frame.width + more, height: frame.height + more };
}

/** The handles round a framed item. One that is locked or hidden has none. */
export function handlesOf(game: Game, tilex: Tilex, zoom: number): Handle[] {
  const room = getRoom(game, tilex.room);
  if (!tilex.item || tilex.hidden || room.locked || room.hidden) return [];
  const frame = shownFrame(game, tilex, zoom);
  const { width, height } = itemFrame(game, tilex);
  const isFlat = isCornered(tilex) && width * height === 0;
  const resizes = isFlat ? 'never' : kindOf(tilex.item).resizes(tilex.item);
  const hasHandle = ({ x, y }: Point) => {
    if (x !== 0 && y !== 0) return resizes !== 'never';
    const length = x === 0 ? frame.width : frame.height;
    return resizes === 'freely' && x !== y && length * zoom >= SHORTEST_SIDE;
  };
  const handle = (action: FrameHandle['action'], side: Point, gap = 0): Handle => ({
    action,
    side,
    at: onFrame(frame, side, gap / zoom),
  });
  return [
    ...(isCornered(tilex) ? cornerHandles(game, tilex, zoom) : []),
    ...SIDES.filter(hasHandle).map((side) => handle('resize', side)),
    handle('turn', { x: 0, y: -1 }, KNOB_GAP),
    handle('move', { x: 0, y: 1 }, KNOB_GAP),
  ];
}

interface Grip {
  readonly tilex: Tilex;
  readonly frame: ItemFrame;
  readonly handle: Handle;
}

/** The handle nearest to the pointer. Over a small item they give way, so that it can be dragged. */
export function gripAt(editor: Editor, { point, finger }: Pointer): Grip | null {
  const { game } = editor.document.getState();
  const { focus, selection } = editor.viewport.getState();
  const tilex = selection ? null : framedItem(game, focus);
  if (!tilex) return null;
  const zoom = shownZoom(editor.viewport.camera.getState());
  const frame = itemFrame(game, tilex);
  const isSmall = Math.min(frame.width, frame.height) * zoom < 4 * REACH.finger;
  const givesWay = isSmall && hitsItem(game, tilex, point);
  const reach = REACH[givesWay ? 'overItem' : finger ? 'finger' : 'mouse'] / zoom;
  const [handle] = handlesOf(game, tilex, zoom)
    .filter(({ at }) => distance(at, point) <= reach)
    .toSorted((a, b) => distance(a.at, point) - distance(b.at, point));
  return handle ? { tilex, frame, handle } : null;
}

export function cursorOf({ frame, handle }: Grip): string {
  if (!isOnFrame(handle)) return handle.action === 'add' ? 'copy' : 'pointer';
  const { action, side } = handle;
  if (action !== 'resize') return action === 'move' ? 'move' : 'grab';
  const degrees = (Math.atan2(side.y, side.x) * 180) / Math.PI + frame.turn + 720;
  return RESIZE_CURSORS[Math.round(degrees / 45) % 4]!;
}

/** Drags a handle. It is drawn to round sizes, angles and places, unless Ctrl is held. */
export function gripGesture(editor: Editor, grip: Grip, press: Pointer): Gesture {
  const { tilex, frame, handle } = grip;
  if (!isOnFrame(handle)) return cornerGesture(editor, handle, press);
  const { grid } = currentPlan(editor);
  const evenly = kindOf(tilex.item!).resizes(tilex.item!) === 'evenly';
  let hasStrayed = false;
  return {
    label: STEP_NAMES[handle.action],
    move({ point, shift, mod }) {
      const pixel = 1 / shownZoom(editor.viewport.camera.getState());
      hasStrayed ||= distance(point, press.point) > CLICK_SLACK * pixel;
      if (!hasStrayed) return { cursor: cursorOf(grip) };
      const drag = {
        from: press.point,
        to: point,
        strict: shift,
        magnet: mod ? 0 : MAGNET * pixel,
      };
      const next = {
        move: () => movedFrame(frame, drag, grid),
        turn: () => turnedFrame(frame, drag),
        resize: () => resizedFrame(frame, { ...drag, strict: shift || evenly }, handle.side),
      }[handle.action]();
      previewInstead(editor, (draft) => setItemFrame(draft, tilex.id, next));
      return { cursor: cursorOf(grip), measure: describe(handle, next) };
    },
  };
}

function describe({ action }: Handle, { width, height, turn }: ItemFrame): string {
  const cells = (length: number) => formatNumber(Math.round(length * 100) / 100);
  return action === 'turn' ? `${Math.round(turn)}°` : `${cells(width)} × ${cells(height)}`;
}
