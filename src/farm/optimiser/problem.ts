import { growBox, type Box, type Cell } from '../../grid/cell.ts';
import { reachRadius, type Reach } from '../reach.ts';
import { Ways, type Paths } from './ways.ts';

/**
 * `most`: serve the most tiles with what there is. The other two leave no tile out, and then want
 * the `fewest` devices, or the most tiles `spared` from being stood on.
 */
export type Aim = 'most' | 'fewest' | 'spared';

/** One kind of device: a sprinkler, or a scarecrow. */
interface Stock {
  readonly reach: Reach;
  readonly owned: number;
  /** Whether more can be made. */
  readonly endless: boolean;
  /** Where devices of this kind stand today. */
  readonly homes: readonly Cell[];
}

interface Tile {
  /** Wants to be served, and is not yet. */
  readonly wanted: boolean;
  /** A device may stand here. */
  readonly free: boolean;
  /** Standing here costs a crop. */
  readonly precious: boolean;
  /** The work of making the tile usable. */
  readonly clearing: number;
  readonly planted: boolean;
}

/** A stock as the search reads it. A place is an index into the problem's tiles. */
export interface Kind extends Stock {
  /** The most that may stand. */
  readonly limit: number;
  readonly radius: number;
  /** From a place to each tile that it accounts for, its own first. */
  readonly steps: Int32Array;
  /** Where it may stand and would be of use, nearest the spot first. */
  readonly places: Int32Array;
  readonly homePlaces: ReadonlySet<number>;
}

/**
 * A covering problem on a box with a margin so wide that no step needs a check of bounds.
 * A device covers its own tile and pays for it if it is precious, so that the tiles served are
 * the wanted tiles covered less the precious tiles stood on.
 */
export interface Problem {
  readonly aim: Aim;
  readonly box: Box;
  readonly spot: Cell;
  readonly kinds: readonly Kind[];
  /** The wanted tiles that some device could serve. */
  readonly targets: Int32Array;
  readonly wanted: Uint8Array;
  readonly free: Uint8Array;
  readonly precious: Uint8Array;
  readonly clearing: Uint8Array;
  readonly planted: Uint8Array;
  readonly paths: Paths;
}

export interface Placement {
  readonly kind: number;
  readonly place: number;
}
export type Layout = readonly Placement[];

/** The furthest that the search slides a device in one move. */
export const LONGEST_SLIDE = 2;

export function placeOf(box: Box, { row, col }: Cell): number {
  return (row - box.row) * box.width + col - box.col;
}

export function cellOf(box: Box, place: number): Cell {
  return { row: box.row + Math.floor(place / box.width), col: box.col + (place % box.width) };
}

export interface Brief {
  readonly aim: Aim;
  /** Holds every wanted tile and every home. */
  readonly area: Box;
  readonly spot: Cell;
  readonly stocks: readonly Stock[];
  /** Null outside the map. */
  readonly tileAt: (cell: Cell) => Tile | null;
  readonly passage: {
    /** A place that alone closes one of these is in no layout. */
    toFixedGoals(box: Box): Paths;
    toAllSoil(box: Box): Paths;
  };
}

export function poseProblem({ aim, area, spot, stocks, tileAt, passage }: Brief): Problem {
  const radius = Math.max(0, ...stocks.map(({ reach }) => reachRadius(reach)));
  const box = growBox(area, 2 * radius + LONGEST_SLIDE);
  const tiles = readTiles(box, growBox(area, radius), tileAt);
  const ways = new Ways(passage.toFixedGoals(box));
  tiles.free.forEach((isFree, place) => {
    if (isFree && !ways.allows(place)) tiles.free[place] = 0;
  });
  const stepsOf = ({ reach }: Stock) => reach.map(({ row, col }) => row * box.width + col);

  // Only a kind that never runs out can promise to leave no tile out.
  const servers = stocks.filter((stock) => stock.endless || (aim === 'most' && stock.owned > 0));
  const steps = servers.flatMap(stepsOf);
  const targets: number[] = [];
  tiles.wanted.forEach((wanted, place) => {
    if (!wanted) return;
    if (steps.some((step) => tiles.free[place - step])) targets.push(place);
    // Nothing could serve this tile, so standing on it loses nothing.
    else tiles.wanted[place] = tiles.precious[place] = 0;
  });

  const nearestFirst = freePlacesFrom(box, tiles.free, spot);
  const kinds = stocks.map((stock): Kind => {
    const own = Int32Array.from([0, ...stepsOf(stock)]);
    const places = nearestFirst.filter((place) => own.some((step) => tiles.wanted[place + step]));
    const homes = stock.homes.map((home) => placeOf(box, home));
    return {
      ...stock,
      limit: stock.endless ? Math.max(stock.owned, places.length) : stock.owned,
      radius: reachRadius(stock.reach),
      steps: own,
      places,
      homePlaces: new Set(homes.filter((place) => tiles.free[place])),
    };
  });
  const paths = passage.toAllSoil(box);
  return { aim, box, spot, kinds, paths, targets: Int32Array.from(targets), ...tiles };
}

function readTiles(box: Box, inner: Box, tileAt: Brief['tileAt']) {
  const layer = () => new Uint8Array(box.height * box.width);
  const [wanted, free, precious, clearing, planted] = [layer(), layer(), layer(), layer(), layer()];
  for (let row = inner.row; row < inner.row + inner.height; row++) {
    for (let col = inner.col; col < inner.col + inner.width; col++) {
      const tile = tileAt({ row, col });
      if (!tile) continue;
      const place = placeOf(box, { row, col });
      wanted[place] = Number(tile.wanted);
      free[place] = Number(tile.free);
      precious[place] = Number(tile.precious);
      clearing[place] = tile.clearing;
      planted[place] = Number(tile.planted);
    }
  }
  return { wanted, free, precious, clearing, planted };
}

function freePlacesFrom(box: Box, free: Uint8Array, spot: Cell): Int32Array {
  const places: { place: number; distance: number }[] = [];
  free.forEach((isFree, place) => {
    if (!isFree) return;
    const { row, col } = cellOf(box, place);
    places.push({ place, distance: (row - spot.row) ** 2 + (col - spot.col) ** 2 });
  });
  places.sort((a, b) => a.distance - b.distance);
  return Int32Array.from(places, ({ place }) => place);
}
