import { regionWhere } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { addRoom } from '../model/edits/rooms.ts';
import { FloorPlan, ROCK } from '../plan/floor-plan.ts';
import { levelBox } from '../model/lookup.ts';
import type { Random } from '../model/random.ts';
import type { Game } from '../model/records.ts';
import { buildSite } from './dig/build.ts';
import { surveyLevel } from './dig/survey.ts';
import { resolveSettings } from './presets.ts';
import { unusedNames } from './room-names.ts';
import { checkSettings, type DungeonSettings } from './settings.ts';
import {
  dropRooms,
  randomEntrances,
  randomPosition,
  randomSize,
  type RoomRandomizers,
} from './styles/classic.ts';

/** One step of making a dungeon: it changes a Level by chance, and returns the next Game. */
export type Randomizer = (game: Game, levelId: number, random: Random) => Game;

export type RandomRoomsOptions = Partial<
  RoomRandomizers &
    Pick<DungeonSettings, 'minRoomSize' | 'maxRoomSize' | 'maxRooms' | 'roomAttempts'>
>;

/** Drops rooms on a Level's rock as the classic style does, with any of its choices replaced. */
export function randomRooms({
  size,
  position,
  name,
  entrances,
  ...counts
}: RandomRoomsOptions): Randomizer {
  return (game, levelId, random) => {
    const { site } = surveyLevel(game, levelId);
    const { height: rows, width: cols } = site.bounds;
    const settings = resolveSettings({ ...counts, style: 'classic', rows, cols });
    checkSettings(settings);
    dropRooms(site, random, settings, {
      size: size ?? randomSize(settings.minRoomSize, settings.maxRoomSize),
      position: position ?? randomPosition,
      name: name ?? unusedNames(game),
      entrances: entrances ?? randomEntrances,
    });
    return edit(game, (draft) => buildSite(draft, levelId, site), 'generator');
  };
}

/** Leaves each cell of rock filled with some chance, and makes the others the floor of one hallway. */
export function randomFill(filledChance: number): Randomizer {
  return (game, levelId, random) => {
    const plan = new FloorPlan(game, levelId);
    const opens = (row: number, col: number) =>
      plan.ownerAt(row, col) === ROCK && !random.chance(filledChance);
    const floor = regionWhere(levelBox(plan.level), opens);
    if (floor.height === 0) return game;
    return edit(
      game,
      (draft) => addRoom(draft, levelId, { kind: 'hallway', floor, generated: true }),
      'generator',
    );
  };
}
