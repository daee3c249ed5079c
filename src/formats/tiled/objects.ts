import type { Box, Point, Rect } from '../../grid/cell.ts';
import { boxRect, type Grid } from '../../grid/grid.ts';
import type { NewTilex } from '../../model/edits/tilexes.ts';
import type { Item } from '../../model/items.ts';
import { LIMITS } from '../../model/limits.ts';
import { tileRect } from '../../model/pictures.ts';
import { rounded } from '../output/xml.ts';
import { anchorOfAlignment, anchorToCorner, shiftedAnchor, TOP_LEFT } from './anchor.ts';
import { poseOf } from './gids.ts';
import type { TiledObject } from './schema.ts';
import type { Art } from './tilesets.ts';

const LINE_HEIGHT = 1.25;

function footprintOf(grid: Grid, { x, y, width, height }: Rect): Box {
  const cellAt = (across: number, down: number) =>
    grid.cellAt({ x: across / grid.unit, y: down / grid.unit });
  const [insetX, insetY] = [Math.min(width, grid.unit) / 2, Math.min(height, grid.unit) / 2];
  const first = cellAt(x + insetX, y + insetY);
  const last = cellAt(x + width - insetX, y + height - insetY);
  const span = (cells: number) => Math.max(1, Math.min(cells + 1, LIMITS.levelSide));
  return { ...first, height: span(last.row - first.row), width: span(last.col - first.col) };
}

/** An item that is drawn on exactly these source pixels, and takes the cells beneath them. */
export function itemOn(grid: Grid, rect: Rect, item: Item): NewTilex {
  const box = footprintOf(grid, rect);
  const cells = boxRect(grid, box);
  const top =
    item.type === 'sprite'
      ? (cells.y + cells.height) * grid.unit - rect.height
      : cells.y * grid.unit;
  const offset = { x: rounded(rect.x - cells.x * grid.unit), y: rounded(rect.y - top) };
  const size = { width: rect.width, height: rect.height };
  return { ...box, item, size, offset: offset.x || offset.y ? offset : null };
}

function markerOf(object: TiledObject): Item {
  const { polygon, polyline } = object;
  const isRound = object.ellipse || object.capsule;
  const plain = object.point ? 'point' : isRound ? 'ellipse' : 'rectangle';
  return {
    type: 'marker',
    shape: polygon ? 'polygon' : polyline ? 'polyline' : plain,
    className: object.type || object.class,
    points: polygon ?? polyline ?? [],
  };
}

/** What an object is, how large, and where its anchor lies. */
function formOf(grid: Grid, object: TiledObject, art: Art | undefined) {
  const size = { width: Math.max(0, object.width), height: Math.max(0, object.height) };
  if (art) {
    const tile = tileRect(art.picture, art.tile);
    const { flipX, flipY } = poseOf(object.gid, 'hex');
    const { objectalignment, tileoffset } = art.tileset;
    return {
      item: { type: 'sprite', className: object.type || object.class } as const,
      size: { width: size.width || tile.width, height: size.height || tile.height },
      anchor: shiftedAnchor(anchorOfAlignment(objectalignment), tileoffset, tile),
      fields: { picture: art.picture.fileName, tile: art.tile, flipX, flipY },
    };
  }
  if (!object.text) return { item: markerOf(object), size, anchor: TOP_LEFT, fields: {} };

  // A label is centred in its box, so the box of a text that hangs from the top is cut to fit.
  const { text, pixelsize, halign, valign, color } = object.text;
  const textHeight = text.split('\n').length * pixelsize * LINE_HEIGHT;
  const align = halign === 'center' || halign === 'right' ? halign : 'left';
  return {
    item: { type: 'label', text, size: pixelsize / grid.unit, align, secret: false } as const,
    size: { ...size, height: valign === '' || valign === 'top' ? textHeight : size.height },
    anchor: TOP_LEFT,
    fields: { color: color ?? '#000000', penColor: '#00000000' },
  };
}

/** `origin` is the map's pixel that becomes the Level's top left. */
export function tilexOfObject(grid: Grid, origin: Point, object: TiledObject, art?: Art): NewTilex {
  const { item, size, anchor, fields } = formOf(grid, object, art);
  const corner = anchorToCorner(size, anchor, object.rotation);
  const rect = { x: object.x - origin.x + corner.x, y: object.y - origin.y + corner.y, ...size };
  return {
    ...itemOn(grid, rect, item),
    ...fields,
    ...(object.id > 0 && { objectId: object.id }),
    name: object.name,
    turn: object.rotation,
    hidden: !object.visible,
    properties: object.properties,
  };
}
