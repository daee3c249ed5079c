import type { Rect } from '../grid/cell.ts';
import { boxRect, type Grid } from '../grid/grid.ts';
import { isNearRect, middleOf } from '../grid/rect.ts';
import type { ItemOf } from '../model/items.ts';
import { findPicture } from '../model/lookup.ts';
import { tileRect } from '../model/pictures.ts';
import type { Room, Tilex } from '../model/records.ts';
import { paintFarmItem } from './farm/items.ts';
import { isSideways, placement } from './matrix.ts';
import { Path } from './path.ts';
import { DETAIL, type Scene } from './scene.ts';
import { paintIcon, type Icon } from './symbols/icon.ts';
import { KEY_ICON, stairsIcon, symbolIcon } from './symbols/symbols.ts';

const MARKER_COLOR = '#c026d3';
const LINE_HEIGHT = 1.25;

/** Where an item is drawn, before it is turned. */
export function itemRect(grid: Grid, tilex: Tilex): Rect {
  const footprint = boxRect(grid, tilex);
  const x = footprint.x + (tilex.offset?.x ?? 0) / grid.unit;
  const y = footprint.y + (tilex.offset?.y ?? 0) / grid.unit;
  if (!tilex.size) return { ...footprint, x, y };
  const width = tilex.size.width / grid.unit;
  const height = tilex.size.height / grid.unit;
  const stands = tilex.item?.type === 'sprite';
  return { x, y: stands ? y + footprint.height - height : y, width, height };
}

export function paintItem(scene: Scene, room: Room, tilex: Tilex): void {
  const { item } = tilex;
  const showsFromAfar = item?.type === 'sprite' || item?.type === 'label';
  if (!item || (scene.scale < DETAIL.items && !showsFromAfar)) return;
  const rect = itemRect(scene.plan.grid, tilex);
  switch (item.type) {
    case 'sprite':
      return paintSprite(scene, room, tilex, rect);
    case 'label':
      return paintLabel(scene, tilex, item, rect);
    case 'symbol':
      return paintPlacedIcon(scene, tilex, symbolIcon(item.symbol), rect);
    case 'stairs':
      return paintPlacedIcon(scene, tilex, stairsIcon(item), rect);
    case 'key':
      return paintPlacedIcon(scene, tilex, KEY_ICON, rect);
    case 'marker':
      return paintMarker(scene, tilex, item, rect);
    default:
      return paintFarmItem(scene, tilex, rect);
  }
}

/** A footprint is stored as it lies, so a sideways drawing has its sides swapped first. */
function uprightSize(tilex: Tilex, { width, height }: Rect): [number, number] {
  return !tilex.size && isSideways(tilex.turn) ? [height, width] : [width, height];
}

function paintPlacedIcon(
  { surface, plan, look, seen }: Scene,
  tilex: Tilex,
  icon: Icon,
  rect: Rect,
): void {
  const [width, height] = uprightSize(tilex, rect);
  const middle = middleOf(rect);
  if (!isNearRect(seen, middle.x, middle.y, Math.hypot(width, height) / 2)) return;
  const inset =
    plan.grid.kind === 'hex'
      ? { x: 0.82 / plan.grid.cellWidth, y: 0.82 / plan.grid.cellHeight }
      : { x: 1, y: 1 };
  const matrix = placement(middle, width * inset.x, height * inset.y, tilex);
  paintIcon(surface, icon, matrix, tilex.penColor ?? look.ink, tilex.color ?? look.floor);
}

function paintSprite({ surface, plan }: Scene, room: Room, tilex: Tilex, rect: Rect): void {
  const picture = tilex.picture === null ? undefined : findPicture(plan.game, tilex.picture);
  if (!picture) return;
  const matrix = placement(middleOf(rect), ...uprightSize(tilex, rect), tilex);
  surface.picture(picture, tileRect(picture, tilex.tile), matrix, room.tint);
}

function paintLabel(
  { surface, look, scale }: Scene,
  tilex: Tilex,
  label: ItemOf<'label'>,
  rect: Rect,
): void {
  if (label.size * scale < 3) return;
  const lines = label.text.split('\n');
  const x = { left: -rect.width / 2, center: 0, right: rect.width / 2 }[label.align];
  const style = {
    color: tilex.color ?? look.ink,
    halo: tilex.penColor ?? look.floor,
    size: label.size,
    align: label.align,
  };
  // Text turns, but is never mirrored.
  const pose = { flipX: false, flipY: false, turn: tilex.turn };
  surface.group({ matrix: placement(middleOf(rect), 1, 1, pose) }, () => {
    lines.forEach((line, index) => {
      const y = (index - (lines.length - 1) / 2) * label.size * LINE_HEIGHT;
      surface.text(line, { x, y }, style);
    });
  });
}

/** How far an item's text or corners may reach out of its footprint, in map units. */
export function itemSpill(grid: Grid, { item, name }: Tilex): number {
  if (item?.type === 'label') {
    const lines = item.text.split('\n');
    const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
    return item.size * Math.max(longest, lines.length * LINE_HEIGHT);
  }
  if (item?.type !== 'marker') return 0;
  const furthest = item.points.reduce((most, { x, y }) => Math.max(most, Math.hypot(x, y)), 0);
  return Math.max(furthest / grid.unit, name.length * 0.2);
}

function paintMarker(
  { surface, plan, look, scale }: Scene,
  tilex: Tilex,
  marker: ItemOf<'marker'>,
  rect: Rect,
): void {
  const color = tilex.penColor ?? MARKER_COLOR;
  const [width, height] = uprightSize(tilex, rect);
  const corner = { x: -width / 2, y: -height / 2 };
  const points = marker.points.map(({ x, y }) => ({
    x: corner.x + x / plan.grid.unit,
    y: corner.y + y / plan.grid.unit,
  }));
  const path = new Path();
  if (marker.shape === 'point') path.ellipse(0, 0, 0.26).ellipse(0, 0, 0.05);
  else if (marker.shape === 'rectangle') path.rect({ ...corner, width, height });
  else if (marker.shape === 'ellipse') path.ellipse(0, 0, width / 2, height / 2);
  else if (marker.shape === 'polygon') path.polygon(points);
  else path.polyline(points);

  const middle = middleOf(rect);
  surface.group({ matrix: placement(middle, 1, 1, tilex) }, () => {
    if (marker.shape !== 'polyline') surface.fill(path, tilex.color ?? `${color.slice(0, 7)}26`);
    surface.stroke(path, { color, width: 0.07 });
  });
  if (tilex.name && scale >= 2 * DETAIL.text) {
    const at = { x: middle.x, y: middle.y + (marker.shape === 'point' ? 0.55 : 0) };
    surface.text(tilex.name, at, { color, size: 0.36, bold: true, halo: look.floor });
  }
}
