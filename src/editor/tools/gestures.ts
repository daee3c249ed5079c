import { createStore, type StoreApi } from 'zustand';
import { Refusal } from '../../model/refusal.ts';
import { commitPreview, discardPreview } from '../changes.ts';
import type { Editor } from '../editor.ts';
import { explain, report } from '../notices.ts';
import { watch } from '../per-editor.ts';
import type { ViewportState } from '../viewport/viewport.ts';
import { handTool } from './hand.ts';
import type { Feedback, Gesture, Pointer, Tool } from './tool.ts';

interface ToolState {
  readonly tool: Tool;
  /** Null when nothing points at the map. */
  readonly pointer: Pointer | null;
  readonly feedback: Feedback;
  /** The gesture under way, with what Escape has to put back. */
  readonly running: {
    readonly gesture: Gesture;
    readonly before: Pick<ViewportState, 'selection' | 'roomId' | 'focus' | 'isPicked'>;
  } | null;
}

export type ToolStore = StoreApi<ToolState>;

export function createTools(): ToolStore {
  return createStore<ToolState>(() => ({
    tool: handTool,
    pointer: null,
    feedback: {},
    running: null,
  }));
}

export function isGestureRunning(editor: Editor): boolean {
  return editor.tools.getState().running !== null;
}

export function setTool(editor: Editor, tool: Tool): void {
  cancelGesture(editor);
  explain(editor, null);
  editor.tools.setState({ tool });
  refreshHover(editor);
}

function guarded(editor: Editor, step: () => void): void {
  try {
    step();
  } catch (error) {
    cancelGesture(editor);
    discardPreview(editor);
    if (error instanceof Refusal) explain(editor, error.message);
    else report(editor, error);
  }
}

export function pressPointer(editor: Editor, pointer: Pointer): void {
  cancelGesture(editor);
  explain(editor, null);
  const { selection, roomId, focus, isPicked } = editor.viewport.getState();
  guarded(editor, () => {
    const gesture = editor.tools.getState().tool.begin(editor, pointer) ?? {};
    editor.tools.setState({ running: { gesture, before: { selection, roomId, focus, isPicked } } });
    movePointer(editor, pointer);
  });
}

export function movePointer(editor: Editor, pointer: Pointer | null): void {
  const { running } = editor.tools.getState();
  if (!running) return editor.tools.setState({ pointer, feedback: hoverAt(editor, pointer) });
  const { gesture } = running;
  if (pointer)
    guarded(editor, () =>
      editor.tools.setState({ pointer, feedback: gesture.move?.(pointer) ?? {} }),
    );
}

function hoverAt(editor: Editor, pointer: Pointer | null): Feedback {
  try {
    return (pointer && editor.tools.getState().tool.hover?.(editor, pointer)) ?? {};
  } catch (error) {
    if (error instanceof Refusal) return { cursor: 'not-allowed' };
    throw error;
  }
}

/** Draws the preview under the pointer again, after a change to a tool's settings. */
export function refreshHover(editor: Editor): void {
  if (!isGestureRunning(editor)) movePointer(editor, editor.tools.getState().pointer);
}

export function releasePointer(editor: Editor, pointer: Pointer): void {
  const { running, tool } = editor.tools.getState();
  if (!running) return;
  const { gesture, before } = running;
  guarded(editor, () => {
    gesture.finish?.(pointer);
    commitPreview(editor, gesture.label ?? tool.title);
    editor.tools.setState({ running: null });
    const { focus } = editor.viewport.getState();
    const hasPicked = tool.picks || (focus !== before.focus && focus.type !== 'room');
    if (!hasPicked) editor.viewport.update({ isPicked: false });
  });
  movePointer(editor, pointer);
}

/** Returns whether there was a gesture to cancel. */
export function cancelGesture(editor: Editor): boolean {
  const { running } = editor.tools.getState();
  if (!running) return false;
  editor.tools.setState({ running: null, feedback: {} });
  discardPreview(editor);
  editor.viewport.update(running.before);
  return true;
}

/** A drag cannot outlive the Level that it began on, or an edit that arrives from elsewhere. */
export function endGesturesOnChange(editor: Editor): void {
  const { document, viewport, tools } = editor;
  const ground = () => [document.getState().committed, viewport.getState().levelId];
  watch(editor, ground, () => {
    if (!isGestureRunning(editor)) return;
    tools.setState({ running: null });
    discardPreview(editor);
  });
}
