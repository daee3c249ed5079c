import { sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { linkInterior, ownersOf, type Owner } from '../../model/edits/interiors.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { deleteTilexes, shiftTilex } from '../../model/edits/tilexes.ts';
import { BLANK_FARM, catalogueId, GROUND_SIGNS } from '../../model/farm-items.ts';
import { getLevel, getTilex, levelsOf, levelTilexes, type Tables } from '../../model/lookup.ts';
import type { Game, Level, Tilex } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';
import { copyNamer } from '../../model/words.ts';
import { entryById, entryOf } from '../catalogue/catalogue.ts';
import { addPieces, markAsBuilt, updateFarm, type NewPiece } from '../edits.ts';
import { FARM_LOOK, layGround } from '../maps/maps.ts';
import { INTERIOR_TITLES, isInterior, type InteriorName } from '../maps/names.ts';
import { isFlat, isPiece, piecesOf, type Standing } from '../pieces.ts';
import floors from './floors.json' with { type: 'json' };
import { sceneryToday } from '../today.ts';
import { INTERIORS } from './rooms.ts';

/** The room that a building has. Of the farmhouse, only the cellar is planned. */
export function roomIn(tilex: Tilex): InteriorName | null {
  if (!isPiece(tilex) || tilex.item.type !== 'building') return null;
  if (tilex.item.kind === 'farmhouse') return 'cellar';
  const id = entryOf(tilex.item, tilex.name)?.id;
  return isInterior(id) ? id : null;
}

export function roomOf(game: Tables, owner: Owner): InteriorName | null {
  return owner.type === 'level' ? 'farm-cave' : roomIn(getTilex(game, owner.id));
}

function ownerOf(game: Tables, { farm }: Level): Owner | undefined {
  return farm?.inside === undefined ? undefined : ownersOf(game, farm.inside)[0];
}

export function isGreenhouse({ item }: Tilex): boolean {
  return item?.type === 'building' && item.kind === 'greenhouse';
}

/** Where the door of a Level leads: to a building on a farm, or to the farm that has the cave. */
export function outsideOf(game: Game, level: Level): { farm: Level; building?: Tilex } | null {
  const owner = ownerOf(game, level);
  if (owner?.type === 'level') return { farm: getLevel(game, owner.id) };
  const greenhouse = () => game.tilexes.records.find((tilex) => tilex && isGreenhouse(tilex));
  const building = owner
    ? getTilex(game, owner.id)
    : level.farm?.map === 'greenhouse' && greenhouse();
  return building ? { farm: getLevel(game, building.level), building } : null;
}

const recordOf = (thing: Standing) => ({ ...thing, name: '', height: 1, width: 1, runs: [] });

function fixturesOf(room: InteriorName): Standing[] {
  return INTERIORS[room].fixtures.flatMap(([id, tiles]) =>
    regionCells(boxRegion(tiles)).map((cell) => ({ ...cell, item: entryById(id)!.item })),
  );
}

function freeName(game: Tables, room: InteriorName): string {
  return copyNamer(allRecords(game.levels).map(({ name }) => name))(INTERIOR_TITLES[room]);
}

/** Adds the Level inside a building or a farm's cave, and returns its number. */
export function addInterior(
  draft: Draft,
  owner: Owner,
  room: InteriorName,
  pieces: readonly NewPiece[] = fixturesOf(room),
): number {
  const rows = floors[room];
  const { id } = addBareLevel(draft, {
    name: freeName(draft, room),
    height: rows.length,
    width: rows[0]!.length,
    ...FARM_LOOK,
    farm: { ...BLANK_FARM, map: room, crows: false },
  });
  layGround(draft, id, rows);
  addPieces(draft, id, pieces);
  markAsBuilt(draft, id);
  linkInterior(draft, id, owner);
  return id;
}

/** In the copy of a building, nothing stands yet but what the game puts there. */
export function recordFixtures(game: Game): Game {
  return edit(game, (draft) => {
    for (const { id, farm } of levelsOf(game)) {
      if (farm?.scenery === null && isInterior(farm.map))
        updateFarm(draft, id, { scenery: fixturesOf(farm.map).map(recordOf) });
    }
  });
}

/** Gives each building that was upgraded, or the reverse, the room of its present tier. */
export function refitInteriors(game: Game): Game {
  return edit(game, (draft) => {
    for (const level of levelsOf(game)) {
      const [old, owner] = [level.farm?.map, ownerOf(game, level)];
      const room = owner && roomOf(game, owner);
      if (room && isInterior(old) && room !== old) refit(draft, level, old, room);
    }
  });
}

function refit(draft: Draft, level: Level, old: InteriorName, room: InteriorName): void {
  const rows = floors[room];
  const grounds = levelTilexes(draft, level).filter(({ ground }) => ground);
  deleteTilexes(
    draft,
    grounds.map(({ id }) => id),
  );
  swapFixtures(draft, level.id, old, room);
  clearWalls(draft, level.id, room);

  // What finds no room stays in sight, where the report flags it.
  const left = levelTilexes(draft, getLevel(draft, level.id));
  const height = Math.max(rows.length, ...left.map((box) => box.row + box.height));
  const width = Math.max(rows[0]!.length, ...left.map((box) => box.col + box.width));
  const isRenamed = level.name.replace(/ \d+$/, '') !== INTERIOR_TITLES[old];
  const name = isRenamed ? level.name : freeName(draft, room);
  draft.levels.put({ ...getLevel(draft, level.id), name, height, width });
  updateFarm(draft, level.id, { map: room });
  layGround(draft, level.id, rows);
}

/** Fixtures come with the building, so they are no work for the player. */
function swapFixtures(draft: Draft, levelId: number, old: InteriorName, room: InteriorName): void {
  const isAmong = (things: readonly Standing[]) => (one: Standing) =>
    things.some((each) => sameCell(each, one) && catalogueId(each.item) === catalogueId(one.item));
  const level = getLevel(draft, levelId);
  const [had, has] = [fixturesOf(old), fixturesOf(room)];
  const isGone = isAmong(had.filter((thing) => !isAmong(has)(thing)));
  const added = has.filter((thing) => !isAmong(had)(thing));
  deleteTilexes(
    draft,
    piecesOf(draft, level)
      .filter(isGone)
      .map(({ id }) => id),
  );
  addPieces(draft, levelId, added);
  const kept = sceneryToday(draft, level).filter((thing) => !isGone(thing));
  updateFarm(draft, levelId, { scenery: [...kept, ...added.map(recordOf)] });
}

/** Moves what stands in a wall, in the doorway or on a fixture to the nearest free tile. */
function clearWalls(draft: Draft, levelId: number, room: InteriorName): void {
  const level = getLevel(draft, levelId);
  const floor = floors[room].flatMap((signs, row) =>
    signs.split('').flatMap((sign, col) => (sign === GROUND_SIGNS.firm ? { row, col } : [])),
  );
  const free = new Set(floor.filter((cell) => !sameCell(cell, INTERIORS[room].entry)));
  const claim = (cell: Cell) => [...free].some((each) => sameCell(each, cell) && free.delete(each));
  const fixed = new Set(fixturesOf(room).map(({ item }) => catalogueId(item)));
  const rank = ({ item }: Standing) => Number(!fixed.has(catalogueId(item)));
  const displaced = piecesOf(draft, level)
    .filter(({ item, height, width }) => !isFlat(item) && height * width === 1)
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((piece) => !claim(piece));
  for (const piece of displaced) {
    const steps = ({ row, col }: Cell) => Math.abs(row - piece.row) + Math.abs(col - piece.col);
    const [nearest] = [...free].toSorted((a, b) => steps(a) - steps(b));
    if (!nearest) return;
    free.delete(nearest);
    shiftTilex(draft, piece.id, nearest);
  }
}
