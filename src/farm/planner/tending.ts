import { isThirstyCrop } from '../coverage.ts';
import type { Piece } from '../pieces.ts';
import { sprinklerReach } from '../reach.ts';
import { isWaterable, TILE, type Survey } from '../survey.ts';

function growingCropsOf(survey: Survey, { item, row, col }: Piece): number[] {
  if (item.type !== 'sprinkler') return [];
  return sprinklerReach(item)
    .map((step) => survey.indexOf(row + step.row, col + step.col))
    .filter((index) => {
      const tile = survey.tiles[index] ?? 0;
      return isThirstyCrop(tile) && isWaterable(tile) && tile & TILE.growing;
    });
}

/** Of the pieces that could be lifted, the sprinklers without which a growing crop would go dry. */
export function tendingCrops(survey: Survey, movable: readonly Piece[]): Piece[] {
  const depth = new Uint16Array(survey.tiles.length);
  for (const piece of survey.pieces)
    for (const crop of growingCropsOf(survey, piece)) depth[crop]!++;
  // Of two that water the same crops, the one that waters fewer is freed.
  return movable
    .map((piece) => ({ piece, crops: growingCropsOf(survey, piece) }))
    .toSorted((a, b) => a.crops.length - b.crops.length)
    .flatMap(({ piece, crops }) => {
      if (crops.some((crop) => depth[crop] === 1)) return [piece];
      for (const crop of crops) depth[crop]!--;
      return [];
    });
}
