// Doors, stairs and symbols in a skin's tiles. They are not bound to the cells.
import type { Box, Point } from '../../grid/cell.ts';
import { edgeEnds, edgeMiddle, type Edge } from '../../grid/edge.ts';
import type { Grid } from '../../grid/grid.ts';
import { boxRegion, regionCells } from '../../grid/region.ts';
import { between, distance, minus } from '../../grid/vector.ts';
import { boxFrame, isSideways, turnPoint, type ItemFrame } from '../../model/item-frame.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Tilex } from '../../model/records.ts';
import { isRun, runLine, type RunTilex } from '../../model/run-line.ts';
import type { Pose } from '../matrix.ts';
import { symbolOf } from '../symbols/symbols.ts';
import { builtPart, type Ground } from './ground.ts';
import { plainTile, UPRIGHT, type Part, type PosedTile, type Skin } from './skin.ts';

/** One tile in a box of its own, in map units. */
export interface Sprite extends PosedTile, ItemFrame {}

/** A thin wall that has no tiles of its own is a wall tile pressed to this share of a cell. */
const STRIP = 1 / 4;
/** It has to meet the rails beside it, so it turns as stairs do. */
const BEND = 'symbol:rail-bend';
/** A drawing keeps its pixels' size in a box that is at least this share of it. */
const LEAST_SHARE = 0.6;

const tileSize = ({ picture, tiling }: Part) => tiling.sizeOf(picture);

/** A block of tiles, each `across` by `down` map units, posed as one drawing. */
function blockSprites({ picture, tiling }: Part, block: Box, at: Point, size: Point, pose: Pose) {
  const centre = tiling.onPixels(picture, at);
  return regionCells(boxRegion(block)).map((cell): Sprite => {
    const x = (cell.col - block.col - (block.width - 1) / 2) * size.x;
    const y = (cell.row - block.row - (block.height - 1) / 2) * size.y;
    const shift = turnPoint({ x: pose.flipX ? -x : x, y }, pose.turn);
    const middle = { x: centre.x + shift.x, y: centre.y + shift.y };
    return { ...plainTile(picture, cell), ...pose, centre: middle, width: size.x, height: size.y };
  });
}

/** A part as it is drawn for something that runs across the map, or down it. */
function lying(part: Part, centre: Point, isDown: boolean, widening = 1, length = 1): Sprite[] {
  const { x, y } = tileSize(part);
  const size = isDown ? { x: x * widening, y: y * length } : { x: x * length, y: y * widening };
  if (!isDown) return blockSprites(part, part.tiles, centre, size, UPRIGHT);
  if (part.sideways) return blockSprites(part, part.sideways, centre, size, UPRIGHT);
  return blockSprites(
    part,
    part.tiles,
    centre,
    { x: size.y, y: size.x },
    { ...UPRIGHT, turn: 270 },
  );
}

/** Which way an edge runs, in degrees clockwise from across: more than -90, and up to 90. */
function slopeOf([from, to]: readonly [Point, Point]): number {
  const { x, y } = minus(to, from);
  return Math.abs(x) < 1e-6 ? 90 : Math.round((Math.atan(y / x) * 180) / Math.PI) + 0;
}

/** A door or a wall on an edge. With no drawing for a slant, the one that runs across is turned. */
function edgeSprites(part: Part, edge: Edge): Sprite[] {
  const { grid, isBricks } = part.tiling;
  const [ends, centre] = [edgeEnds(grid, edge), edgeMiddle(grid, edge)];
  const turn = slopeOf(ends);
  if (turn % 90 === 0) {
    const isHalf = isBricks && distance(...ends) < 0.51;
    return lying(part, centre, turn === 90, 1, isHalf ? 0.5 : 1);
  }
  const pose = part.slanted ? { ...UPRIGHT, flipX: turn < 0 } : { ...UPRIGHT, turn };
  return blockSprites(part, part.slanted ?? part.tiles, centre, tileSize(part), pose);
}

function partNamesOf(mark: EdgeMark): string[] {
  if (mark.kind !== 'door') return mark.kind === 'window' ? ['window'] : [];
  const { kind, secret, closed, broken, locked } = mark.door;
  if (secret) return ['secret-door'];
  if (kind === 'archway') return ['archway'];
  if (!closed || broken) return kind === 'door' ? ['open-door', 'archway'] : ['archway'];
  if (kind === 'portcullis') return ['portcullis', 'door'];
  return locked ? ['locked-door', 'door'] : ['door'];
}

/** Null where the skin has no tile for a door or a window. */
export function markSprites(skin: Skin, mark: EdgeMark): Sprite[] | null {
  const part = skin.find(...partNamesOf(mark));
  return part ? edgeSprites(part, mark) : null;
}

/** A thin wall that no tile layer draws. Null where the skin has no tiles for walls. */
export function thinWallSprites({ skin, plan }: Ground, edge: Edge): Sprite[] | null {
  const { grid } = skin.tiling;
  const room = plan.roomAt(edge) ?? plan.roomAt(grid.neighbour(edge, edge.side));
  const drawn = builtPart(skin, 'thin-wall', room);
  if (drawn?.slanted) return edgeSprites(drawn, edge);
  const part = skin.find('thin-wall', 'wall');
  if (!part) return null;
  const ends = edgeEnds(grid, edge);
  const [turn, length] = [slopeOf(ends), distance(...ends)];
  const frame =
    turn === 90 ? { width: STRIP, height: length } : { width: length, height: STRIP, turn };
  return [{ ...plainTile(part.picture, part.tiles), centre: edgeMiddle(grid, edge), ...frame }];
}

/** The middles of enough pieces of one length to cover another, counted from its middle. */
function spaced(length: number, piece: number): number[] {
  const count = Math.max(1, Math.ceil(length / piece - 0.3));
  const step = count > 1 ? Math.min(piece, (length - piece) / (count - 1)) : 0;
  return Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * step);
}

function bridgeSprites(grid: Grid, part: Part, run: RunTilex): Sprite[] | null {
  const line = runLine(grid, run);
  const spans = line.slice(1).map((to, at) => [line[at]!, to] as const);
  const isSlanted = ([from, to]: readonly [Point, Point]) =>
    Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) > 0.05;
  if (spans.some(isSlanted)) return null;
  return spans.flatMap(([from, to]) => {
    const { x, y } = between(from, to);
    const isDown = Math.abs(from.x - to.x) <= 0.05;
    const tile = tileSize(part)[isDown ? 'y' : 'x'];
    const widening = Math.max(1, Math.round(run.item.width / (part.tiles.height * tile)));
    return spaced(distance(from, to), part.tiles.width * tile).flatMap((along) => {
      const centre = isDown ? { x, y: y + along } : { x: x + along, y };
      return lying(part, centre, isDown, widening);
    });
  });
}

/** The nearest of a half, a quarter and so on, at which pixel art stays even. */
const halved = (share: number) => 2 ** Math.round(Math.log2(share));

const quarterTurn = (turn: number) => (Math.round(turn / 90) & 3) * 90;

/** Stairs lead somewhere, so they turn with their item and fill its box. On hexes, both are rounded. */
function stairSprites(part: Part, { centre, width, height, turn }: ItemFrame): Sprite[] {
  const size = { x: width / part.tiles.width, y: height / part.tiles.height };
  if (part.tiling.grid.kind === 'square')
    return blockSprites(part, part.tiles, centre, size, { ...UPRIGHT, turn });
  const pose = { ...UPRIGHT, turn: quarterTurn(turn) };
  const { x, y } = tileSize(part);
  const tile = isSideways(pose.turn) ? { x: y, y: x } : { x, y };
  const whole = (axis: 'x' | 'y') => tile[axis] * Math.max(1, Math.round(size[axis] / tile[axis]));
  return blockSprites(part, part.tiles, centre, { x: whole('x'), y: whole('y') }, pose);
}

/**
 * Tiles are usually drawn from the front, so a thing stays upright. One that is longer than wide
 * takes its sideways drawing, or else is turned. One that comes in any length is repeated.
 */
function thingSprites(part: Part, tilex: Tilex, box: ItemFrame): Sprite[] {
  const tile = tileSize(part);
  const symbol = tilex.item?.type === 'symbol' ? symbolOf(tilex.item.symbol) : null;
  const turn = quarterTurn(box.turn);
  const isAside = isSideways(turn);
  const isLong = symbol?.size !== undefined && symbol.size[0] !== symbol.size[1];
  const block = (isAside && part.sideways) || part.tiles;
  const isTurned = isAside && isLong && !part.sideways;
  const flipX = isAside && part.sideways ? turn === 90 : tilex.flipX;
  const pose = { flipX, flipY: false, turn: isTurned ? turn : 0 };

  const [width, height] = isAside ? [box.height, box.width] : [box.width, box.height];
  const [cols, rows] = isTurned ? [block.height, block.width] : [block.width, block.height];
  const drawn = { width: cols * tile.x, height: rows * tile.y };
  // A statue may be two tiles tall on one cell: it stands there, and covers the cell behind.
  const rise = !isLong && rows === cols + 1 && height < drawn.height ? tile.y : 0;
  const share = Math.min(width / drawn.width, height / (drawn.height - rise));
  if (share < LEAST_SHARE && part.small) {
    const cell = { x: tile.x / part.small.width, y: tile.y / part.small.height };
    return blockSprites(part, part.small, box.centre, cell, { ...UPRIGHT, flipX: tilex.flipX });
  }
  const scale =
    share < LEAST_SHARE ? halved(share) : symbol?.least ? 1 : Math.floor(share + 0.25) || 1;
  const [across, down] = symbol?.least
    ? [spaced(width, drawn.width * scale), spaced(height, drawn.height * scale)]
    : [[0], [0]];
  const size = isTurned
    ? { x: scale * tile.y, y: scale * tile.x }
    : { x: scale * tile.x, y: scale * tile.y };
  const lift = Math.min(rise * scale, 1) / 2;
  return down.flatMap((y) =>
    across.flatMap((x) =>
      blockSprites(part, block, { x: box.centre.x + x, y: box.centre.y + y - lift }, size, pose),
    ),
  );
}

/** Null where the skin has no tiles for an item. Its Room's offset is left aside. */
export function itemSprites(grid: Grid, skin: Skin, tilex: Tilex): Sprite[] | null {
  const { item } = tilex;
  if (isRun(tilex)) {
    const part = tilex.item.kind === 'bridge' && skin.find('bridge');
    return part ? bridgeSprites(grid, part, tilex) : null;
  }
  if (item?.type === 'stairs') {
    const part = skin.find(`stairs-${item.direction}`);
    return part ? stairSprites(part, boxFrame(grid, tilex)) : null;
  }
  const name = item?.type === 'symbol' ? `symbol:${item.symbol}` : item?.type === 'key' && 'key';
  const part = name && skin.find(name);
  if (!part) return null;
  const box = boxFrame(grid, tilex);
  return name === BEND ? stairSprites(part, box) : thingSprites(part, tilex, box);
}
