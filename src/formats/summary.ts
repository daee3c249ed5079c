import { countCatalogue } from '../farm/catalogue/stock.ts';
import { warningsOf } from '../farm/forbidden.ts';
import { piecesOf } from '../farm/pieces.ts';
import { Survey } from '../farm/survey.ts';
import { countCells } from '../grid/pattern.ts';
import { isFarmItem, isSpread } from '../model/farm-items.ts';
import { FloorPlan, ROCK } from '../plan/floor-plan.ts';
import { kindOf } from '../model/item-kinds.ts';
import { levelsOf, levelTilexes, roomsOf, tilexRegion } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';

function warningsOn(game: Game, level: Level): string[] {
  const isFarmed = level.grid.kind === 'square' && piecesOf(game, level).length > 0;
  return isFarmed ? warningsOf(new Survey(game, level.id)) : [];
}

function summariseLevel(game: Game, level: Level) {
  const rooms = roomsOf(game, level);
  const items = new Map<string, number>();
  for (const tilex of levelTilexes(game, level)) {
    const { item } = tilex;
    if (!item) continue;
    // One record holds a whole run of fence, path or grass.
    const count = isFarmItem(item) && isSpread(item) ? countCells(tilexRegion(game, tilex)) : 1;
    const name = kindOf(item).name(item);
    items.set(name, (items.get(name) ?? 0) + count);
  }
  const { owners } = new FloorPlan(game, level.id);
  return {
    name: level.name,
    grid: level.grid.kind,
    rows: level.height,
    cols: level.width,
    rooms: rooms.filter((room) => room.kind === 'room').length,
    hallways: rooms.filter((room) => room.kind === 'hallway').length,
    floorCells: owners.reduce((cells, owner) => cells + Number(owner !== ROCK), 0),
    doors: level.marks.filter((mark) => mark.kind === 'door').length,
    items: Object.fromEntries(items),
    warnings: warningsOn(game, level),
    ...(level.farm && { catalogue: countCatalogue(game, level) }),
  };
}

/** What `gridwright info` prints. */
export function summarise(game: Game) {
  return { name: game.name, levels: levelsOf(game).map((level) => summariseLevel(game, level)) };
}
