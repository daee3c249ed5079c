import type { Point } from '../grid/cell.ts';
import { middleOf, rectRound } from '../grid/rect.ts';
import { between, moved } from '../grid/vector.ts';
import { classOf } from '../model/classes.ts';
import { turnPoint, type ItemFrame } from '../model/item-frame.ts';
import type { ItemOf } from '../model/items.ts';
import {
  MARKER_COLOR,
  MARKER_LINE_WIDTH,
  POINT_MARKER_SIZE,
  uprightCorners,
} from '../model/marker-shapes.ts';
import type { Tilex } from '../model/records.ts';
import { placement } from './matrix.ts';
import { Path } from './path.ts';
import { DETAIL, type Scene } from './scene.ts';

interface Drawn {
  readonly item: ItemOf<'marker'>;
  readonly tilex: Tilex;
  readonly box: ItemFrame;
}

export function paintMarker({ surface, plan, look, scale }: Scene, drawn: Drawn): void {
  const { item: marker, tilex, box } = drawn;
  const color = classOf(plan.game.classes, marker)?.color ?? tilex.penColor ?? MARKER_COLOR;
  const { centre, width, height } = box;
  const corners = uprightCorners(marker, { width, height, unit: plan.grid.unit });
  const path = new Path();
  if (marker.shape === 'point') path.ellipse(0, 0, POINT_MARKER_SIZE / 2).ellipse(0, 0, 0.05);
  else if (marker.shape === 'rectangle')
    path.rect({ x: -width / 2, y: -height / 2, width, height });
  else if (marker.shape === 'ellipse') path.ellipse(0, 0, width / 2, height / 2);
  else if (marker.shape === 'polygon') path.polygon(corners);
  else path.polyline(corners);

  surface.group({ matrix: placement(centre, 1, 1, tilex) }, () => {
    if (marker.shape !== 'polyline') surface.fill(path, tilex.color ?? `${color.slice(0, 7)}26`);
    surface.stroke(path, { color, width: MARKER_LINE_WIDTH });
  });
  if (tilex.name && scale >= 2 * DETAIL.text) {
    const style = { color, size: 0.36, bold: true, halo: look.floor };
    surface.text(tilex.name, placeOfName(drawn, corners), style);
  }
}

/** Under a point, halfway along a polyline, and in the middle of any other shape. */
function placeOfName({ item: { shape }, tilex, box }: Drawn, corners: readonly Point[]): Point {
  if (corners.length === 0) return moved(box.centre, { x: 0, y: 1 }, shape === 'point' ? 0.55 : 0);
  const half = (corners.length - 1) / 2;
  const { x, y } =
    shape === 'polyline'
      ? between(corners[Math.floor(half)]!, corners[Math.ceil(half)]!)
      : middleOf(rectRound(corners));
  const flipped = { x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y };
  return moved(box.centre, turnPoint(flipped, box.turn), 1);
}
