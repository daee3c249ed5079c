import { boxContains, sameCell, type Cell } from '../../grid/cell.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { catalogueId } from '../../model/farm-items.ts';
import { doorsteps, greenhouseEntrance, mailbox, porchOf } from '../buildings.ts';
import { blocksWalking } from '../catalogue/catalogue.ts';
import { isHomeFarm, isInterior } from '../maps/names.ts';
import { refusesBuildings } from '../maps/places.ts';
import { isEquipment, isFarmhouse, isFlat, isGreenhouse, isNature, type Piece } from '../pieces.ts';
import { isWalkable, TILE, type Survey } from '../survey.ts';
import { around, the, type Rule, type Site } from './site.ts';

export const FRUIT_TREE_SPACE = 2;

const groundRule: Rule = ({ survey, piece: { item, name }, tile }) => {
  // The game drops debris where it likes.
  if (item.type === 'debris') return null;
  const isCrabPot = name === 'Crab Pot' || catalogueId(item) === 'crab-pot';
  if (tile & TILE.water) return isCrabPot ? null : 'It is in the water.';
  if (isCrabPot) return 'A crab pot has to be in the water.';
  const takesPath = item.type === 'path' && tile & TILE.walkable && !isInterior(survey.farm.map);
  if (!(tile & TILE.placeable) && !takesPath) return 'Nothing can be placed on this ground.';
  if (item.type === 'sprinkler' && tile & TILE.sandy) return 'Sprinklers cannot stand on sand.';
  // Soil that is hoed or growing is there, whatever the map says.
  const isPlanned = item.type === 'plot' && item.crop !== '' && !item.growing;
  return isPlanned && !(tile & TILE.tillable) ? 'This ground cannot be hoed.' : null;
};

function takesBuilding(survey: Survey, cell: Cell): boolean {
  const isPlaceable = (survey.at(cell.row, cell.col) & TILE.placeable) !== 0;
  return isPlaceable && !refusesBuildings(survey.farm, cell);
}

const buildingRule: Rule = ({ survey, piece, cell, buildings }) => {
  if (piece.item.type !== 'building') return null;
  if (!isHomeFarm(survey.farm.map)) return 'Buildings can stand only on the farm itself.';
  if (refusesBuildings(survey.farm, cell)) return 'This ground takes objects, but no building.';
  const isOnEntrance = buildings
    .filter(isGreenhouse)
    .some((greenhouse) => boxContains(greenhouseEntrance(greenhouse), cell.row, cell.col));
  return isOnEntrance ? 'Nothing can be built on the greenhouse’s entrance.' : null;
};

/** Stables and Junimo huts have no door that the player goes in by. */
const entranceRule: Rule = ({ survey, piece, cell, othersAt }) => {
  const { item } = piece;
  if (item.type !== 'building' || item.kind === 'stable' || item.kind === 'junimo-hut') return null;
  const [step] = doorsteps(piece);
  if (!step || !sameCell(cell, { row: step.row - 1, col: step.col })) return null;
  const hasPath = othersAt(step).some((other) => other.item.type === 'path');
  if (!hasPath && !takesBuilding(survey, step))
    return 'Its door has to open on a path, or on ground that can be built on.';
  const entrance = isGreenhouse(piece) ? regionCells(boxRegion(greenhouseEntrance(piece))) : [];
  const isShut = (at: Cell) =>
    !(survey.at(at.row, at.col) & TILE.walkable) ||
    othersAt(at).some((other) => other.item.type === 'building');
  return entrance.some(isShut) ? 'The 3 × 2 tiles before its door have to be walkable.' : null;
};

const farmhouseRule: Rule = ({ survey, piece }) => {
  if (!isFarmhouse(piece)) return null;
  const houses = survey.pieces.filter(isFarmhouse);
  const own = houses.find((house) => survey.today.has(house)) ?? houses[0];
  return own === piece ? null : 'A farm has only one farmhouse.';
};

const mailboxRule: Rule = ({ piece, cell, buildings }) => {
  if (isFlat(piece.item) || isNature(piece.item)) return null;
  const isOnIt = buildings.filter(isFarmhouse).some((house) => sameCell(mailbox(house), cell));
  return isOnIt ? 'It stands on the mailbox.' : null;
};

function isOnPorch({ piece, cell }: Site, house: Piece): boolean {
  const porch = piece.item.type === 'building' ? null : porchOf(house);
  return porch !== null && boxContains(porch, cell.row, cell.col);
}

const pathRule: Rule = (site) => {
  if (site.piece.item.type !== 'path') return null;
  const isWall = (other: Piece) => other.item.type === 'building' && !isOnPorch(site, other);
  const building = site.othersAt(site.cell).find(isWall);
  return building ? `It runs through ${the(building)}.` : null;
};

/** A tapper hangs on its tree, and a torch can sit on a fence or a sprinkler. */
function canShare(a: Piece, b: Piece): boolean {
  const sitsOn = ({ item }: Piece, { item: host }: Piece) =>
    item.type === 'object' &&
    (host.type === 'tree'
      ? /tapper|machine/.test(catalogueId(item))
      : catalogueId(item) === 'torch' && (host.type === 'fence' || host.type === 'sprinkler'));
  return sitsOn(a, b) || sitsOn(b, a);
}

const overlapRule: Rule = (site) => {
  const { survey, piece, cell, tile, othersAt } = site;
  if (isFlat(piece.item)) return null;
  if (tile & TILE.growing) return 'It stands on a growing crop.';
  // Of two new things on a tile, the one in front is flagged.
  const wasFirst = (other: Piece) =>
    survey.today.has(other, cell) || survey.pieces.indexOf(other) < survey.pieces.indexOf(piece);
  const other = othersAt(cell).find(
    (each) =>
      !isFlat(each.item) && !canShare(piece, each) && !isOnPorch(site, each) && wasFirst(each),
  );
  return other ? `It overlaps ${the(other)}.` : null;
};

/** A sapling minds everything but bare hoed soil. */
function crowdsSapling({ item }: Piece): boolean {
  return item.type !== 'plot' || item.crop !== '';
}

const fruitTreeRule: Rule = ({ piece: { item }, cell, othersAt }) => {
  if (item.type !== 'tree' || item.kind !== 'fruit') return null;
  const isTree = ({ item: other }: Piece) => other.type === 'tree' && other.kind !== 'bush';
  if (around(cell, FRUIT_TREE_SPACE).flatMap(othersAt).some(isTree))
    return 'A fruit tree needs two clear tiles between it and any other tree.';
  const other = around(cell, 1).flatMap(othersAt).find(crowdsSapling);
  return other ? `A sapling needs its eight neighbours bare, and ${the(other)} is on one.` : null;
};

const saplingRule: Rule = ({ survey, piece, cell, tile, othersAt }) => {
  if (!(tile & TILE.bySapling) || !crowdsSapling(piece)) return null;
  const isGrowing = (other: Piece) => survey.isSapling(other) && survey.today.has(other);
  const stunts = around(cell, 1).flatMap(othersAt).some(isGrowing);
  return stunts ? 'It stops the sapling beside it from growing.' : null;
};

const doorRule: Rule = ({ piece, cell, tile, buildings }) => {
  const { item } = piece;
  const isLitter = item.type === 'debris';
  if (!(tile & TILE.doorstep) || isLitter || !blocksWalking(item)) return null;
  const building = buildings.find((each) => doorsteps(each).some((step) => sameCell(step, cell)));
  return building ? `It blocks the door of ${the(building)}.` : null;
};

const trellisRule: Rule = ({ survey, piece, cell, tile }) => {
  if (piece.item.type !== 'plot' || !(tile & TILE.trellis)) return null;
  const reachable = around(cell, 1).some(({ row, col }) => isWalkable(survey.at(row, col)));
  return reachable ? null : 'A trellis crop cannot be walked through, so this one is out of reach.';
};

/** What the game refuses to set down. */
export const REFUSALS: readonly Rule[] = [
  farmhouseRule,
  buildingRule,
  groundRule,
  mailboxRule,
  pathRule,
  overlapRule,
  entranceRule,
  fruitTreeRule,
];

/** What the game allows, and the player would regret. */
export const REGRETS: readonly Rule[] = [doorRule, saplingRule, trellisRule];

/** Saves keep flooring under the buildings that the player put up or moved. */
const pathInFarmhouse: Rule = (site) =>
  site.othersAt(site.cell).some(isFarmhouse) ? pathRule(site) : null;

const drownedRule: Rule = (site) =>
  isEquipment(site.piece) && site.tile & TILE.water ? groundRule(site) : null;

/**
 * What already stands in the game was allowed there, whatever our maps say and whatever has grown
 * round it since. These are still worth a look.
 */
export const DOUBTS: readonly Rule[] = [
  farmhouseRule,
  mailboxRule,
  drownedRule,
  pathInFarmhouse,
  doorRule,
];
