import type { Point } from '../grid/cell.ts';
import { middleOf, rectRound } from '../grid/rect.ts';
import { between, moved } from '../grid/vector.ts';
import { classOf } from '../model/classes.ts';
import { lightness } from '../model/color.ts';
import { boxFrame, turnPoint, type ItemFrame } from '../model/item-frame.ts';
import type { ItemOf } from '../model/items.ts';
import {
  MARKER_COLOR,
  MARKER_LINE_WIDTH,
  POINT_MARKER_SIZE,
  uprightCorners,
} from '../model/marker-shapes.ts';
import type { Tilex } from '../model/records.ts';
import type { Color } from '../model/values.ts';
import type { FloorPlan } from '../plan/floor-plan.ts';
import { placement, type Pose } from './matrix.ts';
import { Path } from './path.ts';
import { DETAIL, type Scene } from './scene.ts';
import type { TextStyle } from './surfaces/surface.ts';

export type MarkerTilex = Tilex & { readonly item: ItemOf<'marker'> };

export const isMarker = (tilex: Tilex): tilex is MarkerTilex => tilex.item?.type === 'marker';

/** The pixels per cell from which markers' names are written. */
export const NAMES_FROM = 2 * DETAIL.text;

/** How a marker looks, leaving aside its Room. The painter and the stage's nodes both draw this. */
export interface MarkerFigure {
  readonly centre: Point;
  readonly pose: Pose;
  /** Upright, and measured from the centre. */
  readonly path: Path;
  readonly fill: Color | null;
  readonly pen: { readonly color: Color; readonly width: number };
  readonly name: { readonly text: string; readonly at: Point; readonly style: TextStyle } | null;
}

export function markerFigure(plan: FloorPlan, tilex: MarkerTilex): MarkerFigure {
  const { item: marker, name: text } = tilex;
  const color = classOf(plan.game.classes, marker)?.color ?? tilex.penColor ?? MARKER_COLOR;
  const box = boxFrame(plan.grid, tilex);
  const { centre, width, height } = box;
  const corners = uprightCorners(marker, { width, height, unit: plan.grid.unit });
  const path = new Path();
  if (marker.shape === 'point') path.ellipse(0, 0, POINT_MARKER_SIZE / 2).ellipse(0, 0, 0.05);
  else if (marker.shape === 'rectangle')
    path.rect({ x: -width / 2, y: -height / 2, width, height });
  else if (marker.shape === 'ellipse') path.ellipse(0, 0, width / 2, height / 2);
  else if (marker.shape === 'polygon') path.polygon(corners);
  else path.polyline(corners);

  const halo = lightness(color) > 0.5 ? '#1f1d1a' : '#ffffff';
  const style = { color, size: 0.36, bold: true, halo };
  return {
    centre,
    pose: tilex,
    path,
    fill: marker.shape === 'polyline' ? null : (tilex.color ?? `${color.slice(0, 7)}26`),
    pen: { color, width: MARKER_LINE_WIDTH },
    name: text ? { text, at: placeOfName(tilex, box, corners), style } : null,
  };
}

export function paintMarker(scene: Scene, tilex: MarkerTilex): void {
  const { surface, scale } = scene;
  const { centre, pose, path, fill, pen, name } = markerFigure(scene.plan, tilex);
  surface.group({ matrix: placement(centre, 1, 1, pose) }, () => {
    if (fill) surface.fill(path, fill);
    surface.stroke(path, pen);
  });
  if (name && scale >= NAMES_FROM) surface.text(name.text, name.at, name.style);
}

/** Under a point, halfway along a polyline, and in the middle of any other shape. */
function placeOfName(tilex: MarkerTilex, box: ItemFrame, corners: readonly Point[]): Point {
  const { shape } = tilex.item;
  if (corners.length === 0) return moved(box.centre, { x: 0, y: 1 }, shape === 'point' ? 0.55 : 0);
  const half = (corners.length - 1) / 2;
  const { x, y } =
    shape === 'polyline'
      ? between(corners[Math.floor(half)]!, corners[Math.ceil(half)]!)
      : middleOf(rectRound(corners));
  const flipped = { x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y };
  return moved(box.centre, turnPoint(flipped, box.turn), 1);
}
