import { boxesOverlap, growBox, type Cell } from '../grid/cell.ts';
import { boxRegion, regionCells } from '../grid/region.ts';
import { doorsteps, type BuildingKind } from './buildings.ts';
import { isHomeFarm } from './maps/names.ts';
import { isFlat, pieceLabel, type Piece } from './pieces.ts';
import { isWalkable, TILE, type Survey } from './survey.ts';

/** A placement that the game would not allow. It is flagged, and never removed. */
export interface Forbidden {
  readonly piece: Piece;
  readonly cells: readonly Cell[];
  readonly reason: string;
}

interface Site {
  readonly survey: Survey;
  readonly piece: Piece;
  readonly index: number;
  readonly tile: number;
  /** What stands on each tile that anything does. */
  readonly occupants: ReadonlyMap<number, readonly Piece[]>;
}

type Rule = (site: Site) => string | null;

/** The maps have their own bushes and debris, and cover the ground under their own buildings. */
function isPartOfTheMap({ survey, piece: { item, row, col } }: Site): boolean {
  if (item.type === 'debris') return true;
  if (item.type === 'tree') return item.kind === 'bush';
  if (item.type !== 'building') return false;
  return survey.farm.current.some(
    (old) => old.item.type === 'building' && old.row === row && old.col === col,
  );
}

const groundRule: Rule = (site) => {
  const { item, name } = site.piece;
  if (site.tile & TILE.water) return name === 'Crab Pot' ? null : 'It is in the water.';
  if (!(site.tile & TILE.placeable)) {
    return isPartOfTheMap(site) ? null : 'Nothing can be placed on this ground.';
  }
  if (item.type === 'sprinkler' && site.tile & TILE.sandy)
    return 'Sprinklers cannot stand on sand.';
  // Soil that is hoed or growing in a save is there, whatever the map says.
  const isPlanned = item.type === 'plot' && item.crop !== '' && !item.growing;
  if (isPlanned && !(site.tile & TILE.tillable)) return 'This ground cannot be hoed.';
  return null;
};

/** A tapper hangs on its tree. */
function canShare({ item: a }: Piece, { item: b }: Piece): boolean {
  return [a.type, b.type].toSorted().join() === 'object,tree';
}

/** The rows of a building, from its foot, that are a porch: things may be set down there. */
const PORCH_ROWS: Partial<Record<BuildingKind, number>> = { farmhouse: 2, cabin: 1 };

function isOnPorch(piece: Piece, { item, row, height }: Piece): boolean {
  if (piece.item.type === 'building' || item.type !== 'building') return false;
  return piece.row >= row + height - (PORCH_ROWS[item.kind] ?? 0);
}

const overlapRule: Rule = ({ piece, index, tile, occupants }) => {
  if (isFlat(piece.item)) return null;
  if (tile & TILE.growing) return 'It stands on a growing crop.';
  const isToBeCleared = ({ item }: Piece) =>
    (item.type === 'debris' && (tile & TILE.debris) !== 0) ||
    (item.type === 'tree' && (tile & TILE.tree) !== 0);
  // Of two things on a tile, the one in front is flagged.
  const here = occupants.get(index)!;
  const other = here
    .slice(0, here.indexOf(piece))
    .find((each) => !canShare(piece, each) && !isOnPorch(piece, each) && !isToBeCleared(each));
  return other ? `It overlaps the ${pieceLabel(other).toLowerCase()}.` : null;
};

const doorRule: Rule = ({ survey, piece, index, tile }) => {
  const { type } = piece.item;
  const isPlaced = type !== 'debris' && type !== 'tree' && type !== 'fence' && !isFlat(piece.item);
  if (!isPlaced || !(tile & TILE.doorstep)) return null;
  const building = survey.pieces.find(
    (other) =>
      other.item.type === 'building' &&
      doorsteps(other.item.kind, other).some(({ row, col }) => survey.indexOf(row, col) === index),
  );
  return building ? `It blocks the door of the ${pieceLabel(building).toLowerCase()}.` : null;
};

const buildingRule: Rule = ({ survey, piece }) =>
  piece.item.type === 'building' && !isHomeFarm(survey.farm.map)
    ? 'Buildings can stand only on the farm itself.'
    : null;

function around(survey: Survey, index: number, radius: number): number[] {
  const box = growBox({ ...survey.cellAt(index), height: 1, width: 1 }, radius);
  return regionCells(boxRegion(box))
    .map(({ row, col }) => survey.indexOf(row, col))
    .filter((other) => other >= 0 && other !== index);
}

const FRUIT_TREE_SPACE = 2;

const fruitTreeRule: Rule = ({ survey, piece: { item }, index, occupants }) => {
  if (item.type !== 'tree' || item.kind !== 'fruit') return null;
  const isTree = ({ item: other }: Piece) => other.type === 'tree' && other.kind !== 'bush';
  const crowded = around(survey, index, FRUIT_TREE_SPACE).some((near) =>
    occupants.get(near)?.some(isTree),
  );
  return crowded ? 'A fruit tree needs two clear tiles between it and any other tree.' : null;
};

const trellisRule: Rule = ({ survey, piece, index, tile }) => {
  if (piece.item.type !== 'plot' || !(tile & TILE.trellis)) return null;
  const reachable = around(survey, index, 1).some((near) => isWalkable(survey.tiles[near]!));
  return reachable ? null : 'A trellis crop cannot be walked through, so this one is out of reach.';
};

const RULES = [buildingRule, groundRule, overlapRule, doorRule, fruitTreeRule, trellisRule];

export function findForbidden(survey: Survey): Forbidden[] {
  return check(survey, survey.pieces, survey.pieces);
}

/** Why the game would not allow one piece. Quick enough for every move of the pointer. */
export function forbiddenReason(survey: Survey, piece: Piece): string | undefined {
  const nearby = growBox(piece, FRUIT_TREE_SPACE);
  const neighbours = survey.pieces.filter((other) => boxesOverlap(other, nearby));
  return check(survey, [piece], neighbours)[0]?.reason;
}

function check(survey: Survey, pieces: readonly Piece[], among: readonly Piece[]): Forbidden[] {
  const occupants = new Map<number, Piece[]>();
  for (const piece of among.filter(({ item }) => !isFlat(item))) {
    survey.forEachTile(piece, (at) => occupants.set(at, [...(occupants.get(at) ?? []), piece]));
  }
  return pieces.flatMap((piece) => {
    const cellsByReason = new Map<string, Cell[]>();
    survey.forEachTile(piece, (index) => {
      const site = { survey, piece, index, tile: survey.tiles[index]!, occupants };
      const reason = RULES.reduce<string | null>((found, rule) => found ?? rule(site), null);
      if (reason === null) return;
      if (!cellsByReason.has(reason)) cellsByReason.set(reason, []);
      cellsByReason.get(reason)!.push(survey.cellAt(index));
    });
    return Array.from(cellsByReason, ([reason, cells]) => ({ piece, cells, reason }));
  });
}
