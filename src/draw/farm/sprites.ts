import { BUILDINGS } from '../../farm/buildings.ts';
import { entryOf } from '../../farm/catalogue/catalogue.ts';
import type { Piece } from '../../farm/pieces.ts';
import type { Rect } from '../../grid/cell.ts';
import { intersectRects, scaleRect } from '../../grid/rect.ts';
import { mixed } from '../../model/color.ts';
import {
  catalogueId,
  isSpread,
  type FarmItem,
  type FarmItemOf,
  type Season,
} from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';
import type { Scene } from '../scene.ts';
import type { Stamp } from '../surfaces/surface.ts';
import { boundsOf, paintArt, type Art } from './art.ts';
import { box, ICON_SIZE } from './icon-shapes.ts';
import { buildingArt } from './pictures/buildings.ts';
import { CHESTS } from './pictures/chests.ts';
import { cropArt, FURROWS, giantCropArt } from './pictures/crops.ts';
import { debrisArt, grassArt } from './pictures/debris.ts';
import { BEE_HOUSE, scarecrowArt, sprinklerArt } from './pictures/equipment.ts';
import { fenceArt } from './pictures/fences.ts';
import { floorOf } from './pictures/floors.ts';
import { LIGHTS } from './pictures/lights.ts';
import { MACHINES } from './pictures/machines.ts';
import { ORNAMENTS, PLAIN_MACHINE, UNKNOWN } from './pictures/ornaments.ts';
import { art, flat } from './pictures/parts.ts';
import { treeArt } from './pictures/trees.ts';
import { PALETTES } from './seasons.ts';

const OBJECTS = new Map(Object.entries({ ...MACHINES, ...CHESTS, ...LIGHTS, ...ORNAMENTS }));
const GIANT = 'giant-';
const BLUE_GRASS = '#4fb4b0';
const ONE_TILE = { x: 0, y: 0, width: 1, height: 1 };
const IN_A_ROW = { left: true, right: true, up: false, down: false };

/** All that an item's picture depends on, besides the item. */
export interface Setting {
  readonly season: Season;
  /** Its Tilex's name, by which format 1 told a keg from a loom. */
  readonly name?: string;
  /** Which of a few drawings it gets, where things of a sort are not all alike. */
  readonly seed?: number;
  /** How many tiles a bush covers. */
  readonly tiles?: number;
}

function objectArt(item: FarmItemOf<'object'>, name?: string): Art {
  const id = entryOf(item, name)?.id ?? '';
  if (id.startsWith(GIANT)) return giantCropArt(id.slice(GIANT.length));
  return OBJECTS.get(id) ?? (item.kind === 'unknown' ? UNKNOWN : PLAIN_MACHINE);
}

export function grassColor({ variant }: FarmItemOf<'grass'>, season: Season): Color {
  return variant ? BLUE_GRASS : PALETTES[season].grass;
}

/** A crop without its soil, and a floor without its base: those are laid for all tiles at once. */
export function artOf(item: FarmItem, { season, name, seed = 0, tiles = 1 }: Setting): Art {
  switch (item.type) {
    case 'sprinkler':
      return sprinklerArt(item);
    case 'scarecrow':
      return scarecrowArt(item.deluxe, entryOf(item, name)?.id === 'rarecrow');
    case 'bee-house':
      return BEE_HOUSE;
    case 'building':
      return buildingArt(item.kind, entryOf(item, name), season === 'winter');
    case 'fence':
      return fenceArt(item.kind, IN_A_ROW, season === 'winter');
    case 'path':
      return floorOf(item.variant).tile(seed);
    case 'plot':
      return item.crop ? cropArt(catalogueId(item), item.trellis) : FURROWS;
    case 'tree':
      return treeArt(item, season, seed, tiles);
    case 'grass':
      return grassArt(grassColor(item, season), seed);
    case 'debris':
      return debrisArt(item, season, seed);
    case 'object':
      return objectArt(item, name);
  }
}

/** An item on its own, as a palette or a legend shows it. */
export function sampleArt(item: FarmItem, setting: Setting = { season: 'spring' }): Art {
  const base =
    (item.type === 'plot' && PALETTES[setting.season].hoed) ||
    (item.type === 'path' && floorOf(item.variant).base);
  return art(!!base && flat(box(-1, -1, 26, 26, 3), base), artOf(item, setting));
}

/** The tiles that an item's picture is drawn for. A larger or smaller footprint stretches it. */
export function naturalSize({ item, name, width }: Piece): Pick<Rect, 'width' | 'height'> {
  if (item.type === 'building') return BUILDINGS[item.kind];
  if (item.type === 'tree') return { width, height: 1 };
  if (item.type === 'debris') return isSpread(item) ? ONE_TILE : { width: 2, height: 2 };
  return entryOf(item, name) ?? ONE_TILE;
}

/** The user's own colours for a thing. */
export interface Paints {
  readonly color?: Color | null;
  readonly penColor?: Color | null;
}

/** How far the user's colour replaces a picture's own, which have to show for it to keep its form. */
const TINT = 0.65;
const MAX_KEPT = 1500;
const kept = new Map<string, Stamp>();

function recoloured(picture: Art, color: Color): Art {
  const isOpaque = (fill: Color) => fill.length === '#rrggbb'.length;
  return picture.map((shape) =>
    'fill' in shape && isOpaque(shape.fill)
      ? { ...shape, fill: mixed(shape.fill, color, TINT) }
      : shape,
  );
}

/** The stamp of a picture, in tiles. It is made once for each `key`. */
export function spriteOf(key: string, make: () => Art, { color, penColor }: Paints = {}): Stamp {
  const fullKey = `${key} ${color ?? ''} ${penColor ?? ''}`;
  if (!kept.has(fullKey)) {
    if (kept.size >= MAX_KEPT) kept.clear();
    const picture = color ? recoloured(make(), color) : make();
    kept.set(fullKey, {
      bounds: scaleRect(boundsOf(picture), 1 / ICON_SIZE),
      draw: (surface) => paintArt(surface, picture, [ONE_TILE], penColor),
    });
  }
  return kept.get(fullKey)!;
}

/** Draws a sprite with its first tile on a rectangle. */
export function paintSprite(
  { surface, seen }: Pick<Scene, 'surface' | 'seen'>,
  sprite: Stamp,
  tile: Rect,
) {
  const { x, y, width, height } = sprite.bounds;
  const covered = {
    x: tile.x + x * tile.width,
    y: tile.y + y * tile.height,
    width: width * tile.width,
    height: height * tile.height,
  };
  if (!intersectRects(covered, seen)) return;
  const matrix = [tile.width, 0, 0, tile.height, tile.x, tile.y] as const;
  if (surface.stamp) surface.stamp(sprite, matrix);
  else surface.group({ matrix }, () => sprite.draw(surface));
}
