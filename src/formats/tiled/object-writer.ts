import type { Point, Rect } from '../../grid/cell.ts';
import { boxRect, type Grid } from '../../grid/grid.ts';
import { regionCells } from '../../grid/region.ts';
import { minus, moved } from '../../grid/vector.ts';
import { classOf } from '../../model/classes.ts';
import { isRun, runLine, type RunTilex } from '../../model/run-line.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import {
  boxFrame,
  drawnFrame,
  isSideways,
  itemRect,
  offsetTo,
  turnPoint,
} from '../../model/item-frame.ts';
import { kindOf } from '../../model/item-kinds.ts';
import type { Item, ItemOf } from '../../model/items.ts';
import { findPicture, floorRegion, levelTilexes, tilexRegion } from '../../model/lookup.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Property } from '../../model/values.ts';
import { formatNumber } from '../../model/words.ts';
import { thinned } from '../../plan/outline/thin.ts';
import { portalsOf, wallLines } from '../output/walls.ts';
import { rounded } from '../output/xml.ts';
import { anchorToCorner, BOTTOM_LEFT, shiftedAnchor, TOP_LEFT } from './anchor.ts';
import type { Catalogue } from './catalogue.ts';
import { barriersOf, thinRectangle } from './collision.ts';
import type { Part } from './document.ts';
import { posedGid } from './gids.ts';
import { inherit, readProperties, writeColor } from './properties.ts';

const MAX_OBJECTS = 500_000;

/** A record's plain fields that are set, as properties that a game engine can read. */
export function fieldsAsProperties(fields: object, own: readonly Property[] = []): Property[] {
  const plain = Object.entries(fields).filter(([, value]) => value && typeof value !== 'object');
  return inherit(readProperties(Object.fromEntries(plain)), own);
}

/** How far the line that is written for a river may stray from the drawn one, in cells. */
const RUN_TOLERANCE = 0.03;

/** Tiled may set text in a wider typeface than ours. */
const TEXT_SLACK = 1.3;

/** Tiled cuts text off at its box, and a label that was typed here has only its cell for one. */
function withRoomForText(grid: Grid, tilex: Tilex, { align }: ItemOf<'label'>): Tilex {
  if (tilex.size) return tilex;
  const [box, drawn] = [boxFrame(grid, tilex), drawnFrame(grid, tilex)];
  const width = Math.max(box.width, drawn.width * TEXT_SLACK);
  const height = Math.max(box.height, drawn.height * TEXT_SLACK);
  const sized = { ...tilex, size: { width: width * grid.unit, height: height * grid.unit } };
  const side = { left: 0.5, center: 0, right: -0.5 }[align];
  const centre = moved(box.centre, turnPoint({ x: width - box.width, y: 0 }, box.turn), side);
  return { ...sized, offset: offsetTo(grid, sized, centre) };
}

/** Writes items, rooms, walls and doors as Tiled's objects, and numbers them. */
export class ObjectWriter {
  nextId: number;
  readonly #plan: FloorPlan;
  readonly #grid: Grid;
  readonly #catalogue: Catalogue;
  /** The map's pixels in one map unit. */
  readonly #pixels: Point;
  readonly #takenIds = new Set<number>();

  constructor(plan: FloorPlan, catalogue: Catalogue, scale: Point) {
    this.#plan = plan;
    this.#grid = plan.grid;
    this.#catalogue = catalogue;
    this.#pixels = { x: plan.grid.unit * scale.x, y: plan.grid.unit * scale.y };
    const tilexes = levelTilexes(plan.game, plan.level);
    this.nextId = tilexes.reduce((most, { objectId = 0 }) => Math.max(most, objectId), 0) + 1;
  }

  /** One object, or one for each cell of an item that covers a Pattern, as a fence does. */
  item(tilex: Tilex, item: Item): Part[] {
    const pieces =
      tilex.pattern === null
        ? [tilex]
        : regionCells(tilexRegion(this.#plan.game, tilex)).map((cell) => ({
            ...tilex,
            ...cell,
            height: 1,
            width: 1,
          }));
    return pieces.flatMap((piece) => {
      const { objectId, name, turn, hidden } = piece;
      const defaults = classOf(this.#plan.game.classes, item)?.properties ?? [];
      const properties = inherit(defaults, piece.properties);
      const form = this.#form(piece, item);
      if (!form) return [];
      const values = { name, rotation: turn, visible: !hidden, ...form.values };
      return [this.#object({ properties, ...form, values }, objectId)];
    });
  }

  room(room: Room): Part {
    const rect = boxRect(this.#grid, floorRegion(this.#plan.game, room));
    const properties = fieldsAsProperties({ notes: room.notes, ...room.key }, room.properties);
    return this.#object({
      values: { name: room.name, type: room.kind, ...this.#scaled(rect) },
      properties,
    });
  }

  walls(): Part[] {
    return wallLines(this.#plan).map((points) => this.#line('wall', points));
  }

  doors(): Part[] {
    return portalsOf(this.#plan).map(({ ends, door }) => ({
      ...this.#line(door ? 'door' : 'window', ends),
      properties: door ? fieldsAsProperties(door, door.properties) : [],
    }));
  }

  barriers(): Part[] {
    const cell = Math.min(this.#pixels.x, this.#pixels.y);
    return barriersOf(this.#plan).map(({ type, ends: [from, to], door }) =>
      this.#object({
        values: { type, ...thinRectangle([this.#point(from), this.#point(to)], cell) },
        properties: door && fieldsAsProperties(door, door.properties),
      }),
    );
  }

  #object(part: Part, wantedId?: number): Part {
    if (this.#takenIds.size === MAX_OBJECTS) {
      throw new Refusal(
        `${this.#plan.level.name} would have more than the limit of ${formatNumber(MAX_OBJECTS)} ` +
          'objects in Tiled; export a part of the map.',
      );
    }
    const id = wantedId && !this.#takenIds.has(wantedId) ? wantedId : this.nextId++;
    this.#takenIds.add(id);
    const defaults = { name: '', type: '', x: 0, y: 0, width: 0, height: 0, rotation: 0 };
    return { ...part, values: { id, ...defaults, visible: true, ...part.values } };
  }

  #point({ x, y }: Point): Point {
    return { x: rounded(x * this.#pixels.x), y: rounded(y * this.#pixels.y) };
  }

  #scaled(rect: Rect): Rect {
    const { x: width, y: height } = this.#point({ x: rect.width, y: rect.height });
    return { ...this.#point(rect), width, height };
  }

  #line(type: string, points: readonly Point[]): Part {
    const [start = { x: 0, y: 0 }] = points;
    const polyline = points.map(({ x, y }) => this.#point({ x: x - start.x, y: y - start.y }));
    return this.#object({ values: { type, ...this.#point(start) }, polyline });
  }

  /** The item's box before it is turned, with `x` and `y` at Tiled's anchor. */
  #box(tilex: Tilex, anchor: Point): Rect {
    const rect = itemRect(this.#grid, tilex);
    const swaps = !tilex.size && isSideways(tilex.turn);
    const size = swaps ? { width: rect.height, height: rect.width } : rect;
    const corner = anchorToCorner(size, anchor, tilex.turn);
    const x = rect.x + (rect.width - size.width) / 2 - corner.x;
    const y = rect.y + (rect.height - size.height) / 2 - corner.y;
    return this.#scaled({ ...size, x, y });
  }

  #form(tilex: Tilex, item: Item): Part | null {
    if (item.type === 'sprite') return this.#sprite(tilex, item);
    if (item.type === 'marker') return this.#marker(tilex, item);
    if (isRun(tilex)) return this.#run(tilex);
    if (item.type !== 'label') {
      const box = this.#box(tilex, TOP_LEFT);
      const properties = fieldsAsProperties({ ...item, type: '' }, tilex.properties);
      return { values: { type: kindOf(item).name(item), ...box }, properties };
    }
    const pixelsize = Math.max(1, Math.round(item.size * this.#pixels.y));
    const color = writeColor(tilex.color ?? '#000000');
    const text = { text: item.text, pixelsize, color, halign: item.align, valign: 'center' };
    return { values: { ...this.#box(withRoomForText(this.#grid, tilex, item), TOP_LEFT) }, text };
  }

  #sprite(tilex: Tilex, { className: type }: ItemOf<'sprite'>): Part | null {
    const picture = findPicture(this.#plan.game, tilex.picture ?? '');
    const id = picture && this.#catalogue.idOf(picture, tilex.tile);
    if (!id) return null;
    const offset = picture.tileset?.offset ?? null;
    const anchor = shiftedAnchor(BOTTOM_LEFT, offset, tileRect(picture, tilex.tile));
    const gid = posedGid(id, { ...tilex, turn: 0 }, 'square')!;
    return { values: { type, gid, ...this.#box(tilex, anchor) } };
  }

  /** Its turn and flips are worked into the line. */
  #run(tilex: RunTilex): Part {
    const line = thinned(runLine(this.#grid, tilex), RUN_TOLERANCE);
    const [start = { x: 0, y: 0 }] = line;
    const polyline = line.map((point) => this.#point(minus(point, start)));
    return { values: { type: tilex.item.kind, ...this.#point(start), rotation: 0 }, polyline };
  }

  #marker(tilex: Tilex, { shape, points, className: type }: ItemOf<'marker'>): Part {
    const box = this.#box(tilex, shape === 'point' ? { x: 0.5, y: 0.5 } : TOP_LEFT);
    if (shape === 'rectangle') return { values: { type, ...box } };
    if (shape === 'ellipse') return { values: { type, ...box }, shape };
    const values = { type, x: box.x, y: box.y };
    if (shape === 'point') return { values, shape };
    const corners = points.map((point) => {
      const { x, y } = this.#point({ x: point.x / this.#grid.unit, y: point.y / this.#grid.unit });
      return { x: tilex.flipX ? box.width - x : x, y: tilex.flipY ? box.height - y : y };
    });
    return { values, [shape]: corners };
  }
}
