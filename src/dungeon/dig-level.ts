import type { Cell } from '../grid/cell.ts';
import type { Region } from '../grid/region.ts';
import { edit, type Draft } from '../model/draft.ts';
import { linkOf } from '../model/items.ts';
import { createRandom, type Random } from '../model/random.ts';
import type { Game, Tilex } from '../model/records.ts';
import { buildSite } from './dig/build.ts';
import type { Site, Space } from './dig/site.ts';
import { digLooseEnds, surveyLevel, type Survey } from './dig/survey.ts';
import { isDugOut, shapeWalls } from './places/walls.ts';
import { dressPlace } from './places/dress.ts';
import { isLandmark } from './places/landmarks.ts';
import { digPlace, isHeartPart, type Laid } from './places/lay.ts';
import { hangDoors, hideDoors } from './play/doors.ts';
import { spareKeys, type KeyNamer } from './play/keys.ts';
import { lockDoors } from './play/locks.ts';
import { digRoundKeptDoors, playThrough, type Party } from './play/party.ts';
import { outermostRooms, placeStairs, putStairs, stairsItem, type Landing } from './play/stairs.ts';
import { findWays, isOpenlySeen, type Ways } from './play/ways.ts';
import type { Recipe } from './recipe.ts';
import { SettingsRefusal } from './settings.ts';
import { isStairs } from '../plan/stairs-of.ts';
import { Stocker, stockLevel } from './stock/stock.ts';
import { putOnBlock } from './stock/true-size.ts';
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
  /** Whether a plot will stock the rooms, once all Levels are dug. */
  readonly awaitsPlot: boolean;
  readonly nextName: () => string;
  readonly keyName: KeyNamer;
  readonly progress: (fraction: number) => void;
}

/** Digs one Level and makes it ready to play. Each stage has its own stream of chance. */
export function digLevel(game: Game, order: LevelOrder): { game: Game; rooms: number } {
  const { settings, levelId, nextName, canDescendAt } = order;
  const randomFor = (stage: string) => createRandom(`${order.seed}/${order.depth}/${stage}`);
  const style = STYLES[settings.style];
  const survey = surveyLevel(game, levelId, order.area);
  const { site } = survey;
  const { rooms, laid } = digFloor(survey, order, randomFor('dig'));
  const gate = laid.find(({ part }) => part.traits.isEntrance);
  const hearts = laid.filter(({ part }) => isHeartPart(part)).map(({ space }) => space);
  const isRough = settings.generator > 1 && (style.isNatural || isDugOut(settings));

  const { start, stairs } = findArrival(survey, order, gate, randomFor('entrance'));
  const party = { start, keptKeys: keysOf(game, survey) };
  const ways = style.connects
    ? digRoundKeptDoors(site, findWays(site), party, stairs)
    : findWays(site);
  if (canDescendAt) {
    const farthest = farthestRooms(site, ways, party);
    stairs.add(placeStairs(site, randomFor('stairs'), farthest, stairsItem('down'), canDescendAt));
  }
  const walk = playThrough(ways, { start, keptKeys: new Map() }, () => true).spaces;
  nameRooms(
    walk
      .concat(rooms)
      .filter((space) => !hearts.includes(space))
      .concat(hearts),
    nextName,
  );

  const finish = (draft: Draft) => {
    if (style.connects) {
      hangDoors(site, ways, randomFor('doors'), settings.doors / 100, style.isNatural || isRough);
      // A one-shot may have but one secret door, and its twist needs a room behind that.
      const hiding = {
        stairs: new Set([...stairs, ...hearts]),
        hidesRoomFirst: settings.place === 'one-shot',
      };
      hideDoors(site, ways, randomFor('secrets'), settings.secretDoors / 100, party, hiding);
      const locking = {
        start,
        keptKeys: party.keptKeys,
        site,
        ways,
        random: randomFor('locks'),
        newLink: () => draft.newLink(),
        keyName: order.keyName,
        spareKeys: spareKeys(game, levelId),
        hearts,
      };
      lockDoors(locking, settings.lockedDoors / 100);
    }
    if (settings.generator > 1) {
      dressPlace(site, laid, randomFor('dress'), order);
      shapeWalls(site, laid, isRough);
    }
    if (settings.stock && !order.awaitsPlot) {
      const stocker = new Stocker(game, site, randomFor('stock'), settings);
      const entrance = site
        .newRooms()
        .find(({ items }) => items.some(({ item }) => item?.type === 'stairs' && item.entrance));
      const plain = site.newRooms().filter((room) => !isLandmark(room));
      stockLevel(stocker, plain, { ways, start, entrance: entrance ?? null });
    }
    order.progress(0.85);
    buildSite(draft, levelId, site);
  };
  return { game: edit(game, finish, 'generator'), rooms: rooms.length };
}

/** Digs the place's landmarks, and has the style dig its rooms and hallways. */
function digFloor(survey: Survey, order: LevelOrder, random: Random) {
  const { settings, nextName, progress: report } = order;
  const { site } = survey;
  const style = STYLES[settings.style];
  const looseEnds = style.connects ? digLooseEnds(survey, order.cuts) : [];
  const landings = order.landings.filter((landing) => site.contains(landing));
  // Marked at once, so that no hallway under them is filled in as a dead end.
  for (const { row, col } of landings) site.occupied[site.index(row, col)] = 1;
  const progress = (fraction: number) => report(0.7 * fraction);
  const digging = { site, settings, random, landings, looseEnds, nextName, progress };
  const laid = digPlace(digging, style, order.depth);
  const rooms = site.newRooms();
  if (rooms.length === 0) throw noSpace(order);
  for (const { row, col, item } of landings) putStairs(site, site.index(row, col), item);
  progress(1);
  return { rooms, laid };
}

function nameRooms(inOrder: readonly Space[], nextName: () => string): void {
  for (const room of inOrder) if (room.kind === 'room' && !room.kept) room.name ||= nextName();
}

function noSpace({ area, settings }: LevelOrder): SettingsRefusal {
  const room = `a room ${settings.minRoomSize} cells across`;
  return new SettingsRefusal({
    minRoomSize: area
      ? `The selection has no space left for ${room}. Select more, or allow smaller rooms.`
      : `There is no space left for ${room}. Make the level larger, or allow smaller rooms.`,
  });
}

function spaceUnder(site: Site, cell: Cell): Space | null {
  return site.contains(cell) ? site.spaceAt(site.index(cell.row, cell.col)) : null;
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

/** The Spaces that have stairs, and the one where the party arrives: at a new entrance if need be. */
function findArrival(
  { site, items }: Survey,
  order: LevelOrder,
  gate: Laid | undefined,
  random: Random,
) {
  const standing = [...items.filter(isStairs), ...order.landings].filter((stairs) =>
    spaceUnder(site, stairs),
  );
  const stairs = new Set(standing.map((cell) => spaceUnder(site, cell)!));
  if (order.needsEntrance) {
    const item = stairsItem('up', true);
    if (gate?.threshold?.cells.every((cell) => !site.marked[cell])) {
      putOnBlock(site, gate.threshold.cells, item, gate.threshold.turn);
      return { stairs, start: gate.space };
    }
    const rooms = [...(gate ? [gate.space] : []), ...outermostRooms(site, random)];
    return { stairs, start: placeStairs(site, random, rooms, item) };
  }
  const arrival =
    standing.find(({ item }) => item.entrance) ??
    standing.find(({ item }) => item.direction === 'up');
  return { stairs, start: arrival ? spaceUnder(site, arrival)! : site.newRooms()[0]! };
}

/** The new rooms that need no secret door, the farthest from the party first. */
function farthestRooms(site: Site, ways: Ways, party: Party): Space[] {
  const reached = playThrough(ways, party, isOpenlySeen).spaces;
  const rooms = reached.filter((space) => space.kind === 'room' && !space.kept);
  return (rooms.length > 1 ? rooms : site.newRooms()).toReversed();
}
