import type { Cell } from '../../grid/cell.ts';
import { isSpread } from '../../model/farm-items.ts';
import { Access } from '../access.ts';
import { reachDepth } from '../coverage.ts';
import { fixedGoals, startOf, tileGoals } from '../goals.ts';
import { isNature, type Standing } from '../pieces.ts';
import { newObstacles } from '../rules/cut-offs.ts';
import { around } from '../rules/site.ts';
import { isToBeCleared, isWaterable, TILE, type Survey } from '../survey.ts';
import { cheapestWays, floorOf } from '../walking.ts';

/** The tiles that the plan plants, or sets something down on or beside. */
function tilesInUse(survey: Survey): Set<number> {
  const { tiles, farm, pieces, today } = survey;
  const used = new Set<number>();
  const water = reachDepth(survey, 'sprinkler');
  tiles.forEach((tile, index) => {
    const isWatered = farm.goal !== 'crops' && water[index]! > 0 && isWaterable(tile);
    if (isWatered || tile & TILE.crop) used.add(index);
  });
  for (const piece of pieces) {
    survey.forEachTile(piece, (index) => {
      const cell = survey.cellAt(index);
      if (isToBeCleared(piece, tiles[index]!) || today.has(piece, cell)) return;
      used.add(index);
      if (!survey.isSapling(piece)) return;
      for (const { row, col } of around(cell, 1)) used.add(survey.indexOf(row, col));
    });
  }
  return used;
}

/** Where new things close a way that was clear, the debris on the next best way. */
function tilesOnDetours(survey: Survey, used: ReadonlySet<number>): number[] {
  const { tiles } = survey;
  const cleared = floorOf(survey);
  const obstacles = newObstacles(survey, cleared);
  if (obstacles.size === 0) return [];
  const isLittered = (tile: number) => (tiles[tile]! & (TILE.debris | TILE.tree)) !== 0;
  const isInTheWay = (tile: number) => isLittered(tile) && !used.has(tile);
  const after = {
    ...cleared,
    open: cleared.open.map((open, tile) => (isInTheWay(tile) ? 0 : open)),
  };
  const before = { ...after, open: after.open.slice() };
  for (const tile of obstacles.keys()) before.open[tile] = 1;
  const access = new Access(before, startOf(survey));
  const kept = access.keptOn(after);
  const planted = tileGoals(survey, 'soil', (tile) => used.has(tile) && isWaterable(tiles[tile]!));
  const cutOff = [...fixedGoals(survey), ...planted].filter((goal) => access.isCutOff(goal, kept));
  if (cutOff.length === 0) return [];
  const home = kept.map((isKept, tile) => (access.isHome(tile) ? isKept : 0));
  const obstaclesTo = cheapestWays(cleared, home, isInTheWay);
  const spots = cutOff.map((goal) => access.spotsOf(goal).filter((spot) => access.isHome(spot)));
  return spots.flatMap(obstaclesTo);
}

/** The grass, debris and trees that are in the way of crops, of something planned, or of the player. */
export function thingsToClear(survey: Survey): Standing[] {
  const nature = survey.pieces.filter(({ item }) => isNature(item));
  if (nature.length === 0) return [];
  const needed = tilesInUse(survey);
  for (const tile of tilesOnDetours(survey, needed)) needed.add(tile);
  return nature.flatMap((piece) => {
    const cells: Cell[] = [];
    survey.forEachTile(piece, (index) => {
      if (needed.has(index) && isToBeCleared(piece, survey.tiles[index]!))
        cells.push(survey.cellAt(index));
    });
    const listed = isSpread(piece.item) ? cells : cells.slice(0, 1);
    return listed.map((cell) => ({ ...cell, item: piece.item }));
  });
}
