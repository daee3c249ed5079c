import { useStore } from 'zustand';
import { framedItem } from '../../editor/tools/handles.ts';
import { useEditor, useEditorState } from '../editor-context.ts';
import { ItemHandles } from './ItemHandles.tsx';
import { LayerOnMap, type LayerProps } from './OnMap.tsx';
import { OverlayNodes } from './OverlayNodes.tsx';

/** What answers the pointer. It has a layer of its own, so that a move redraws nothing else. */
export function InteractionLayer(props: LayerProps) {
  const overlay = useStore(useEditor().tools, ({ feedback }) => feedback.overlay);
  const item = useEditorState(({ document, viewport }) => {
    const { focus, selection } = viewport.getState();
    return selection ? null : framedItem(document.getState().game, focus);
  });
  return (
    <LayerOnMap {...props}>
      {(overlay ?? item) && (
        <>
          {overlay && <OverlayNodes overlay={overlay} />}
          {item && <ItemHandles tilex={item} />}
        </>
      )}
    </LayerOnMap>
  );
}
