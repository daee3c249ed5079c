import type { Cell } from '../grid/cell.ts';
import { boxRegion, regionCells } from '../grid/region.ts';
import { doorsteps, mailbox } from './buildings.ts';
import { landmarkOf } from './landmark.ts';
import { isHomeFarm } from './maps/names.ts';
import { exitsOf } from './maps/places.ts';
import { isFarmhouse, pieceLabel, type Piece } from './pieces.ts';
import { isPlantable, TILE, type Survey } from './survey.ts';

/** Something that the player has to get to. */
export interface Goal {
  /** One of a kind, as "the cave", or else what it is counted as, as "crop". */
  readonly name: string;
  /** Getting to any of them will do. */
  readonly tiles: readonly number[];
  /** Whether the player has to stand there, and not only beside it. */
  readonly isStoodOn: boolean;
  readonly isDoor?: true;
}

/** Where the player sets out from. Negative on a field that has no such place. */
export function startOf(survey: Survey): number {
  const { farm, pieces } = survey;
  if (isHomeFarm(farm.map) && !pieces.some(isFarmhouse)) return -1;
  const entrance = isHomeFarm(farm.map) ? undefined : exitsOf(farm)[0]?.cells[0];
  const { row, col } = entrance ?? landmarkOf(survey);
  return survey.indexOf(row, col);
}

function goalAt(survey: Survey, name: string, cells: readonly Cell[], isStoodOn: boolean): Goal {
  const tiles = cells.map(({ row, col }) => survey.indexOf(row, col)).filter((tile) => tile >= 0);
  return { name, tiles, isStoodOn };
}

function goalsOfPiece(survey: Survey, piece: Piece): Goal[] {
  const { item } = piece;
  const whole = (name: string) => goalAt(survey, name, regionCells(boxRegion(piece)), false);
  if (item.type === 'object' || item.type === 'bee-house') {
    return [whole(item.type === 'object' && item.kind === 'chest' ? 'chest' : 'machine')];
  }
  if (item.type === 'tree') return item.kind === 'fruit' ? [whole('fruit tree')] : [];
  if (item.type === 'fence')
    return item.kind === 'gate' ? [goalAt(survey, 'gate', [piece], true)] : [];
  if (item.type !== 'building') return [];
  const name = `the ${pieceLabel(piece).toLowerCase()}`;
  const doors = doorsteps(piece).map((step): Goal => ({
    ...goalAt(survey, name, [step], true),
    isDoor: true,
  }));
  const post = isFarmhouse(piece) ? [goalAt(survey, 'the mailbox', [mailbox(piece)], false)] : [];
  return doors.length > 0 ? [...doors, ...post] : [whole(name)];
}

/** Every exit, door, gate, machine and crop: the goals that do not depend on the sprinklers. */
export function fixedGoals(survey: Survey): Goal[] {
  const exits = exitsOf(survey.farm).map(({ name, cells }) => goalAt(survey, name, cells, true));
  const isCrop = (tile: number) => isPlantable(tile) && (tile & TILE.crop) !== 0;
  return [
    ...exits,
    ...survey.pieces.flatMap((piece) => goalsOfPiece(survey, piece)),
    ...tileGoals(survey, 'crop', (index) => isCrop(survey.tiles[index]!)),
  ];
}

export function tileGoals(
  survey: Survey,
  name: string,
  isGoal: (index: number) => boolean,
): Goal[] {
  const goals: Goal[] = [];
  for (let index = 0; index < survey.tiles.length; index++) {
    if (isGoal(index)) goals.push({ name, tiles: [index], isStoodOn: false });
  }
  return goals;
}
