import type { Trait } from '../../formats/export-formats.ts';
import { kindOf } from '../../model/item-kinds.ts';
import { getLevel, levelsOf, roomsOf } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';

const ONE_SHOT_ROOMS = 9;

/** What a map holds, by which Export offers only the formats and options that suit it. */
export function traitsOf(game: Game, levelId: number): Record<Trait, boolean> {
  const { farm, grid, plot } = getLevel(game, levelId);
  const levels = levelsOf(game);
  const items = allRecords(game.tilexes).flatMap(({ item }) => item ?? []);
  const keyed =
    items.some(({ type }) => type === 'note') ||
    levels.some((level) => level.notes && !level.farm) ||
    allRecords(game.rooms).some(
      ({ kind, name, notes, key }) =>
        kind !== 'area' && (notes || key || (kind === 'room' && name)),
    );
  const explored = game.play?.levels.some((each) => each.explored.height > 0) ?? false;
  const secrets =
    explored ||
    keyed ||
    levels.some(({ marks }) => marks.some(({ kind }) => kind === 'door')) ||
    items.some((item) => kindOf(item).isSecret(item));
  const rooms = roomsOf(game, getLevel(game, levelId)).filter(
    ({ kind, hidden, key }) => kind === 'room' && !hidden && key,
  );
  const oneShot = levels.length === 1 && Boolean(plot) && rooms.length <= ONE_SHOT_ROOMS;
  return {
    played: farm === null,
    squares: grid.kind === 'square',
    keyed,
    secrets,
    explored,
    oneShot,
  };
}
