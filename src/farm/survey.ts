import { growBox, type Cell } from '../grid/cell.ts';
import { boxRegion, forEachRun, regionCells, type Region } from '../grid/region.ts';
import type { Farm, FarmItem, Ground } from '../model/farm-items.ts';
import {
  floorRegion,
  getLevel,
  levelBox,
  levelTilexes,
  roomsOf,
  tilexRegion,
} from '../model/lookup.ts';
import type { Game, Level, Tilex } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { doorsteps, greenhouseApron, mailbox } from './buildings.ts';
import { blocksWalking } from './catalogue/catalogue.ts';
import { farmOf } from './edits.ts';
import { exitsOf } from './maps/places.ts';
import { isGate, piecesOf, type Piece } from './pieces.ts';
import { sceneryToday, Today } from './today.ts';

/** What can be true of a tile, one bit each. */
export const TILE = {
  tillable: 1 << 0,
  /** The ground takes objects. */
  placeable: 1 << 1,
  walkable: 1 << 2,
  /** Beach sand, which refuses sprinklers and stays dry under their spray. */
  sandy: 1 << 3,
  water: 1 << 4,
  /** Something stands here and will stay. */
  solid: 1 << 5,
  /** Something is here that the player is willing to clear: grass, debris or a tree. */
  grass: 1 << 6,
  debris: 1 << 7,
  tree: 1 << 8,
  /** A path, a torch, or grass that stays: walked on, but not to be planted or built on. */
  reserved: 1 << 9,
  gate: 1 << 10,
  /** In front of a door, a gate or an exit. */
  doorstep: 1 << 11,
  /** A named crop, planned or growing. */
  crop: 1 << 12,
  growing: 1 << 13,
  trellis: 1 << 14,
  /** Its crop needs no sprinkler. */
  selfWatered: 1 << 15,
  /** Next to a fruit tree that has yet to grow, which it does only with nothing round it. */
  bySapling: 1 << 16,
} as const;

const FIRM = TILE.placeable | TILE.walkable;
const GROUND_BITS: Record<Ground, number> = {
  soil: FIRM | TILE.tillable,
  firm: FIRM,
  sand: FIRM | TILE.tillable | TILE.sandy,
  'firm-sand': FIRM | TILE.sandy,
  walkway: TILE.walkable,
  water: TILE.water,
  blocked: 0,
};

/** Rice and taro draw their own water from this far. */
const PADDY_RADIUS = 3;

export const HEX_EXPLANATION = 'Stardew Valley farms are square, and this level has hexes.';

/** A Level read as a farm: what each tile is and holds. */
export class Survey {
  readonly game: Game;
  readonly level: Level;
  readonly farm: Farm;
  readonly pieces: readonly Piece[];
  /** The bits of `TILE`, row by row. */
  readonly tiles: Uint32Array;
  #today: Today | undefined;

  /** The pieces may be fewer than the Level has, to see it with some of them lifted. */
  constructor(game: Game, levelId: number, pieces?: readonly Piece[]) {
    this.game = game;
    this.level = getLevel(game, levelId);
    if (this.level.grid.kind === 'hex') throw new Refusal(HEX_EXPLANATION);
    this.farm = farmOf(this.level);
    this.pieces = pieces ?? piecesOf(game, this.level);
    this.tiles = new Uint32Array(this.level.height * this.level.width);
    this.#layGround();
    this.#markFurniture();
    for (const piece of this.pieces) this.#mark(piece);
    for (const piece of this.pieces) this.#markSurroundings(piece);
    for (const { cells } of exitsOf(this.farm)) this.#change(cells, TILE.doorstep);
  }

  get today(): Today {
    return (this.#today ??= new Today(this.farm.current, sceneryToday(this.game, this.level)));
  }

  /** A fruit tree that is only planned starts as one. */
  isSapling(piece: Piece): boolean {
    const { item } = piece;
    if (item.type !== 'tree' || item.kind !== 'fruit') return false;
    return item.stage === 'seed' || item.stage === 'sapling' || !this.today.has(piece);
  }

  /** Negative outside the Level. */
  indexOf(row: number, col: number): number {
    const { height, width } = this.level;
    return row >= 0 && col >= 0 && row < height && col < width ? row * width + col : -1;
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.level.width), col: index % this.level.width };
  }

  at(row: number, col: number): number {
    return this.tiles[this.indexOf(row, col)] ?? 0;
  }

  /** Visits each tile of a piece that is on the Level. */
  forEachTile(piece: Tilex, visit: (index: number) => void): void {
    if (piece.pattern === null && piece.height * piece.width === 1) {
      const index = this.indexOf(piece.row, piece.col);
      return index < 0 ? undefined : visit(index);
    }
    const visitRun = (row: number, start: number, end: number) => {
      for (let col = start; col < end; col++) visit(row * this.level.width + col);
    };
    forEachRun(tilexRegion(this.game, piece), visitRun, levelBox(this.level));
  }

  /** Floors count as soil. Where nothing says where the soil is, all that is unpainted is soil. */
  #layGround(): void {
    const { game, level, tiles } = this;
    const lay = (region: Region, ground: Ground) => {
      const fill = (row: number, start: number, end: number) =>
        tiles.fill(GROUND_BITS[ground], row * level.width + start, row * level.width + end);
      forEachRun(region, fill, levelBox(level));
    };
    const floors = roomsOf(game, level).filter(({ kind }) => kind !== 'area');
    const paints = levelTilexes(game, level).filter(({ ground }) => ground !== null);
    const hasSoil = floors.length > 0 || paints.some(({ ground }) => ground === 'soil');
    if (!hasSoil) tiles.fill(GROUND_BITS.soil);
    for (const room of floors) lay(floorRegion(game, room), 'soil');
    for (const paint of paints) lay(tilexRegion(game, paint), paint.ground!);
  }

  /** Symbols and stairs take up their tiles. Labels and markers are only notes. */
  #markFurniture(): void {
    for (const tilex of levelTilexes(this.game, this.level)) {
      if (tilex.item?.type !== 'symbol' && tilex.item?.type !== 'stairs') continue;
      this.forEachTile(tilex, (index) => (this.tiles[index]! |= TILE.solid));
    }
  }

  #mark(piece: Piece): void {
    const { item } = piece;
    const bits = bitsOf(item, this.farm);
    const isPaddy = item.type === 'plot' && /^(unmilled )?rice|^taro/i.test(item.crop);
    this.forEachTile(piece, (index) => {
      this.tiles[index]! |= bits | (isPaddy && this.#isNearWater(index) ? TILE.selfWatered : 0);
    });
  }

  #isNearWater(index: number): boolean {
    const { row, col } = this.cellAt(index);
    for (let down = -PADDY_RADIUS; down <= PADDY_RADIUS; down++) {
      for (let across = -PADDY_RADIUS; across <= PADDY_RADIUS; across++) {
        if (this.at(row + down, col + across) & TILE.water) return true;
      }
    }
    return false;
  }

  #change(cells: readonly Cell[], set: number, clear = 0): void {
    for (const { row, col } of cells) {
      const index = this.indexOf(row, col);
      if (index >= 0) this.tiles[index] = (this.tiles[index]! | set) & ~clear;
    }
  }

  #markSurroundings(piece: Piece): void {
    const { item } = piece;
    if (isGate(piece)) this.#change(this.#gateSides(piece), TILE.doorstep);
    if (this.isSapling(piece))
      this.#change(regionCells(boxRegion(growBox(piece, 1))), TILE.bySapling);
    if (item.type !== 'building') return;
    this.#change(doorsteps(piece), TILE.doorstep);
    if (item.kind === 'farmhouse') this.#change([mailbox(piece)], TILE.solid);
    if (item.kind === 'greenhouse') this.#change(greenhouseApron(piece), 0, TILE.tillable);
  }

  #gateSides({ row, col }: Cell): Cell[] {
    const sides = [-1, 1].flatMap((step) => [
      { row: row + step, col },
      { row, col: col + step },
    ]);
    return sides.filter((side) => !(this.at(side.row, side.col) & (TILE.solid | TILE.gate)));
  }
}

function bitsOf(item: FarmItem, { clear }: Farm): number {
  switch (item.type) {
    case 'path':
      return TILE.reserved;
    case 'grass':
      return clear.grass ? TILE.grass : TILE.reserved;
    case 'debris':
      return clear.debris ? TILE.debris : TILE.solid;
    case 'tree':
      if (clear.trees && item.kind === 'wild') return TILE.tree;
      return blocksWalking(item) ? TILE.solid : TILE.reserved;
    case 'object':
      return blocksWalking(item) ? TILE.solid : TILE.reserved;
    case 'fence':
      return item.kind === 'gate' ? TILE.gate : TILE.solid;
    case 'plot':
      if (!item.crop) return 0;
      return (
        TILE.crop |
        (item.growing ? TILE.growing : 0) |
        (item.trellis ? TILE.trellis : 0) |
        (/^fib(er|re)/i.test(item.crop) ? TILE.selfWatered : 0)
      );
    default:
      return TILE.solid;
  }
}

const TAKEN = TILE.solid | TILE.reserved | TILE.gate;
export const CLEARABLE = TILE.grass | TILE.debris | TILE.tree;

/** Whether a piece is grass, debris or a tree that the player would clear from this tile. */
export function isToBeCleared({ item }: Piece, tile: number): boolean {
  if (item.type === 'tree') return item.kind === 'wild' && (tile & TILE.tree) !== 0;
  if (item.type === 'grass') return (tile & TILE.grass) !== 0;
  return item.type === 'debris' && (tile & TILE.debris) !== 0;
}

/** A crop can grow here. One that is growing proves it, whatever the map says. */
export function isPlantable(tile: number): boolean {
  return (tile & (TILE.tillable | TILE.growing)) !== 0 && !(tile & TAKEN);
}

export function isWaterable(tile: number): boolean {
  return isPlantable(tile) && !(tile & TILE.sandy);
}

/** Whether the planner may set something down here. */
export function isFree(tile: number): boolean {
  const keptClear = TILE.doorstep | TILE.growing | TILE.bySapling;
  return (tile & TILE.placeable) !== 0 && !(tile & (TAKEN | keptClear));
}

export function takesSprinkler(tile: number): boolean {
  return isFree(tile) && !(tile & TILE.sandy);
}

export function isWalkable(tile: number): boolean {
  return (tile & TILE.walkable) !== 0 && !(tile & (TILE.solid | TILE.trellis));
}

const surveys = new WeakMap<Game, Survey[]>();

/** The survey of a whole Level. It is kept for as long as that version of the game is. */
export function surveyOf(game: Game, levelId: number): Survey {
  const byLevel = surveys.get(game) ?? [];
  surveys.set(game, byLevel);
  return (byLevel[levelId] ??= new Survey(game, levelId));
}
