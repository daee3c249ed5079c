// A skinned Level's tile layers. The painter draws them and the Tiled export writes them.
import type { Cell } from '../../grid/cell.ts';
import { coverPart, COVERS, rankOf } from './covers.ts';
import { builtPart, type Ground } from './ground.ts';
import type { Part, Skin } from './skin.ts';
import { cellsRoundCorner, layer, maskAt, spreadLayers } from './spread.ts';
import type { TileAt, TileLayer } from './spread.ts';

/** All water has one shore, so the shallows lie under the deeps. */
const SHALLOW = rankOf({ material: 'shallow-water' });
const DEEP = rankOf({ material: 'deep-water' });

/** The slots of a hex's two slanting sides at the top. */
const UPPER_SIDES = 0b0100_0001;

const builtParts = ({ skin }: Ground, name: string) =>
  ['', ':hallway', ':rock', ':timber'].map((use) => skin.find(name + use));

/** One plain tile on every solid cell, walls too: this is the layer that an engine collides with. */
function rockLayers(ground: Ground): TileLayer[] {
  const part = ground.skin.find('rock', 'wall');
  if (!part) return [];
  const tileAt: TileAt = (row, col) =>
    ground.isSolid(row, col) ? part.tileAt({ row, col }, 255) : undefined;
  return [layer(ground, 'Rock', false, tileAt)];
}

/** A floor runs on under the walls, whose tiles may be partly clear. */
function floorLayers(ground: Ground): TileLayer[] {
  const { plan, skin } = ground;
  return spreadLayers(ground, builtParts(ground, 'floor'), {
    name: 'Floor',
    partAt(row, col) {
      const room = ground.roomNear(row, col);
      const part = room ? builtPart(skin, 'floor', room) : undefined;
      const isUnderWall = part?.kind === null && ground.wallAt(row, col);
      return plan.roomAt({ row, col }) || isUnderWall ? part : undefined;
    },
    joins: (row, col) => plan.roomAt({ row, col }) !== null,
  });
}

/** A cover runs on under walls and under later covers, so only its free edges show. */
function coverLayers(ground: Ground, rank: number): TileLayer[] {
  const { plan, skin } = ground;
  const part = coverPart(skin, plan.level, rank)!;
  const isOwn = (found: number) => found === rank || (found === DEEP && rank === SHALLOW);
  const covers = (row: number, col: number) => {
    const here = ground.coverAt(row, col);
    if (isOwn(here)) return true;
    const isWall = here < rank && ground.wallAt(row, col) !== undefined;
    if (here < rank && !isWall) return false;
    const isSource = (step: Cell) =>
      isOwn(ground.coverAt(row + step.row, col + step.col)) &&
      (isWall || plan.ownerAt(row + step.row, col + step.col) === plan.ownerAt(row, col));
    return ground.stepsRound(row, col).some(isSource);
  };
  return spreadLayers(ground, [part], {
    name: COVERS[rank]!.title,
    partAt: (row, col) => (!ground.isSolid(row, col) && covers(row, col) ? part : undefined),
    joins: covers,
  });
}

function shadowLayers(ground: Ground): TileLayer[] {
  const part = ground.skin.find('shadow');
  if (!part) return [];
  const { plan } = ground;
  const tileAt: TileAt = (row, col) => {
    if (ground.isSolid(row, col)) return undefined;
    const shades = (down: number, across: number) =>
      plan.contains(down, across) &&
      plan.grid.centre({ row: down, col: across }).y < plan.grid.centre({ row, col }).y &&
      ground.wallAt(down, across) !== undefined;
    // A plain tile needs a wall all along the top of its cell. A terrain has a tile for each case.
    const mask = maskAt(plan.grid, part.kind ?? 'edge', { row, col }, shades);
    const isShaded = part.kind || plan.grid.kind === 'square' ? mask > 0 : mask === UPPER_SIDES;
    return isShaded ? part.tileAt({ row, col }, mask) : undefined;
  };
  return [layer(ground, 'Shadows', false, tileAt)];
}

function wallLayers(ground: Ground): TileLayer[] {
  return spreadLayers(ground, builtParts(ground, 'wall'), {
    name: 'Walls',
    partAt: (row, col) => ground.wallAt(row, col),
    // An edge terrain is a line, like a fence. The others are the rim of a solid mass.
    joins: (row, col, { kind }) =>
      kind === 'edge' ? ground.wallAt(row, col) !== undefined : ground.isSolid(row, col),
  });
}

const isLine = (part?: Part) => part?.kind === 'edge' || part?.kind === 'mixed';

/** On hexes each thin wall is a sprite. */
export const hasThinWallLayer = (skin: Skin): boolean =>
  skin.tiling.grid.kind === 'square' && isLine(skin.find('thin-wall'));

/** Each tile has an arm along each of the walls that meet at its corner. */
export function thinWallLayers(ground: Ground): TileLayer[] {
  const { plan, skin } = ground;
  if (!hasThinWallLayer(skin)) return [];
  const tileAt: TileAt = (row, col) => {
    const mask =
      (ground.isThinWall(row - 1, col - 1, 0) ? 1 : 0) +
      (ground.isThinWall(row - 1, col, 1) ? 4 : 0) +
      (ground.isThinWall(row, col - 1, 0) ? 16 : 0) +
      (ground.isThinWall(row - 1, col - 1, 1) ? 64 : 0);
    if (mask === 0) return undefined;
    const rooms = cellsRoundCorner(plan.grid, row, col).map((cell) => plan.roomAt(cell));
    const own = builtPart(skin, 'thin-wall', rooms.find(Boolean) ?? null);
    return (isLine(own) ? own : skin.find('thin-wall'))!.tileAt({ row, col }, mask);
  };
  return [layer(ground, 'Thin walls', true, tileAt)];
}

/** What lies under the paints that the skin has no tiles for. */
export function lowerLayers(ground: Ground): TileLayer[] {
  return [...rockLayers(ground), ...floorLayers(ground)];
}

/** What lies over those paints, but under tiles that were painted by hand. */
export function upperLayers(ground: Ground): TileLayer[] {
  const ranks = new Set(ground.covers);
  if (ranks.has(DEEP) && ground.skin.find('material:shallow-water')) ranks.add(SHALLOW);
  const covers = [...ranks].toSorted((a, b) => a - b).flatMap((rank) => coverLayers(ground, rank));
  return [...covers, ...shadowLayers(ground), ...wallLayers(ground)];
}
