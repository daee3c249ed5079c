import { currentLevel } from '../../editor/in-view.ts';
import { ACCENT, type LineStyle, type Overlay } from '../../editor/viewport/overlays.ts';
import type { Cell, Point } from '../../grid/cell.ts';
import { corner, gridOf } from '../../grid/grid.ts';
import type { Color } from '../../model/values.ts';
import { useEditorState } from '../editor-context.ts';
import { Circle, Line, nativeContext, Shape } from './konva.ts';
import { Pinned, SceneShape } from './OnMap.tsx';
import { paintRegion } from './outlines.ts';
import { paintTag } from './tag.ts';

const LINE_STYLES = {
  thin: { strokeWidth: 2, strokeScaleEnabled: false },
  dashed: { strokeWidth: 1.5, strokeScaleEnabled: false, dash: [8, 6] },
  wall: { strokeWidth: 0.2, opacity: 0.7 },
} satisfies Record<LineStyle, object>;
const ROUNDED = { lineCap: 'round', lineJoin: 'round' } as const;

const flat = (points: readonly Point[]) => points.flatMap(({ x, y }) => [x, y]);

/** The Konva nodes of an overlay. */
export function OverlayNodes({ overlay }: { readonly overlay: Overlay }) {
  switch (overlay.kind) {
    case 'cell':
      return <Cursor cell={overlay.cell} color={overlay.color} />;
    case 'region':
      return <SceneShape paint={(scene) => paintRegion(scene, overlay)} />;
    case 'lines':
      return overlay.lines.map((line, index) => (
        <Line
          key={index}
          points={flat(line)}
          stroke={overlay.color}
          {...ROUNDED}
          {...LINE_STYLES[overlay.style]}
        />
      ));
    case 'ruler':
      return <Ruler {...overlay} />;
    case 'art':
      return <SceneShape paint={overlay.paint} />;
    case 'stack':
      return overlay.parts.map((part, index) => <OverlayNodes key={index} overlay={part} />);
  }
}

interface HaloLineProps {
  readonly points: readonly Point[];
  readonly closed?: boolean;
  readonly color?: Color;
  /** In CSS pixels. */
  readonly width: number;
}

/** A line with a white edge, which shows on any ground. */
export function HaloLine({ points, closed = false, color = ACCENT, width }: HaloLineProps) {
  const line = { points: flat(points), closed, strokeScaleEnabled: false, ...ROUNDED };
  return (
    <>
      <Line {...line} stroke="#ffffff" strokeWidth={width + 2} />
      <Line {...line} stroke={color} strokeWidth={width} />
    </>
  );
}

function Cursor({ cell, color }: { readonly cell: Cell; readonly color: Color }) {
  const grid = gridOf(useEditorState((editor) => currentLevel(editor).grid));
  const points = grid.corners.map((_, side) => corner(grid, cell, side));
  return <HaloLine points={points} closed color={color} width={2} />;
}

function Ruler({ from, to, text }: Extract<Overlay, { kind: 'ruler' }>) {
  const dot = <Circle radius={5} fill={ACCENT} stroke="#ffffff" strokeWidth={1.5} />;
  return (
    <>
      <HaloLine points={[from, to]} width={3} />
      <Pinned at={from}>{dot}</Pinned>
      <Pinned at={to}>{dot}</Pinned>
      <TextTag at={to} text={text} />
    </>
  );
}

/** Konva's own Label would add 5 kB of text layout. */
function TextTag({ at, text }: { readonly at: Point; readonly text: string }) {
  return (
    <Pinned at={at}>
      <Shape y={-10} sceneFunc={(context) => paintTag(nativeContext(context), text)} />
    </Pinned>
  );
}
