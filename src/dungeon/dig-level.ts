import type { Cell } from '../grid/cell.ts';
import type { Region } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { linkOf } from '../model/items.ts';
import { createRandom, type Random } from '../model/random.ts';
import type { Game, Tilex } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { buildSite } from './dig/build.ts';
import type { Site, Space } from './dig/site.ts';
import { digLooseEnds, isGuarded, surveyLevel, type Survey } from './dig/survey.ts';
import { hangDoors, hideDoors } from './play/doors.ts';
import { lockDoors } from './play/locks.ts';
import { outermostRooms, placeStairs, putStairs, stairsItem, type Landing } from './play/stairs.ts';
import { explore, findWays, isOpenlySeen, type Ways } from './play/ways.ts';
import type { Recipe } from './recipe.ts';
import { isStairs } from './stairs-of.ts';
import { stockLevel } from './stock/stock.ts';
import { STYLES } from './styles/styles.ts';

/** What one Level is to get, once the Rooms that are replaced have been cleared from it. */
export interface LevelOrder extends Recipe {
  readonly levelId: number;
  readonly depth: number;
  /** With none, the whole Level may be dug. */
  readonly area: Region | null;
  /** Where kept hallways were cut off. */
  readonly cuts: readonly Cell[];
  readonly landings: readonly Landing[];
  readonly needsEntrance: boolean;
  /** If stairs down are needed: whether the Level below has room for them at a cell. */
  readonly canDescendAt: ((cell: Cell) => boolean) | null;
  readonly nextName: () => string;
  readonly progress: (fraction: number) => void;
}

/** Digs one Level and makes it ready to play. Each stage has its own stream of chance. */
export function digLevel(game: Game, order: LevelOrder): { game: Game; rooms: number } {
  const { settings, levelId, nextName } = order;
  const randomFor = (stage: string) => createRandom(`${order.seed}/${order.depth}/${stage}`);
  const style = STYLES[settings.style];
  const survey = surveyLevel(game, levelId, order.area);
  const { site } = survey;
  const looseEnds = style.connects ? digLooseEnds(survey, order.cuts) : [];
  unsealGoals(survey);
  const landings = order.landings.filter((landing) => site.contains(landing));
  const progress = (fraction: number) => order.progress(0.7 * fraction);
  style.dig({ site, settings, random: randomFor('dig'), landings, looseEnds, nextName, progress });
  const rooms = site.newRooms();
  if (rooms.length === 0) throw noSpace(order);
  for (const landing of landings) putLanding(site, landing);
  order.progress(0.7);

  const ways = findWays(site);
  const { start, goals } = addStairs(survey, ways, order, randomFor('stairs'));
  for (const room of [...explore(ways, start, () => true).keys(), ...rooms]) {
    if (room.kind === 'room' && !room.kept) room.name ||= nextName();
  }
  const finished = edit(
    game,
    (draft) => {
      if (style.connects) {
        const keptKeys = keysOf(game, survey);
        hangDoors(site, ways, randomFor('doors'), settings.doors / 100, style.isNatural);
        hideDoors(ways, randomFor('secrets'), settings, start, goals);
        const newLink = () => draft.newLink();
        const locking = { site, ways, random: randomFor('locks'), start, keptKeys, newLink };
        lockDoors(locking, settings.lockedDoors / 100);
      }
      if (settings.stock) stockLevel(site, ways, randomFor('stock'), settings, start);
      order.progress(0.85);
      buildSite(draft, levelId, site);
    },
    'generator',
  );
  return { game: finished, rooms: rooms.length };
}

function noSpace({ area, settings }: LevelOrder): Refusal {
  const room = `a room ${settings.minRoomSize} cells across`;
  return new Refusal(
    area
      ? `The selection has no space left for ${room}. Select more, or allow smaller rooms.`
      : `There is no space left for ${room}. Make the level larger, or allow smaller rooms.`,
  );
}

function spaceUnder(site: Site, cell: Cell): Space | null {
  return site.contains(cell) ? site.spaceAt(site.index(cell.row, cell.col)) : null;
}

/** A hallway in front of a kept door may have been filled in again, so the floor is made sure of. */
function putLanding(site: Site, { row, col, item }: Landing): void {
  if (spaceUnder(site, { row, col })) putStairs(site, site.index(row, col), item);
}

/** A kept room with stairs or a key must not be left with nothing but secret or locked doors. */
function unsealGoals({ site, items }: Survey): void {
  const passages = [...site.passages.values()];
  const withDoorWhere = (test: (door: (typeof passages)[number]['door']) => boolean) =>
    new Set(passages.filter(({ door }) => test(door)).flatMap(({ near, far }) => [near, far]));
  const seen = withDoorWhere((door) => !door?.secret);
  const unguarded = withDoorWhere((door) => !isGuarded(door));
  for (const tilex of items) {
    const space = spaceUnder(site, tilex);
    const isShutIn = isStairs(tilex)
      ? !seen.has(space)
      : tilex.item?.type === 'key' && !unguarded.has(space);
    if (space && isShutIn) space.sealed = false;
  }
}

/** Keys on other Levels count as found: they map to null. */
function keysOf(game: Game, { site, items }: Survey): Map<number, Space | null> {
  const here = new Set<Tilex | null>(items);
  return new Map(
    game.tilexes.records.flatMap((tilex) => {
      const link = tilex?.item?.type === 'key' ? linkOf(tilex.item) : null;
      return link === null ? [] : [[link, here.has(tilex) ? spaceUnder(site, tilex!) : null]];
    }),
  );
}

/** Adds the stairs that are missing. Returns where the party arrives, and all Spaces with stairs. */
function addStairs({ site, items }: Survey, ways: Ways, order: LevelOrder, random: Random) {
  const standing = [...items.filter(isStairs), ...order.landings].filter((stairs) =>
    spaceUnder(site, stairs),
  );
  const goals = new Set(standing.map((stairs) => spaceUnder(site, stairs)!));
  const arrival =
    standing.find(({ item }) => item.entrance) ??
    standing.find(({ item }) => item.direction === 'up');
  const start = order.needsEntrance
    ? site.spaceAt(placeStairs(site, random, outermostRooms(site, random), stairsItem('up', true)))!
    : ((arrival && spaceUnder(site, arrival)) ?? site.newRooms()[0]!);

  if (order.canDescendAt) {
    const reached = [...explore(ways, start, isOpenlySeen).keys()].toReversed();
    const rooms = reached.filter((space) => space.kind === 'room' && !space.kept);
    const farthest = rooms.length > 1 ? rooms : site.newRooms().toReversed();
    goals.add(
      site.spaceAt(placeStairs(site, random, farthest, stairsItem('down'), order.canDescendAt))!,
    );
  }
  return { start, goals };
}
