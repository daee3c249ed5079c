import type { Point } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { nearestGridPoint } from '../../grid/snap.ts';
import { between, distance, moved } from '../../grid/vector.ts';
import { cornersOf, setCorners, type Cornered } from '../../model/edits/marker-corners.ts';
import { turnPoint } from '../../model/item-frame.ts';
import { levelBox } from '../../model/lookup.ts';
import { FEWEST_CORNERS } from '../../model/marker-shapes.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { previewInstead } from '../changes.ts';
import type { Editor } from '../editor.ts';
import { currentPlan } from '../in-view.ts';
import { shownZoom } from '../viewport/camera.ts';
import type { Gesture, Pointer } from './tool.ts';

/** A corner of a polygon or a polyline, or the middle of a side, where one can be added. */
export interface CornerHandle {
  readonly action: 'corner' | 'add';
  /** The corner's place in the list, which for a new one is before the end of its side. */
  readonly index: number;
  readonly at: Point;
  readonly tilex: Cornered;
}

/** These are in CSS pixels. */
const SHORTEST_SIDE = 36;
const MAGNET = 6;
const CLICK_SLACK = 3;

export function cornerHandles(game: Game, tilex: Cornered, zoom: number): CornerHandle[] {
  return cornersOf(game, tilex).flatMap((at, index, all): CornerHandle[] => {
    const next = tilex.item.shape === 'polygon' ? all[(index + 1) % all.length] : all[index + 1];
    const corner = { action: 'corner', index, at, tilex } as const;
    if (!next || distance(at, next) * zoom < SHORTEST_SIDE) return [corner];
    return [corner, { action: 'add', index: index + 1, at: between(at, next), tilex }];
  });
}

/**
 * Where a pointer puts a corner: on a point of the grid that is close, or else on a whole pixel of
 * the art. Ctrl frees it from both, and Shift keeps it at a multiple of 45° from `from`.
 */
export function cornerAt(editor: Editor, { point, shift, mod }: Pointer, from?: Point): Point {
  const { grid, level } = currentPlan(editor);
  const near = nearestGridPoint(grid, point);
  const reach = Math.min(MAGNET / shownZoom(editor.viewport.camera.getState()), 0.15);
  const whole = (length: number) => Math.round(length * grid.unit) / grid.unit;
  const onPixel = { x: whole(point.x), y: whole(point.y) };
  let place = mod ? point : distance(near, point) <= reach ? near : onPixel;
  if (shift && from) {
    const [x, y] = [place.x - from.x, place.y - from.y];
    const way = turnPoint({ x: 1, y: 0 }, 45 * Math.round((4 * Math.atan2(y, x)) / Math.PI));
    const step = { x: Math.round(way.x), y: Math.round(way.y) };
    place = moved(from, step, Math.max(Math.abs(x), Math.abs(y)));
  }
  const { x, y, width, height } = boxRect(grid, levelBox(level));
  return {
    x: Math.max(x, Math.min(x + width, place.x)),
    y: Math.max(y, Math.min(y + height, place.y)),
  };
}

/** Drags a corner, or a new one out of a side. Alt removes one, as does a drop on its neighbour. */
export function cornerGesture(
  editor: Editor,
  { action, index, at, tilex }: CornerHandle,
  press: Pointer,
): Gesture {
  const { shape } = tilex.item;
  const all = cornersOf(editor.document.getState().committed, tilex);
  const others = action === 'add' ? all : all.toSpliced(index, 1);
  const show = (corners: readonly Point[]) =>
    previewInstead(editor, (draft) => setCorners(draft, tilex, corners));
  const canGo = others.length >= FEWEST_CORNERS[shape];
  if (press.alt && action === 'corner') {
    if (!canGo) throw new Refusal(`A ${shape} needs at least ${FEWEST_CORNERS[shape]} corners.`);
    return { label: 'Remove corner', move: () => show(others) };
  }
  const neighbours = [index - 1, index].flatMap(
    (place) => (shape === 'polygon' ? others.at(place % others.length) : others[place]) ?? [],
  );
  let hasStrayed = false;
  return {
    label: action === 'add' ? 'Add corner' : 'Move corner',
    move(pointer) {
      const pixel = 1 / shownZoom(editor.viewport.camera.getState());
      hasStrayed ||= distance(pointer.point, press.point) > CLICK_SLACK * pixel;
      if (!hasStrayed) return { cursor: 'move' };
      const to = cornerAt(editor, pointer, at);
      const goes = canGo && neighbours.some((other) => distance(other, to) <= MAGNET * pixel);
      show(goes ? others : others.toSpliced(index, 0, to));
      return { cursor: 'move', measure: goes ? 'Let go to remove the corner' : undefined };
    },
  };
}
