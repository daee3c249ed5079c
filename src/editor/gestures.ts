import { create } from 'zustand';
import { Refusal } from '../model/refusal.ts';
import { commitPreview, discardPreview } from './changes.ts';
import { handTool } from './hand.ts';
import { explain, report } from './notices.ts';
import { updateEditor, useEditor, type EditorState } from './store.ts';
import type { Feedback, Gesture, Pointer, Tool } from './tool.ts';

interface ToolState {
  readonly tool: Tool;
  /** Null when nothing points at the map. */
  readonly pointer: Pointer | null;
  readonly feedback: Feedback;
}

export const useTool = create<ToolState>(() => ({ tool: handTool, pointer: null, feedback: {} }));

/** The gesture under way, with what Escape has to put back. */
let running: {
  readonly gesture: Gesture;
  readonly before: Pick<EditorState, 'selection' | 'roomId' | 'focus'>;
} | null = null;

export function isGestureRunning(): boolean {
  return running !== null;
}

export function setTool(tool: Tool): void {
  cancelGesture();
  explain(null);
  useTool.setState({ tool });
  refreshHover();
}

function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    cancelGesture();
    discardPreview();
    if (error instanceof Refusal) explain(error.message);
    else report(error);
  }
}

export function pressPointer(pointer: Pointer): void {
  cancelGesture();
  explain(null);
  const { selection, roomId, focus } = useEditor.getState();
  guarded(() => {
    const gesture = useTool.getState().tool.begin(pointer) ?? {};
    running = { gesture, before: { selection, roomId, focus } };
    movePointer(pointer);
  });
}

export function movePointer(pointer: Pointer | null): void {
  if (!running) return useTool.setState({ pointer, feedback: hoverAt(pointer) });
  const { gesture } = running;
  if (pointer)
    guarded(() => useTool.setState({ pointer, feedback: gesture.move?.(pointer) ?? {} }));
}

function hoverAt(pointer: Pointer | null): Feedback {
  try {
    return (pointer && useTool.getState().tool.hover?.(pointer)) ?? {};
  } catch (error) {
    if (error instanceof Refusal) return { cursor: 'not-allowed' };
    throw error;
  }
}

/** Draws the preview under the pointer again, after a change to a tool's settings. */
export function refreshHover(): void {
  if (!running) movePointer(useTool.getState().pointer);
}

export function releasePointer(pointer: Pointer): void {
  if (!running) return;
  const { gesture } = running;
  guarded(() => {
    gesture.finish?.(pointer);
    running = null;
    commitPreview(gesture.label ?? useTool.getState().tool.title);
  });
  movePointer(pointer);
}

/** Returns whether there was a gesture to cancel. */
export function cancelGesture(): boolean {
  if (!running) return false;
  const { before } = running;
  running = null;
  updateEditor({ ...before, game: useEditor.getState().committed });
  useTool.setState({ feedback: {} });
  return true;
}

// A drag cannot outlive the Level that it began on, or an edit that arrives from elsewhere.
useEditor.subscribe((state, before) => {
  const moved = state.gameId !== before.gameId || state.levelId !== before.levelId;
  if (!running || (!moved && state.committed === before.committed)) return;
  running = null;
  discardPreview();
});
