import type { Point, Rect } from '../../../grid/cell.ts';
import { boxRect, gridOf, type Grid } from '../../../grid/grid.ts';
import { encloseRects, intersectRects, middleOf, rectRound } from '../../../grid/rect.ts';
import { NOWHERE, regionHas, subtract, trimRegion, type Region } from '../../../grid/region.ts';
import { everyArt } from '../../../model/animation.ts';
import { itemFrame, turnPoint, type ItemFrame } from '../../../model/item-frame.ts';
import { getLevel, levelTilexes } from '../../../model/lookup.ts';
import { tileRect } from '../../../model/pictures.ts';
import type { Game, Level, Picture } from '../../../model/records.ts';
import { membersOf } from '../../../model/terrain/members.ts';
import { skinRects } from './skin.ts';

/** Pixels to put into one of the players' pictures. Those that are not to be seen are clear. */
export interface Patch extends Rect {
  readonly picture: string;
  /** Red, green, blue and alpha. With none, the rectangle is cleared. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer> | null;
}

/** The true pixels behind one of the players' pictures. It is the same object while they are. */
export interface PixelSource {
  read(rect: Rect): Uint8ClampedArray<ArrayBuffer>;
}

/** A tile or a small sprite is shown whole. What has a `frame` is cut to the explored cells. */
interface Use {
  readonly source: Rect;
  readonly frame?: ItemFrame & { readonly flipX?: boolean; readonly flipY?: boolean };
}

/** A sprite larger than this, in map units, may be a picture of more than one place. */
const MAX_WHOLE_SPRITE = 2;

function usesOf(game: Game, level: Level, picture: Picture): Map<string, Use> {
  const members = new Set(membersOf(game.pictures, picture).map(({ fileName }) => fileName));
  const uses: Use[] = levelTilexes(game, level)
    .filter((tilex) => tilex.picture !== null && members.has(tilex.picture))
    .flatMap((tilex) => everyArt(game, tilex).map((art) => ({ tilex, art })))
    .filter(({ art }) => art.picture === picture)
    .map(({ tilex, art }) => {
      const source = tileRect(picture, art.tile);
      const frame = tilex.item && itemFrame(game, tilex);
      if (!frame || Math.max(frame.width, frame.height) <= MAX_WHOLE_SPRITE) return { source };
      return { source, frame: { ...frame, flipX: tilex.flipX, flipY: tilex.flipY } };
    });
  uses.push(...skinRects(picture).map((source) => ({ source })));
  if (level.underlay?.picture === picture.fileName) {
    const { width, height } = level.underlay;
    const frame = { centre: middleOf(level.underlay), width, height, turn: 0 };
    uses.push({ source: tileRect(picture, null), frame });
  }
  return new Map(uses.map((use) => [JSON.stringify(use), use]));
}

/** From a picture's pixels to the map, and back. */
function projectionOf(source: Rect, frame: NonNullable<Use['frame']>) {
  const middle = middleOf(source);
  const scaleX = (frame.flipX ? -frame.width : frame.width) / source.width;
  const scaleY = (frame.flipY ? -frame.height : frame.height) / source.height;
  const { x: cos, y: sin } = turnPoint({ x: 1, y: 0 }, frame.turn);
  const { centre } = frame;
  return {
    toMap: (x: number, y: number): Point => {
      const [across, down] = [(x - middle.x) * scaleX, (y - middle.y) * scaleY];
      return { x: centre.x + across * cos - down * sin, y: centre.y + across * sin + down * cos };
    },
    toPixels: ({ x, y }: Point): Point => {
      const upright = turnPoint({ x: x - centre.x, y: y - centre.y }, -frame.turn);
      return { x: middle.x + upright.x / scaleX, y: middle.y + upright.y / scaleY };
    },
  };
}

/** Marks the pixels that a use shows on some cells, and returns the rectangle round them. */
function uncover(shown: Uint8Array, picture: Picture, use: Use, grid: Grid, cells: Region) {
  const source = intersectRects(use.source, tileRect(picture, null));
  if (!source) return null;
  if (!use.frame) {
    for (let y = source.y; y < source.y + source.height; y++) {
      shown.fill(1, y * picture.width + source.x, y * picture.width + source.x + source.width);
    }
    return source;
  }
  if (cells.height === 0) return null;
  const { toMap, toPixels } = projectionOf(use.source, use.frame);
  const { x: left, y: top, width, height } = boxRect(grid, cells);
  const corners = [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
  const near = rectRound(corners.map(toPixels));
  const [x, y] = [Math.floor(near.x), Math.floor(near.y)];
  const whole = { x, y, width: Math.ceil(near.width) + 1, height: Math.ceil(near.height) + 1 };
  const rect = intersectRects(whole, source);
  if (!rect) return null;
  for (let down = rect.y; down < rect.y + rect.height; down++) {
    for (let across = rect.x; across < rect.x + rect.width; across++) {
      const { row, col } = grid.cellAt(toMap(across + 0.5, down + 0.5));
      if (regionHas(cells, row, col)) shown[down * picture.width + across] = 1;
    }
  }
  return rect;
}

const areaOf = ({ width, height }: Rect) => width * height;

/** Many tiles that lie close together are quicker to read and to send as one rectangle. */
function gathered(rects: readonly Rect[]): readonly Rect[] {
  if (rects.length < 2) return rects;
  const whole = rects.reduce(encloseRects);
  return areaOf(whole) <= 4 * rects.reduce((sum, rect) => sum + areaOf(rect), 0) ? [whole] : rects;
}

interface Sent {
  readonly source: PixelSource;
  readonly uses: ReadonlyMap<string, Use>;
  /** 1 for each pixel that the players have. */
  readonly shown: Uint8Array;
  readonly explored: Region;
}

/** Follows an `ExploredLevel`, and hands out those pixels of its pictures that explored cells show. */
export class ExploredPixels {
  readonly #sent = new Map<string, Sent>();

  follow(
    game: Game,
    levelId: number,
    explored: Region,
    sourceOf: (picture: Picture) => PixelSource | null,
  ): Patch[] {
    const level = getLevel(game, levelId);
    return game.pictures.flatMap((picture) => {
      const source = sourceOf(picture);
      if (!source) return [];
      return this.#patches(
        picture,
        gridOf(level.grid),
        source,
        usesOf(game, level, picture),
        explored,
      );
    });
  }

  #patches(
    picture: Picture,
    grid: Grid,
    source: PixelSource,
    uses: Sent['uses'],
    explored: Region,
  ) {
    const old = this.#sent.get(picture.fileName);
    const isCut = [...uses.values()].some(({ frame }) => frame);
    const onlyGrew =
      old?.source === source &&
      [...old.uses.keys()].every((key) => uses.has(key)) &&
      (!isCut || trimRegion(subtract(old.explored, explored)).height === 0);
    const kept = onlyGrew ? old : null;
    const shown = kept?.shown ?? new Uint8Array(picture.width * picture.height);
    this.#sent.set(picture.fileName, { source, uses, shown, explored });

    const added = isCut ? trimRegion(subtract(explored, kept?.explored ?? NOWHERE)) : NOWHERE;
    const rects = [...uses].flatMap(([key, use]) => {
      if (!kept?.uses.has(key)) return uncover(shown, picture, use, grid, explored) ?? [];
      return (use.frame && uncover(shown, picture, use, grid, added)) ?? [];
    });
    const patches = gathered(rects).map((rect): Patch => {
      const pixels = source.read(rect);
      for (let at = 0; at < rect.width * rect.height; at++) {
        const [x, y] = [rect.x + (at % rect.width), rect.y + Math.floor(at / rect.width)];
        if (shown[y * picture.width + x] === 0) pixels.fill(0, 4 * at, 4 * at + 4);
      }
      return { ...rect, picture: picture.fileName, pixels };
    });
    const cleared = { ...tileRect(picture, null), picture: picture.fileName, pixels: null };
    return old && !kept ? [cleared, ...patches] : patches;
  }
}
