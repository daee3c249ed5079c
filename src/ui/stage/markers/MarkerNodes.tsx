import type Konva from 'konva';
import { memo, useLayoutEffect, useRef, useState } from 'react';
import { NAMES_FROM } from '../../../draw/markers.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import { frameOf } from '../../../editor/viewport/camera.ts';
import { useEditor, useEditorState } from '../../editor-context.ts';
import { Group, nativeContext, Shape } from '../konva.ts';
import { BatchPictures } from './batch-pictures.ts';
import { batchFollower, type Batch, type ShownMarker } from './batches.ts';

/** The markers of the Level in view, as the game master sees them. */
export function MarkerNodes() {
  const { camera } = useEditor().viewport;
  const [follow] = useState(batchFollower);
  const [pictures] = useState(() => new BatchPictures());
  const batches = useEditorState((editor) => follow(currentPlan(editor)));
  const root = useRef<Konva.Group>(null);

  useLayoutEffect(() => {
    let frame = 0;
    function update(): void {
      cancelAnimationFrame(frame);
      if (pictures.update(root.current!.getChildren(), batches, camera.getState()))
        frame = requestAnimationFrame(update);
    }
    update();
    const stop = camera.subscribe(update);
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [batches, camera, pictures]);

  return (
    <Group ref={root}>
      {batches.map((batch) => (
        <BatchNode key={batch.key} batch={batch} />
      ))}
    </Group>
  );
}

const BatchNode = memo(function BatchNode({ batch }: { readonly batch: Batch }) {
  return (
    <Group>
      {batch.markers.map((marker) => (
        <MarkerNode key={marker.id} marker={marker} />
      ))}
    </Group>
  );
});

const MarkerNode = memo(function MarkerNode({ marker }: { readonly marker: ShownMarker }) {
  const { camera } = useEditor().viewport;
  const { centre, pose, path, fill, pen, name, opacity } = marker;
  function drawShape(context: Konva.Context, shape: Konva.Shape): void {
    context.beginPath();
    path.trace(nativeContext(context));
    context.fillStrokeShape(shape);
  }
  function drawName(context: Konva.Context): void {
    if (name && frameOf(camera.getState()).scale >= NAMES_FROM)
      canvasSurface(nativeContext(context)).text(name.text, name.at, name.style);
  }
  return (
    <>
      <Shape
        {...centre}
        rotation={pose.turn}
        scaleX={pose.flipX ? -1 : 1}
        scaleY={pose.flipY ? -1 : 1}
        {...(fill && { fill })}
        stroke={pen.color}
        strokeWidth={pen.width}
        lineCap="round"
        lineJoin="round"
        opacity={opacity}
        perfectDrawEnabled={false}
        sceneFunc={drawShape}
      />
      {name && <Shape opacity={opacity} sceneFunc={drawName} />}
    </>
  );
});
