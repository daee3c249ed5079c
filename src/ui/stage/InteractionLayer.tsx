import { useStore } from 'zustand';
import { useEditor } from '../editor-context.ts';
import { LayerOnMap } from './OnMap.tsx';
import { OverlayNodes } from './OverlayNodes.tsx';

/** What follows the pointer. It has a layer of its own, so that a move redraws nothing else. */
export function InteractionLayer() {
  const overlay = useStore(useEditor().tools, ({ feedback }) => feedback.overlay);
  return <LayerOnMap>{overlay && <OverlayNodes overlay={overlay} />}</LayerOnMap>;
}
