import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import {
  cancelGesture,
  isGestureRunning,
  movePointer,
  pressPointer,
  releasePointer,
} from '../../editor/tools/gestures.ts';
import { handTool } from '../../editor/tools/hand.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { panBy, toMap, zoomBy } from '../../editor/viewport/camera.ts';
import type { Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { distance } from '../../grid/vector.ts';
import { isTyping } from '../shell/keys.ts';
import { listenToLongPress } from './long-press.ts';
import { SCROLL_GAP, wheelTurner } from './wheel.ts';

const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;
/** A finger that strays fewer pixels than this is tapping. */
const TAP_SLACK = 8;

export function pointerAt(editor: Editor, point: Point, keys: MouseEvent | KeyboardEvent): Pointer {
  const cell = gridOf(currentLevel(editor).grid).cellAt(point);
  const { shiftKey: shift, altKey: alt } = keys;
  const finger = keys instanceof PointerEvent && keys.pointerType === 'touch';
  return { point, cell, shift, alt, mod: keys.ctrlKey || keys.metaKey, finger };
}

/**
 * A field takes its value when it loses the focus, which the browser would see to only after the
 * press had begun a gesture. Returns false if that value raised a question.
 */
function leaveField(editor: Editor, map: HTMLElement): boolean {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== map) focused.blur();
  return editor.dialogs.getState().question === null;
}

/** Turns mouse, pen and touch on the map into gestures, pans and zooms. */
export function listenToPointers(editor: Editor, element: HTMLElement, signal: AbortSignal): void {
  /** Where each pointer that is down was last seen. */
  const down = new Map<number, Point>();
  let state: 'idle' | 'drawing' | 'tapping' | 'panning' = 'idle';
  let spaceHeld = false;
  let penIsDown = false;
  let wheelRest = 0;
  const turnWheel = wheelTurner(editor);

  const screenPoint = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const pointerOf = (event: MouseEvent) =>
    pointerAt(editor, toMap(editor.viewport.camera.getState(), screenPoint(event)), event);
  const enter = (next: typeof state) => {
    state = next;
    element.dataset.panning = next === 'panning' ? 'now' : spaceHeld ? 'ready' : '';
  };

  function press(event: PointerEvent): void {
    if (event.button !== MAIN_BUTTON && event.button !== MIDDLE_BUTTON) return;
    // A palm that rests beside a pen is not a second finger.
    if (event.pointerType === 'touch' && penIsDown) return;
    if (!leaveField(editor, element)) return;
    penIsDown = event.pointerType === 'pen';
    // Nor is one that landed first: the pen takes over from it.
    if (penIsDown) down.clear();
    element.dataset.pointed = '';
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, screenPoint(event));
    const pointer = pointerOf(event);
    const pans = down.size > 1 || spaceHeld || event.button === MIDDLE_BUTTON;
    if (pans || editor.tools.getState().tool === handTool) {
      cancelGesture(editor);
      movePointer(editor, null);
      enter('panning');
    } else if (pointer.finger && editor.shell.getState().habits.pansAt?.(editor, pointer)) {
      enter('tapping');
    } else draw(pointer);
  }

  function draw(pointer: Pointer): void {
    enter('drawing');
    // A finger does not hover, and a refusal has to know where it is.
    editor.tools.setState({ pointer });
    pressPointer(editor, pointer);
  }

  function move(event: PointerEvent): void {
    const from = down.get(event.pointerId);
    if (state === 'idle') return movePointer(editor, pointerOf(event));
    if (!from) return;
    const to = screenPoint(event);
    if (state === 'tapping') {
      if (distance(from, to) < TAP_SLACK) return;
      enter('panning');
    }
    down.set(event.pointerId, to);
    if (state === 'drawing') return movePointer(editor, pointerOf(event));
    panBy(editor, (to.x - from.x) / down.size, (to.y - from.y) / down.size);
    const other = [...down.values()].find((point) => point !== to);
    if (!other) return;
    const spread = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    zoomBy(editor, spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    if (state === 'tapping' && event.type === 'pointerup') draw(pointerOf(event));
    if (state === 'drawing') {
      if (event.type === 'pointercancel') cancelGesture(editor);
      else
        releasePointer(
          editor,
          event.type === 'pointerup' ? pointerOf(event) : editor.tools.getState().pointer!,
        );
    }
    if (event.pointerType === 'touch') movePointer(editor, null);
    penIsDown = false;
    if (down.size === 0) enter('idle');
  }

  function key(event: KeyboardEvent): void {
    const { pointer } = editor.tools.getState();
    // A held key changes a drag's shape at once, without waiting for the pointer to move.
    if (
      pointer &&
      isGestureRunning(editor) &&
      ['Shift', 'Alt', 'Control', 'Meta'].includes(event.key)
    ) {
      movePointer(editor, pointerAt(editor, pointer.point, event));
    }
    if (event.code !== 'Space') return;
    spaceHeld = event.type === 'keydown' && !isTyping(event) && element.matches(':hover, :focus');
    if (spaceHeld) event.preventDefault();
    enter(state);
  }

  /** A tool's preview waits for the wheel to rest, so that the frames of a scroll only move the map. */
  function wheel(event: WheelEvent): void {
    turnWheel(event, screenPoint(event));
    clearTimeout(wheelRest);
    if (isGestureRunning(editor)) return movePointer(editor, pointerOf(event));
    if (editor.tools.getState().pointer) movePointer(editor, null);
    wheelRest = window.setTimeout(() => {
      const isStill = state === 'idle' && !editor.tools.getState().pointer;
      if (isStill && element.matches(':hover')) movePointer(editor, pointerOf(event));
    }, SCROLL_GAP);
  }

  const options = { signal };
  element.addEventListener('pointerdown', press, options);
  element.addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(type, lift, options);
  }
  // On Linux the middle button pastes: as it rises in Chromium, and as it clicks in Firefox.
  for (const type of ['pointerup', 'auxclick'] as const) {
    const keepFromPasting = (event: MouseEvent) => {
      if (event.button === MIDDLE_BUTTON) event.preventDefault();
    };
    element.addEventListener(type, keepFromPasting, options);
  }
  const open = (event: MouseEvent) =>
    editor.shell.getState().habits.open?.(editor, pointerOf(event));
  element.addEventListener('dblclick', open, options);
  element.addEventListener('pointerleave', () => movePointer(editor, null), options);
  element.addEventListener('blur', () => delete element.dataset.pointed, options);
  listenToLongPress(element, signal, () => {
    cancelGesture(editor);
    down.clear();
    movePointer(editor, null);
    enter('idle');
  });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  window.addEventListener('keydown', key, options);
  window.addEventListener('keyup', key, options);
  window.addEventListener('blur', () => (spaceHeld = false), options);
}
