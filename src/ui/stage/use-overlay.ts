import { useEffect, useId } from 'react';
import { setOverlay, type Overlay } from '../../editor/viewport/overlays.ts';
import { useEditor } from '../editor-context.ts';

/** Draws over the map for as long as the component is shown. */
export function useOverlay(overlay: Overlay | null): void {
  const editor = useEditor();
  const id = useId();
  useEffect(() => {
    setOverlay(editor, id, overlay);
    return () => setOverlay(editor, id, null);
  }, [editor, id, overlay]);
}
