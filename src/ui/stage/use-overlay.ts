import { useEffect, useId } from 'react';
import { setOverlay, type Overlay } from '../../editor/overlays.ts';

/** Draws over the map for as long as the component is shown. */
export function useOverlay(overlay: Overlay | null): void {
  const id = useId();
  useEffect(() => {
    setOverlay(id, overlay);
    return () => setOverlay(id, null);
  }, [id, overlay]);
}
