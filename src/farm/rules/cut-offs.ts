import { counted } from '../../model/words.ts';
import { Access } from '../access.ts';
import { blocksWalking } from '../catalogue/catalogue.ts';
import { reachDepth } from '../coverage.ts';
import type { Flag } from '../forbidden.ts';
import { fixedGoals, startOf, tileGoals, type Goal } from '../goals.ts';
import type { Piece } from '../pieces.ts';
import { isToBeCleared, isWaterable, TILE, type Survey } from '../survey.ts';
import { cheapestWays, floorOf, tilesBeside, type Floor } from '../walking.ts';

/** On a larger Level, walking it after each edit would make the page lag. */
const MAX_WALKED_TILES = 320 * 320;

const ALL_OF = new Intl.ListFormat('en-GB');

/** The tiles that only the plan closes, each with the piece that does. */
export function newObstacles(survey: Survey, floor: Floor): Map<number, Piece> {
  const obstacles = new Map<number, Piece>();
  if (survey.tiles.length > MAX_WALKED_TILES) return obstacles;
  const closed: number[] = [];
  for (const piece of survey.pieces.filter(({ item }) => blocksWalking(item))) {
    survey.forEachTile(piece, (index) => {
      const tile = survey.tiles[index]!;
      if (floor.open[index] || !(tile & TILE.walkable)) return;
      if (!survey.today.has(piece, survey.cellAt(index))) obstacles.set(index, piece);
      else if (!isToBeCleared(piece, tile)) closed.push(index);
    });
  }
  for (const index of closed) obstacles.delete(index);
  return obstacles;
}

function goalsOf(survey: Survey, floor: Floor): Goal[] {
  const { tiles } = survey;
  const water = reachDepth(survey, 'sprinkler');
  const isWatered = (index: number) =>
    water[index]! > 0 && isWaterable(tiles[index]!) && !(tiles[index]! & TILE.crop);
  // A blocked door and a hemmed-in trellis each have a rule of their own.
  const isToldOf = ({ name, isDoor, tiles: [tile = 0] }: Goal) =>
    isDoor
      ? !floor.open[tile]
      : name === 'crop' && !tilesBeside(floor, tile).some((near) => floor.open[near]);
  const goals = [...fixedGoals(survey), ...tileGoals(survey, 'watered tile', isWatered)];
  return goals.filter((goal) => !isToldOf(goal));
}

/** "the cave, 12 crops and 1 chest". */
function listed(goals: readonly Goal[]): string {
  const counts = new Map<string, number>();
  for (const { name } of goals) counts.set(name, (counts.get(name) ?? 0) + 1);
  return ALL_OF.format(
    Array.from(counts, ([name, count]) => (name.startsWith('the ') ? name : counted(count, name))),
  );
}

/** The planned pieces that cut the player off from something, each where it is easiest to open. */
export function findCutOffs(survey: Survey): Flag[] {
  const after = floorOf(survey);
  const obstacles = newObstacles(survey, after);
  if (obstacles.size === 0) return [];
  const before = { ...after, open: after.open.slice() };
  for (const index of obstacles.keys()) before.open[index] = 1;
  const access = new Access(before, startOf(survey));
  const kept = access.keptOn(after);
  const cutOff = goalsOf(survey, after).filter((goal) => access.isCutOff(goal, kept));
  if (cutOff.length === 0) return [];

  const obstaclesTo = cheapestWays(before, kept, (tile) => obstacles.has(tile));
  const blamed = new Map<Piece, { tiles: Set<number>; goals: Goal[] }>();
  for (const goal of cutOff) {
    const tile = obstaclesTo(access.spotsOf(goal)).at(-1);
    if (tile === undefined) continue;
    const piece = obstacles.get(tile)!;
    if (!blamed.has(piece)) blamed.set(piece, { tiles: new Set(), goals: [] });
    blamed.get(piece)!.tiles.add(tile);
    blamed.get(piece)!.goals.push(goal);
  }
  return Array.from(blamed, ([piece, { tiles, goals }]) => ({
    piece,
    cells: Array.from(tiles, (tile) => survey.cellAt(tile)),
    reason: `It cuts off ${listed(goals)}.`,
    isAllowed: true,
  }));
}
