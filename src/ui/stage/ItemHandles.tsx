import { useStore } from 'zustand';
import { handlesOf, isOnFrame, shownFrame, type Handle } from '../../editor/tools/handles.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import { onFrame } from '../../editor/tools/reframing.ts';
import { shownZoom } from '../../editor/viewport/camera.ts';
import { ACCENT } from '../../editor/viewport/overlays.ts';
import type { Tilex } from '../../model/records.ts';
import { useDocument, useEditor } from '../editor-context.ts';
import { Circle, Group, Line, Rect } from './konva.ts';
import { Pinned } from './OnMap.tsx';
import { HaloLine } from './OverlayNodes.tsx';

const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const KNOB = { fill: '#ffffff', stroke: ACCENT, strokeWidth: 1.5, perfectDrawEnabled: false };
const GLYPH = { stroke: ACCENT, strokeWidth: 1.3, lineCap: 'round', lineJoin: 'round' } as const;
/** Three quarters of a circle, from the right and clockwise to the top. */
const TURN_ARC = Array.from({ length: 13 }, (_, step) => (step * Math.PI) / 8).flatMap((angle) => [
  4.2 * Math.cos(angle),
  4.2 * Math.sin(angle),
]);

/** The frame round the chosen item, and its handles while the Point tool is in hand. */
export function ItemHandles({ tilex }: { readonly tilex: Tilex }) {
  const { viewport, tools } = useEditor();
  const game = useDocument((state) => state.game);
  const zoom = useStore(viewport.camera, shownZoom);
  const isPointing = useStore(tools, ({ tool }) => tool === inspectTool);
  if (game.tilexes.records[tilex.id] !== tilex) return null;
  const frame = shownFrame(game, tilex, zoom);
  const handles = isPointing ? handlesOf(game, tilex, zoom) : [];
  return (
    <>
      {handles
        .filter(isOnFrame)
        .filter(({ action }) => action !== 'resize')
        .map(({ action, side, at }) => (
          <HaloLine key={action} points={[onFrame(frame, side), at]} width={1} />
        ))}
      <HaloLine points={CORNERS.map((side) => onFrame(frame, side))} closed width={1.5} />
      {handles.map((handle) => (
        <Pinned key={keyOf(handle)} at={handle.at}>
          <Knob action={handle.action} turn={frame.turn} />
        </Pinned>
      ))}
    </>
  );
}

const keyOf = (handle: Handle) =>
  `${handle.action} ${isOnFrame(handle) ? `${handle.side.x} ${handle.side.y}` : handle.index}`;

function Knob({ action, turn }: { readonly action: Handle['action']; readonly turn: number }) {
  if (action === 'corner') return <Circle radius={5.5} {...KNOB} />;
  if (action === 'add') return <Circle radius={3.5} {...KNOB} fill={ACCENT} stroke="#ffffff" />;
  if (action === 'resize') {
    const square = { width: 9, height: 9, offsetX: 4.5, offsetY: 4.5, cornerRadius: 2 };
    return <Rect {...square} rotation={turn} {...KNOB} />;
  }
  return (
    <>
      <Circle radius={9.5} {...KNOB} />
      {action === 'turn' ? (
        <>
          <Line points={TURN_ARC} {...GLYPH} />
          <Line points={[-0.4, -6.2, 1.8, -4.2, -0.4, -2.2]} {...GLYPH} />
        </>
      ) : (
        [0, 90, 180, 270].map((rotation) => (
          <Group key={rotation} rotation={rotation}>
            <Line points={[0, 0, 6, 0, 4.3, -1.7, 6, 0, 4.3, 1.7]} {...GLYPH} />
          </Group>
        ))
      )}
    </>
  );
}
