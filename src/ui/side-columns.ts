import { useSyncExternalStore } from 'react';
import { editorStore } from '../editor/per-editor.ts';

interface SideColumns {
  /** The panel that has a column of its own, where the window is wide enough for two. */
  readonly pinned: string | null;
  /** In pixels. Null leaves a width to the style sheets. */
  readonly width: number | null;
  readonly pinnedWidth: number | null;
}

export const sideColumns = editorStore<SideColumns>(() => ({
  pinned: null,
  width: null,
  pinnedWidth: null,
}));

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useRoomForTwo(): boolean {
  return useSyncExternalStore(onResize, () => innerWidth >= 1100);
}
