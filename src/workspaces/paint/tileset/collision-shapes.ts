import type { Point, Rect } from '../../../grid/cell.ts';
import { minus, moved } from '../../../grid/vector.ts';
import { turnPoint } from '../../../model/item-frame.ts';
import type { CollisionShape } from '../../../model/tileset.ts';

const hasPoints = ({ kind }: Pick<CollisionShape, 'kind'>) =>
  kind === 'polygon' || kind === 'polyline';

export function newShape(
  others: readonly CollisionShape[],
  kind: CollisionShape['kind'],
  place: Point & Partial<Rect>,
): CollisionShape {
  const id = 1 + Math.max(0, ...others.map((other) => other.id));
  const blank = { name: '', className: '', width: 0, height: 0, turn: 0, properties: [] };
  return { id, kind, ...blank, ...place, points: hasPoints({ kind }) ? [{ x: 0, y: 0 }] : [] };
}

/** The corners by which a shape is reshaped, in its tile's pixels. A box's go clockwise. */
export function handlesOf(shape: CollisionShape): Point[] {
  const { kind, width, height, turn } = shape;
  if (kind === 'point') return [];
  const box = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return (hasPoints(shape) ? shape.points : box).map((it) => moved(shape, turnPoint(it, turn), 1));
}

/** Moves one handle. A box keeps the corner across from it. */
export function withHandle(shape: CollisionShape, handle: number, to: Point): CollisionShape {
  const own = (point: Point) => turnPoint(minus(point, shape), -shape.turn);
  if (hasPoints(shape)) return { ...shape, points: shape.points.toSpliced(handle, 1, own(to)) };
  const [fixed, free] = [own(handlesOf(shape)[(handle + 2) % 4]!), own(to)];
  const corner = { x: Math.min(fixed.x, free.x), y: Math.min(fixed.y, free.y) };
  const { x, y } = moved(shape, turnPoint(corner, shape.turn), 1);
  return { ...shape, x, y, width: Math.abs(fixed.x - free.x), height: Math.abs(fixed.y - free.y) };
}
