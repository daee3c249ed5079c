import { edit } from '../../model/draft.ts';
import { addRoom, updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes, type NewTilex } from '../../model/edits/tilexes.ts';
import { isSpread } from '../../model/farm-items.ts';
import type { Game } from '../../model/records.ts';
import { regionFromCells } from '../../grid/region.ts';
import { buildingAt } from '../buildings.ts';
import { updateFarm } from '../edits.ts';
import { hasLeftItsSite, layGreenhouseSite } from '../maps/greenhouse-site.ts';
import { isFlat, type Standing } from '../pieces.ts';
import type { Survey } from '../survey.ts';
import { itemKey, sceneryRegion, sceneryToday } from '../today.ts';

/** Fences of one sort are one Tilex, so that they are drawn joined. */
function craftedTilexes(current: readonly Standing[]): NewTilex[] {
  const fences = current.filter(({ item }) => isSpread(item));
  const sorts = new Map(fences.map(({ item }) => [itemKey(item), item]));
  return [
    ...Array.from(sorts, ([key, item]) => ({
      item,
      region: regionFromCells(fences.filter((fence) => itemKey(fence.item) === key)),
    })),
    ...current
      .filter(({ item }) => !isSpread(item))
      .map((old) =>
        old.item.type === 'building' ? { ...buildingAt(old.item.kind, old), ...old } : old,
      ),
  ];
}

/**
 * The farm as it stands in the game: the Level's ground with the farm's record on it, and nothing
 * of the plan. It is for showing, not for saving.
 */
export function currentGame({ game, level, farm, pieces }: Survey): Game {
  const scenery = sceneryToday(game, level)
    .toSorted((a, b) => Number(isFlat(b.item)) - Number(isFlat(a.item)))
    .map(({ runs, ...thing }) =>
      runs.length > 0 ? { item: thing.item, region: sceneryRegion({ runs, ...thing }) } : thing,
    );
  return edit(game, (draft) => {
    for (const id of level.rooms) updateRoom(draft, id, { locked: false });
    deleteTilexes(
      draft,
      pieces.map(({ id }) => id),
    );
    if (hasLeftItsSite(farm, pieces) && !hasLeftItsSite(farm, farm.current))
      layGreenhouseSite(draft, level.id, false);
    const room = addRoom(draft, level.id, { kind: 'area' });
    addTilexes(draft, room.id, [...scenery, ...craftedTilexes(farm.current)]);
    updateFarm(draft, level.id, { clear: { trees: false, grass: false, debris: false } });
  });
}
