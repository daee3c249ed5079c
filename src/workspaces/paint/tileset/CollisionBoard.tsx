import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { Point } from '../../../grid/cell.ts';
import { minus, moved } from '../../../grid/vector.ts';
import type { CollisionShape } from '../../../model/tileset.ts';
import { handlesOf, newShape, withHandle } from './collision-shapes.ts';
import type { OpenTileset } from './open-tileset.ts';
import { clamp } from './SheetView.tsx';
import { OneTile } from './TileCanvas.tsx';
import { ShapeOutline } from './TileMarks.tsx';

export type ShapeTool = 'move' | 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'point';

interface Props {
  readonly open: OpenTileset;
  readonly id: number;
  /** The tile's own size, in pixels. */
  readonly size: { readonly width: number; readonly height: number };
  readonly shapes: readonly CollisionShape[];
  readonly tool: ShapeTool;
  readonly chosen: number;
  readonly choose: (at: number) => void;
  /** Takes a shape that was drawn or changed, for this place in the list. */
  readonly onShape: (at: number, shape: CollisionShape) => void;
  readonly onDelete: () => void;
}

/** A shape that is being drawn or dragged. It is stored once that ends. */
interface Sketch {
  readonly at: number;
  readonly shape: CollisionShape;
  /** Absent between the clicks of a polygon. */
  readonly follow?: (point: Point) => CollisionShape;
}

/** One tile, large, on which shapes are drawn and dragged by whole pixels. */
export function CollisionBoard(props: Props) {
  const { open, id, size, shapes, tool, chosen, choose, onShape, onDelete } = props;
  const [sketch, setSketch] = useState<Sketch | null>(null);
  const [sketchedWith, setSketchedWith] = useState(tool);
  if (sketchedWith !== tool) {
    setSketchedWith(tool);
    setSketch(null);
  }
  const { tileWidth, tileHeight } = open;
  const origin = { x: (size.width - tileWidth) / 2, y: (size.height - tileHeight) / 2 };
  const grip = Math.max(tileWidth, tileHeight) / 32;

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = currentTarget.querySelector('svg')!.getBoundingClientRect();
    const pixels = (shown: number) => (shown * tileWidth) / width;
    return {
      x: clamp(Math.round(origin.x + pixels(clientX - left)), 0, size.width),
      y: clamp(Math.round(origin.y + pixels(clientY - top)), 0, size.height),
    };
  }
  const isOn = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) <= 2 * grip;

  function addCorner(kind: 'polygon' | 'polyline', point: Point): void {
    if (!sketch) return setSketch({ at: shapes.length, shape: newShape(shapes, kind, point) });
    const corners = handlesOf(sketch.shape);
    if (!isOn(point, corners[0]!) && !isOn(point, corners.at(-1)!)) {
      return setSketch({ ...sketch, shape: withHandle(sketch.shape, corners.length, point) });
    }
    endCorners();
  }

  function endCorners(): void {
    const least = tool === 'polygon' ? 3 : 2;
    if (sketch && sketch.shape.points.length >= least) onShape(sketch.at, sketch.shape);
    setSketch(null);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') setSketch(null);
    else if (key === 'Enter' && !sketch?.follow) endCorners();
    else if ((key === 'Delete' || key === 'Backspace') && !sketch) onDelete();
  }

  function take(point: Point, target: EventTarget): void {
    const own = shapes[chosen];
    const handle = own ? handlesOf(own).findIndex((corner) => isOn(corner, point)) : -1;
    if (own && handle >= 0) {
      return setSketch({ at: chosen, shape: own, follow: (to) => withHandle(own, handle, to) });
    }
    const group = target instanceof Element ? target.closest('[data-shape]') : null;
    const at = Number(group?.getAttribute('data-shape') ?? -1);
    const shape = shapes[at];
    choose(at);
    if (!shape) return;
    setSketch({ at, shape, follow: (to) => ({ ...shape, ...moved(shape, minus(to, point), 1) }) });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const point = pointOf(event);
    if (tool === 'polygon' || tool === 'polyline') return addCorner(tool, point);
    if (tool === 'point') return onShape(shapes.length, newShape(shapes, tool, point));
    if (tool === 'move') take(point, event.target);
    else {
      const shape = newShape(shapes, tool, point);
      setSketch({ at: shapes.length, shape, follow: (to) => withHandle(shape, 2, to) });
    }
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function release(): void {
    if (!sketch?.follow) return;
    const { at, shape } = sketch;
    const isFlat = shape.kind !== 'point' && shape.points.length + shape.width * shape.height === 0;
    if (shape !== shapes[at] && !isFlat) onShape(at, shape);
    setSketch(null);
  }

  const shown = sketch ? shapes.toSpliced(sketch.at, 1, sketch.shape) : shapes;
  const handled = shown[sketch?.at ?? chosen];
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- as the map does
    <div
      className="collision-board"
      role="application"
      aria-label="Collision shapes"
      tabIndex={-1}
      data-takes-escape={sketch ? '' : undefined}
      onKeyDown={onKeyDown}
      onPointerDown={press}
      onPointerMove={(event) =>
        sketch?.follow && setSketch({ ...sketch, shape: sketch.follow(pointOf(event)) })
      }
      onPointerUp={release}
      onPointerCancel={() => setSketch(null)}
    >
      <div className="tile-board" style={{ width: 176 * Math.min(1, tileWidth / tileHeight) }}>
        <OneTile {...{ open, id }} />
        <svg viewBox={`${origin.x} ${origin.y} ${tileWidth} ${tileHeight}`} aria-hidden>
          {shown.map((shape, at) => (
            // oxlint-disable-next-line react/no-array-index-key -- ids may repeat in a file
            <g key={at} className="collision" data-shape={at}>
              <ShapeOutline shape={shape} />
            </g>
          ))}
          {handled &&
            handlesOf(handled).map(({ x, y }, at) => (
              // oxlint-disable-next-line react/no-array-index-key -- a corner is known by its place
              <circle key={at} className="handle" cx={x} cy={y} r={grip} />
            ))}
        </svg>
      </div>
    </div>
  );
}
