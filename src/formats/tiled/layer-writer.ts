import { lookOf } from '../../draw/looks/looks.ts';
import { itemRect } from '../../model/item-frame.ts';
import { regionCells } from '../../grid/region.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { findPicture, floorRegion, roomsOf, tilexesOf, tilexRegion } from '../../model/lookup.ts';
import type { Game, Picture, Room, Tilex } from '../../model/records.ts';
import { checkFileSize } from '../input/problems.ts';
import { rounded } from '../output/xml.ts';
import type { Catalogue } from './catalogue.ts';
import { rockLayer } from './collision.ts';
import type { Layer, Part } from './document.ts';
import { fieldsAsProperties, ObjectWriter } from './object-writer.ts';
import { writeColor } from './properties.ts';
import type { TileSize } from './tile-size.ts';
import { TileStack } from './tile-stack.ts';

const SPRITE = { type: 'sprite', className: '' } as const;
/** A digit and a comma. */
const LEAST_CELL_BYTES = 2;

/** Whether a Tilex is sure to need a tile layer. */
const isPlainPaint = ({ item, hidden, size, offset }: Tilex) =>
  !item && !hidden && !size && !offset;

/** The picture of an area that holds nothing else and draws it plainly: an image layer. */
export function backdropOf(game: Game, room: Room): Picture | null {
  const [only, second] = room.kind === 'area' ? tilexesOf(game, room) : [];
  const picture = findPicture(game, only?.picture ?? '');
  if (!picture || second || only?.item?.type !== 'sprite' || picture.tileset) return null;
  const { tile, flipX, flipY, turn, name, hidden, properties, size, item } = only;
  const isPlain = ![tile, flipX, flipY, turn, name, hidden, properties.length, item.className].some(
    Boolean,
  );
  return isPlain && size?.width === picture.width && size.height === picture.height
    ? picture
    : null;
}

function backToFront(game: Game, room: Room): Tilex[] {
  return tilexesOf(game, room).toSorted(
    (a, b) => a.zOrder - b.zOrder || a.row - b.row || a.col - b.col,
  );
}

/** Each area by itself, and the floors that lie between two areas together. */
function layerGroups(rooms: readonly Room[]): Room[][] {
  const groups: Room[][] = [];
  for (const room of rooms.filter(({ kind, hidden }) => kind === 'area' || !hidden)) {
    const last = groups.at(-1);
    if (room.kind !== 'area' && last && last[0]!.kind !== 'area') last.push(room);
    else groups.push([room]);
  }
  return groups;
}

export class LayerWriter {
  readonly objects: ObjectWriter;
  /** The area that each layer was written for. */
  readonly areas = new Map<Layer, Room>();
  readonly #layers: Layer[] = [];
  readonly #plan: FloorPlan;
  readonly #catalogue: Catalogue;
  readonly #size: TileSize;

  constructor(plan: FloorPlan, catalogue: Catalogue, size: TileSize) {
    this.#plan = plan;
    this.#catalogue = catalogue;
    this.#size = size;
    this.objects = new ObjectWriter(plan, catalogue, size.scale);
  }

  write(): Layer[] {
    const { game, level } = this.#plan;
    const groups = layerGroups(roomsOf(game, level));
    const tileLayers = groups.filter((rooms) =>
      rooms.some((room) => tilexesOf(game, room).some(isPlainPaint)),
    );
    checkFileSize(
      'The map',
      tileLayers.length * level.height * level.width * LEAST_CELL_BYTES,
      'would be',
    );
    for (const group of groups) this.#group(group);
    const floors = groups.flat().filter((room) => floorRegion(game, room).height > 0);
    const derived = {
      Rooms: floors.map((room) => this.objects.room(room)),
      Walls: this.objects.walls(),
      Doors: this.objects.doors(),
      Collision: this.objects.barriers(),
    };
    for (const [name, objects] of Object.entries(derived)) {
      if (objects.length > 0) this.#add('objectgroup', null, { values: { name }, objects });
    }
    if (floors.length > 0) this.#rock();
    return this.#layers;
  }

  /** It goes at the back, where it covers no sprite and no image layer. */
  #rock(): void {
    const { level } = this.#plan;
    const painted = this.#layers.flatMap(({ gids, values }) =>
      gids && values.visible ? [gids] : [],
    );
    const gids = rockLayer(this.#plan, painted, this.#catalogue.idOfRock(lookOf(level).rock));
    const values = { name: 'Rock', width: level.width, height: level.height };
    this.#add('tilelayer', null, { values, gids });
    this.#layers.unshift(this.#layers.pop()!);
  }

  #group(rooms: readonly Room[]): void {
    const { game, level } = this.#plan;
    const area = rooms[0]?.kind === 'area' ? rooms[0] : null;
    const backdrop = area && backdropOf(game, area);
    if (backdrop) return this.#backdrop(area, backdrop);

    const name = area ? area.name : 'Floor';
    const stack = new TileStack(this.#plan, this.#catalogue, this.#size);
    const tilexes = rooms.flatMap((room) => backToFront(game, room));
    for (const tilex of tilexes) if (!tilex.item && !tilex.hidden) stack.add(tilex);
    const objects = [
      ...stack.misfits.flatMap((paint) => this.#paintAsObjects(paint)),
      ...tilexes.flatMap((tilex) => (tilex.item ? this.objects.item(tilex, tilex.item) : [])),
    ];
    const hasObjectLayer = objects.length > 0 || area?.objectLayer;
    if (stack.layers.length === 0 && !hasObjectLayer) stack.addLayer();
    stack.layers.forEach((gids, at) => {
      const values = {
        name: at ? `${name} ${at + 1}` : name,
        width: level.width,
        height: level.height,
      };
      this.#add('tilelayer', area, { values, gids });
    });
    if (!hasObjectLayer) return;
    const values = { name: stack.layers.length ? `${name} objects` : name, draworder: 'index' };
    this.#add('objectgroup', area, { values, objects });
  }

  #paintAsObjects(paint: Tilex): Part[] {
    return regionCells(tilexRegion(this.#plan.game, paint)).flatMap((cell) =>
      this.objects.item(
        { ...paint, ...cell, height: 1, width: 1, pattern: null, item: SPRITE },
        SPRITE,
      ),
    );
  }

  #backdrop(area: Room, picture: Picture): void {
    const { game, grid } = this.#plan;
    const { x, y } = itemRect(grid, tilexesOf(game, area)[0]!);
    const offset = {
      x: x * grid.unit + (area.offset?.x ?? 0),
      y: y * grid.unit + (area.offset?.y ?? 0),
    };
    const image = this.#catalogue.files.imageOf(picture);
    this.#add('imagelayer', area, { values: { name: area.name }, image }, offset);
  }

  #add(type: Layer['type'], area: Room | null, part: Part, offset = area?.offset): void {
    const { scale } = this.#size;
    const { x = 0, y = 0 } = offset ?? {};
    const values = {
      id: this.#layers.length + 1,
      ...part.values,
      // Tiled takes a JSON layer without these two for invisible.
      visible: !area?.hidden,
      opacity: area?.opacity ?? 1,
      locked: area?.locked || undefined,
      // Tiled ignores an image layer's `offsety` unless `offsetx` is there too.
      ...((x !== 0 || y !== 0) && { offsetx: rounded(x * scale.x), offsety: rounded(y * scale.y) }),
      tintcolor: area?.tint ? writeColor(area.tint) : undefined,
    };
    const properties = area ? fieldsAsProperties({ notes: area.notes }, area.properties) : [];
    const layer = { ...part, type, values, properties };
    this.#layers.push(layer);
    if (area) this.areas.set(layer, area);
  }
}
