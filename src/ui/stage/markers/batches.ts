import { shallow } from 'zustand/shallow';
import {
  isMarker,
  markerFigure,
  type MarkerFigure,
  type MarkerTilex,
} from '../../../draw/markers.ts';
import type { Point, Rect } from '../../../grid/cell.ts';
import { boxRect } from '../../../grid/grid.ts';
import { encloseRects, growRect, middleOf } from '../../../grid/rect.ts';
import { moved } from '../../../grid/vector.ts';
import { frameBounds, itemFrame } from '../../../model/item-frame.ts';
import { getRoom, levelBox } from '../../../model/lookup.ts';
import type { Game } from '../../../model/records.ts';
import type { FloorPlan } from '../../../plan/floor-plan.ts';

/** More markers than this are divided into batches by their places. */
const BATCH_SIZE = 64;

/** A marker as its Room shows it. */
export interface ShownMarker extends MarkerFigure {
  readonly id: number;
  readonly opacity: number;
  readonly bounds: Rect;
  readonly boundsWithName: Rect;
}

/** Markers that are near each other, and are rendered, culled and cached together. */
export interface Batch extends Pick<ShownMarker, 'bounds' | 'boundsWithName'> {
  readonly key: string;
  readonly markers: readonly ShownMarker[];
}

/**
 * Gives a Level's visible markers, for one version of a plan after another. A marker, a batch or
 * the list that an edit did not touch is the same object as before, so React leaves it alone.
 */
export function batchFollower(): (plan: FloorPlan) => readonly Batch[] {
  const shown = new Map<number, ShownMarker>();
  let batches: readonly Batch[] = [];
  let last: { readonly game: Game; readonly levelId: number } | undefined;

  /** Forgets the markers that have changed, and says whether there are any. */
  function forgetChanged(plan: FloorPlan): boolean {
    const damage = last?.levelId === plan.level.id && plan.damageSince(last.game);
    if (!damage || damage.everything) {
      shown.clear();
      return true;
    }
    const isNowMarker = (id: number) => plan.game.tilexes.records[id]?.item?.type === 'marker';
    return [...damage.tilexes].filter((id) => shown.delete(id) || isNowMarker(id)).length > 0;
  }

  return (plan) => {
    if (last?.game === plan.game && last.levelId === plan.level.id) return batches;
    const hasChanged = forgetChanged(plan);
    last = { game: plan.game, levelId: plan.level.id };
    if (!hasChanged) return batches;

    const cells = levelBox(plan.level);
    const tilexes = plan.tilexesIn(cells, isMarker).filter(isMarker);
    for (const tilex of tilexes) if (!shown.has(tilex.id)) shown.set(tilex.id, show(plan, tilex));
    const all = tilexes.map(({ id }) => shown.get(id)!);
    const before = new Map(batches.map((batch) => [batch.key, batch]));
    batches = [...divide(all, boxRect(plan.grid, cells), '')].map(([key, markers]) => {
      const old = before.get(key);
      return old && shallow(old.markers, markers) ? old : batchOf(key, markers);
    });
    return batches;
  };
}

function show(plan: FloorPlan, tilex: MarkerTilex): ShownMarker {
  const figure = markerFigure(plan, tilex);
  const { offset, opacity } = getRoom(plan.game, tilex.room);
  const shifted = (point: Point) => (offset ? moved(point, offset, 1 / plan.grid.unit) : point);
  const name = figure.name && { ...figure.name, at: shifted(figure.name.at) };
  const bounds = growRect(frameBounds(itemFrame(plan.game, tilex)), figure.pen.width);
  const boundsWithName = name ? encloseRects(bounds, roomFor(name)) : bounds;
  const centre = shifted(figure.centre);
  return { ...figure, centre, name, id: tilex.id, opacity, bounds, boundsWithName };
}

/** Enough for the widest letters, and their halo. */
function roomFor({ text, at, style: { size } }: NonNullable<MarkerFigure['name']>): Rect {
  const width = (1.1 * text.length + 1) * size;
  return { x: at.x - width / 2, y: at.y - size, width, height: 2 * size };
}

function batchOf(key: string, markers: readonly ShownMarker[]): Batch {
  return {
    key,
    markers,
    bounds: markers.map(({ bounds }) => bounds).reduce(encloseRects),
    boundsWithName: markers.map(({ boundsWithName }) => boundsWithName).reduce(encloseRects),
  };
}

/** A quadtree's nodes, by their paths. Markers too large for a quarter stay behind the others. */
function* divide(
  markers: readonly ShownMarker[],
  area: Rect,
  path: string,
): Generator<[string, readonly ShownMarker[]]> {
  if (markers.length === 0) return;
  const middle = middleOf(area);
  const [width, height] = [area.width / 2, area.height / 2];
  const quarters: ShownMarker[][] = [[], [], [], []];
  const staying: ShownMarker[] = [];
  for (const marker of markers) {
    const { bounds } = marker;
    const { x, y } = middleOf(bounds);
    const stays = markers.length <= BATCH_SIZE || bounds.width > width || bounds.height > height;
    (stays ? staying : quarters[Number(x >= middle.x) + 2 * Number(y >= middle.y)]!).push(marker);
  }
  for (let start = 0; start < staying.length; start += BATCH_SIZE)
    yield [`${path}:${start}`, staying.slice(start, start + BATCH_SIZE)];
  for (const [index, quarter] of quarters.entries()) {
    const [x, y] = [index % 2 ? middle.x : area.x, index > 1 ? middle.y : area.y];
    yield* divide(quarter, { x, y, width, height }, `${path}${index}`);
  }
}
