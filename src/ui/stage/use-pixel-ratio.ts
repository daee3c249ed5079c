import type Konva from 'konva';
import { useLayoutEffect, type RefObject } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../editor-context.ts';

/** Konva reads the screen's pixel ratio once, but it changes with the browser's zoom and the screen. */
export function usePixelRatio(layer: RefObject<Konva.Layer | null>): void {
  const pixelRatio = useStore(useEditor().viewport.camera, (camera) => camera.pixelRatio);
  useLayoutEffect(() => {
    const canvas = layer.current!.getCanvas();
    if (canvas.getPixelRatio() === pixelRatio) return;
    canvas.setPixelRatio(pixelRatio);
    layer.current!.draw();
  }, [layer, pixelRatio]);
}
