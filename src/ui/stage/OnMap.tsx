import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { lookOf } from '../../draw/looks/looks.ts';
import type { Scene } from '../../draw/scene.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import { frameOf, shownZoom, visibleRect } from '../../editor/viewport/camera.ts';
import { growBox, intersectBoxes, type Point } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { levelBox } from '../../model/lookup.ts';
import { useEditor } from '../editor-context.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { Group, Layer, nativeContext, Shape } from './konva.ts';
import { usePixelRatio } from './use-pixel-ratio.ts';

interface Children {
  readonly children: ReactNode;
}

export interface LayerProps {
  /** Hides the canvas while it is empty. That speeds up other frames, but slows the one that shows it. */
  readonly isSeldomUsed: boolean;
}

/** A layer whose nodes are in map units. While it has none, nothing redraws it. */
export function LayerOnMap({ children, isSeldomUsed }: Children & LayerProps) {
  const layer = useRef<Konva.Layer>(null);
  usePixelRatio(layer);
  return (
    <Layer ref={layer} listening={false} visible={Boolean(children) || !isSeldomUsed}>
      {children ? <FollowCamera>{children}</FollowCamera> : null}
    </Layer>
  );
}

/** The camera moves with every frame of a pan, so the group is placed without a render. */
function FollowCamera({ children }: Children) {
  const { document, viewport } = useEditor();
  const group = useRef<Konva.Group>(null);
  useLayoutEffect(() => {
    function place(): void {
      const camera = viewport.camera.getState();
      const { x, y } = frameOf(camera);
      const [zoom, ratio] = [shownZoom(camera), camera.pixelRatio];
      group.current!.setAttrs({ x: x / ratio, y: y / ratio, scaleX: zoom, scaleY: zoom });
      group.current!.getLayer()?.batchDraw();
    }
    place();
    const stores = [viewport.camera, viewport, viewport.display, document];
    const stops = stores.map((store) => store.subscribe(place));
    return () => stops.forEach((stop) => stop());
  }, [document, viewport]);
  return <Group ref={group}>{children}</Group>;
}

/** Nodes at a point of the map that keep their size on the screen: they are in CSS pixels. */
export function Pinned({ at, children }: Children & { readonly at: Point }) {
  const zoom = useStore(useEditor().viewport.camera, shownZoom);
  return (
    <Group x={at.x} y={at.y} scaleX={1 / zoom} scaleY={1 / zoom}>
      {children}
    </Group>
  );
}

/** A Shape that is drawn by the painter's code, and only as far as it is in view. */
export function SceneShape({ paint }: { readonly paint: (scene: Scene) => void }) {
  const { viewport } = useEditor();
  function draw(context: Konva.Context): void {
    const camera = viewport.camera.getState();
    const plan = viewport.shownPlan();
    const seen = visibleRect(camera);
    paint({
      surface: canvasSurface(nativeContext(context), bitmaps),
      plan,
      look: lookOf(plan.level),
      area: intersectBoxes(cellsUnder(plan.grid, seen), growBox(levelBox(plan.level), 1)),
      seen,
      scale: frameOf(camera).scale,
    });
  }
  return <Shape sceneFunc={draw} />;
}
