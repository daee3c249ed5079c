import type { Point } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { middleOf, rectRound } from '../../grid/rect.ts';
import { minus, moved } from '../../grid/vector.ts';
import type { Draft } from '../draft.ts';
import { boxFrame, rounded, turnPoint } from '../item-frame.ts';
import type { ItemOf } from '../items.ts';
import { getLevel, getRoom, type Tables } from '../lookup.ts';
import { hasCorners, uprightCorners } from '../marker-shapes.ts';
import type { Level, Tilex } from '../records.ts';
import { standingIn } from './item-frames.ts';
import { updateTilex } from './tilexes.ts';

type Marker = ItemOf<'marker'>;
export type Cornered = Tilex & { readonly item: Marker & { shape: 'polygon' | 'polyline' } };

const ORIGIN = { x: 0, y: 0 };

export function isCornered(tilex: Tilex): tilex is Cornered {
  return tilex.item?.type === 'marker' && hasCorners(tilex.item.shape);
}

/** A marker's box, and the ways between the Level and that box upright. */
function poseOf(game: Tables, tilex: Tilex) {
  const grid = gridOf(getLevel(game, tilex.level).grid);
  const box = { ...boxFrame(grid, tilex), unit: grid.unit };
  const centre = moved(box.centre, getRoom(game, tilex.room).offset ?? ORIGIN, 1 / grid.unit);
  const flipped = ({ x, y }: Point) => ({ x: tilex.flipX ? -x : x, y: tilex.flipY ? -y : y });
  return {
    box,
    turned: (point: Point) => turnPoint(flipped(point), box.turn),
    centre,
    upright: (point: Point) => flipped(turnPoint(minus(point, centre), -box.turn)),
  };
}

function inPixels(corners: readonly Point[], from: Point, unit: number): Point[] {
  const pixels = (length: number) => rounded(length * unit);
  return corners.map(({ x, y }) => ({ x: pixels(x - from.x), y: pixels(y - from.y) }));
}

/** Where the corners of a polygon or a polyline are seen on its Level. */
export function cornersOf(game: Tables, tilex: Cornered): Point[] {
  const { box, centre, turned } = poseOf(game, tilex);
  return uprightCorners(tilex.item, box).map((corner) => moved(centre, turned(corner), 1));
}

/** The fields of a marker with these corners, in the smallest box that holds them. */
export function markerThrough(level: Level, marker: Marker, corners: readonly Point[]) {
  const bounds = rectRound(corners);
  const item = { ...marker, points: inPixels(corners, bounds, gridOf(level.grid).unit) };
  return { ...standingIn(level, item, { ...bounds, centre: middleOf(bounds), turn: 0 }), item };
}

/** Gives a marker other corners, by where they are seen. It keeps its turn and its flips. */
export function setCorners(draft: Draft, tilex: Cornered, seen: readonly Point[]): void {
  const { box, turned, upright } = poseOf(draft, tilex);
  const corners = seen.map(upright);
  // A shape from Tiled hangs from a point that its game may rely on, so that point stays.
  if (box.width === 0 && box.height === 0) {
    const points = inPixels(corners, ORIGIN, box.unit);
    return updateTilex(draft, tilex.id, { item: { ...tilex.item, points } });
  }
  const bounds = rectRound(corners);
  const item = { ...tilex.item, points: inPixels(corners, bounds, box.unit) };
  const frame = {
    ...bounds,
    centre: moved(box.centre, turned(middleOf(bounds)), 1),
    turn: box.turn,
  };
  updateTilex(draft, tilex.id, { ...standingIn(getLevel(draft, tilex.level), item, frame), item });
}
