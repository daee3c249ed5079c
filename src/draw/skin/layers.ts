// A skinned Level's tile layers. The painter draws them and the Tiled export writes them.
import { intersectBoxes, type Box, type Cell } from '../../grid/cell.ts';
import { levelBox } from '../../model/lookup.ts';
import { MATERIAL_NAMES, MATERIALS } from '../../model/materials.ts';
import { SLOT_STEPS } from '../../model/terrain/labels.ts';
import { blobMask } from '../../model/terrain/layouts.ts';
import { builtPart, type Ground } from './ground.ts';
import type { Part, PosedTile } from './skin.ts';

export interface TileLayer {
  readonly name: string;
  /** Its tiles are centred on the top left corners of their cells, as in a dual grid. */
  readonly isShifted: boolean;
  forEach(area: Box, visit: (place: Cell, tile: PosedTile) => void): void;
}

/** A sheet of something over the cells. */
interface Spread {
  readonly name: string;
  /** The part that draws a cell, if the cell has any of it. */
  partAt(row: number, col: number): Part | undefined;
  /** Whether it runs on into a cell with no edge between them. */
  joins(row: number, col: number, part: Part): boolean;
}

/** All water has one shore, so the shallows lie under the deeps. */
const SHALLOW = MATERIAL_NAMES.indexOf('shallow-water');
const DEEP = MATERIAL_NAMES.indexOf('deep-water');

const SIDES = 0b01010101;
/** The cells round a cell's top left corner, each with the bit of the slot that lies in it. */
const ROUND_CORNER = [
  { row: 0, col: 0, bit: 8 },
  { row: 0, col: -1, bit: 32 },
  { row: -1, col: 0, bit: 2 },
  { row: -1, col: -1, bit: 128 },
];

type TileAt = (row: number, col: number) => PosedTile | undefined;

function layer(ground: Ground, name: string, isShifted: boolean, tileAt: TileAt): TileLayer {
  const { height, width } = levelBox(ground.plan.level);
  const more = Number(isShifted);
  const whole = { row: 0, col: 0, height: height + more, width: width + more };
  const forEach: TileLayer['forEach'] = (area, visit) => {
    const box = intersectBoxes(whole, {
      ...area,
      height: area.height + more,
      width: area.width + more,
    });
    for (let row = box.row; row < box.row + box.height; row++) {
      for (let col = box.col; col < box.col + box.width; col++) {
        const tile = tileAt(row, col);
        if (tile) visit({ row, col }, tile);
      }
    }
  };
  return { name, isShifted, forEach };
}

/** Corner terrains cannot draw a strip one cell wide on the cells, so they go on a shifted layer. */
function spreadLayers(ground: Ground, parts: readonly (Part | undefined)[], spread: Spread) {
  const onCells: TileAt = (row, col) => {
    const part = spread.partAt(row, col);
    if (!part || part.kind === 'corner') return undefined;
    const mask = part.kind
      ? blobMask((slot) =>
          spread.joins(row + SLOT_STEPS[slot]!.row, col + SLOT_STEPS[slot]!.col, part),
        )
      : 0;
    return part.tileAt({ row, col }, part.kind === 'edge' ? mask & SIDES : mask);
  };
  const onCorners: TileAt = (row, col) => {
    for (const corner of ROUND_CORNER) {
      const [down, across] = [row + corner.row, col + corner.col];
      const part = ground.plan.contains(down, across) && spread.partAt(down, across);
      if (!part || part.kind !== 'corner') continue;
      const joined = ROUND_CORNER.filter((it) => spread.joins(row + it.row, col + it.col, part));
      const mask = joined.reduce((sum, { bit }) => sum + bit, 0);
      return part.tileAt({ row, col }, mask);
    }
    return undefined;
  };
  const isCorner = new Set(parts.flatMap((part) => (part ? [part.kind === 'corner'] : [])));
  const shiftedName = isCorner.size > 1 ? `${spread.name} corners` : spread.name;
  return [
    ...(isCorner.has(false) ? [layer(ground, spread.name, false, onCells)] : []),
    ...(isCorner.has(true) ? [layer(ground, shiftedName, true, onCorners)] : []),
  ];
}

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

/** A material runs on under walls and under later materials, so only its free edges show. */
function materialLayers(ground: Ground, rank: number): TileLayer[] {
  const name = MATERIAL_NAMES[rank]!;
  const part = ground.skin.find(`material:${name}`)!;
  const { plan } = ground;
  const isOwn = (found: number) => found === rank || (found === DEEP && rank === SHALLOW);
  const covers = (row: number, col: number) => {
    const here = ground.materialAt(row, col);
    if (isOwn(here)) return true;
    const isWall = here < rank && ground.wallAt(row, col) !== undefined;
    if (here < rank && !isWall) return false;
    const isSource = (step: Cell) =>
      isOwn(ground.materialAt(row + step.row, col + step.col)) &&
      (isWall || plan.ownerAt(row + step.row, col + step.col) === plan.ownerAt(row, col));
    return SLOT_STEPS.some(isSource);
  };
  return spreadLayers(ground, [part], {
    name: MATERIALS[name].title,
    partAt: (row, col) => (!ground.isSolid(row, col) && covers(row, col) ? part : undefined),
    joins: covers,
  });
}

function shadowLayers(ground: Ground): TileLayer[] {
  const part = ground.skin.find('shadow');
  if (!part) return [];
  const tileAt: TileAt = (row, col) =>
    row > 0 && !ground.isSolid(row, col) && ground.wallAt(row - 1, col)
      ? part.tileAt({ row, col }, 255)
      : undefined;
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

export const isLine = (part?: Part) => part?.kind === 'edge' || part?.kind === 'mixed';

/** Each tile has an arm along each of the walls that meet at its corner. */
export function thinWallLayers(ground: Ground): TileLayer[] {
  const { plan, skin } = ground;
  if (!isLine(skin.find('thin-wall'))) return [];
  const tileAt: TileAt = (row, col) => {
    const mask =
      (ground.isThinWall(row - 1, col - 1, 0) ? 1 : 0) +
      (ground.isThinWall(row - 1, col, 1) ? 4 : 0) +
      (ground.isThinWall(row, col - 1, 0) ? 16 : 0) +
      (ground.isThinWall(row - 1, col - 1, 1) ? 64 : 0);
    if (mask === 0) return undefined;
    const rooms = ROUND_CORNER.map((it) => plan.roomAt({ row: row + it.row, col: col + it.col }));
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
  const ranks = new Set(ground.materials);
  if (ranks.has(DEEP) && ground.skin.find('material:shallow-water')) ranks.add(SHALLOW);
  const materials = [...ranks]
    .toSorted((a, b) => a - b)
    .flatMap((rank) => materialLayers(ground, rank));
  return [...materials, ...shadowLayers(ground), ...wallLayers(ground)];
}
