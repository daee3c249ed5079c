// Turns a skinned Level into areas of plain tiles and objects, which the ordinary writer then writes.
import { lookOf, showsSkin } from '../../../draw/looks/looks.ts';
import { edgesIn, leftOver } from '../../../draw/skin/contents.ts';
import { thinWallSprites } from '../../../draw/skin/figures.ts';
import { Ground } from '../../../draw/skin/ground.ts';
import { lowerLayers, thinWallLayers, upperLayers } from '../../../draw/skin/layers.ts';
import { runLayers } from '../../../draw/skin/runs.ts';
import { skinOf, type PosedTile } from '../../../draw/skin/skin.ts';
import type { TileLayer } from '../../../draw/skin/spread.ts';
import type { Tiling } from '../../../draw/skin/tiling.ts';
import { fillColor } from '../../../draw/paints.ts';
import type { Cell } from '../../../grid/cell.ts';
import { gridOf, shapeOf, type GridSpec } from '../../../grid/grid.ts';
import { regionFromCells } from '../../../grid/region.ts';
import { minus } from '../../../grid/vector.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { edit } from '../../../model/draft.ts';
import { addBareLevel } from '../../../model/edits/levels.ts';
import { addRoom, type RoomFields } from '../../../model/edits/rooms.ts';
import { addTilexes, type NewTilex } from '../../../model/edits/tilexes.ts';
import { boxFrame, offsetTo } from '../../../model/item-frame.ts';
import { getRoom, levelBox, levelTilexes } from '../../../model/lookup.ts';
import type { Game, Room, Tilex } from '../../../model/records.ts';
import { EMPTY_TABLE } from '../../../model/table.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { checkWalls } from '../../output/workload.ts';
import * as objects from './objects.ts';
import { withSolidTiles } from './solid-tiles.ts';

interface Area {
  readonly fields: RoomFields;
  readonly tilexes: NewTilex[];
}

function tileArea({ level, grid }: FloorPlan, layer: TileLayer): Area {
  const paints = new Map<string, { posed: PosedTile; cells: Cell[] }>();
  layer.forEach(levelBox(level), (place, posed) => {
    const { picture, tile, flipX, flipY, turn } = posed;
    const key = [picture.fileName, tile?.row, tile?.col, flipX, flipY, turn].join();
    if (!paints.has(key)) paints.set(key, { posed, cells: [] });
    paints.get(key)!.cells.push(place);
  });
  const offset = layer.shift && { x: layer.shift.x * grid.unit, y: layer.shift.y * grid.unit };
  const tilexes = Array.from(paints.values(), ({ posed, cells }) => ({
    ...posed,
    picture: posed.picture.fileName,
    region: regionFromCells(cells),
  }));
  return { fields: { name: layer.name, offset }, tilexes };
}

/** What was in an area stays in a layer of that name. What was in rooms and hallways shares one. */
function regrouped(
  game: Game,
  name: string,
  tilexes: readonly Tilex[],
  as: (it: Tilex) => NewTilex[],
) {
  const areas: Area[] = [];
  let last: Room | null | undefined;
  for (const tilex of tilexes) {
    const room = getRoom(game, tilex.room);
    const own = room.kind === 'area' || room.offset || room.opacity < 1 ? room : null;
    const fields: RoomFields = own ? { ...own, name: own.name || name } : { name };
    if (own !== last) areas.push({ fields, tilexes: [] });
    areas.at(-1)!.tilexes.push(...as(tilex));
    last = own;
  }
  return areas;
}

function areasOf(plan: FloorPlan): Area[] {
  const { game, level, grid } = plan;
  const skin = skinOf(game.pictures, grid);
  const ground = new Ground(plan, skin, levelBox(level));
  const hidden = levelTilexes(game, level).filter((tilex) => {
    const room = getRoom(game, tilex.room);
    return room.hidden ? room.kind === 'area' : tilex.hidden && tilex.item;
  });
  const { under, over, items } = leftOver(ground, [...plan.tilexesIn(levelBox(level)), ...hidden]);
  const { marks, walls } = edgesIn(ground, levelBox(level));
  const strips = walls.flatMap((edge) => thinWallSprites(ground, edge) ?? []);

  const tiles = (layers: readonly TileLayer[]) => layers.map((layer) => tileArea(plan, layer));
  const area = (name: string, tilexes: NewTilex[], isHidden = false): Area => ({
    fields: { name, hidden: isHidden },
    tilexes,
  });
  const paint = (tilex: Tilex) => [
    { ...objects.copyOf(game, tilex), color: fillColor(game, lookOf(level), tilex) },
  ];
  return [
    ...tiles(lowerLayers(ground)),
    ...regrouped(game, 'Paint', under, paint),
    ...tiles(upperLayers(ground)),
    ...regrouped(game, 'Decoration', over, paint),
    ...tiles(runLayers(ground)),
    ...tiles(thinWallLayers(ground)),
    area(
      'Thin walls',
      strips.map((sprite) => objects.spriteItem(grid, sprite, 'wall')),
    ),
    area(
      'Doors',
      marks.flatMap((mark) => objects.markObjects(grid, skin, mark)),
    ),
    ...regrouped(game, 'Objects', items, (tilex) => objects.itemObjects(plan, skin, tilex)),
    area('Spawns', objects.spawnObjects(plan, items), true),
    area('Rooms', objects.roomObjects(plan), true),
    area('Collision', objects.collisionObjects(plan), true),
  ].filter(({ tilexes }) => tilexes.length > 0);
}

/** Tiled lays square tiles as bricks where a hexagonal map's hexes have no slanting sides. */
function asBricks(spec: GridSpec, { grid: bricks, origin }: Tiling, areas: readonly Area[]) {
  const [cellWidth, cellHeight] = [bricks.cellWidth * bricks.unit, bricks.cellHeight * bricks.unit];
  const sideLength = shapeOf(bricks) === 'pointy' ? cellHeight : cellWidth;
  const grid = { ...spec, cellWidth, cellHeight, sideLength };
  const moved = (fields: NewTilex): NewTilex => {
    if (!fields.item || fields.region) return fields;
    const tilex = { ...BLANK_TILEX, ...fields };
    const centre = minus(boxFrame(gridOf(spec), tilex).centre, origin);
    return { ...fields, offset: offsetTo(gridOf(grid), tilex, centre) };
  };
  return { grid, areas: areas.map((it) => ({ ...it, tilexes: it.tilexes.map(moved) })) };
}

/** Engines find layers by name. */
function namer(): (wanted: string) => string {
  const counts = new Map<string, number>();
  return (wanted) => {
    counts.set(wanted, (counts.get(wanted) ?? 0) + 1);
    return counts.get(wanted) === 1 ? wanted : `${wanted} ${counts.get(wanted)}`;
  };
}

/** The Level as tiles and objects, in a game of its own. A Level that is not skinned stays as it is. */
export function inTiles(plan: FloorPlan): FloorPlan {
  const { game, level } = plan;
  if (!showsSkin(level)) return plan;
  checkWalls(plan, levelBox(level));
  const { tiling } = skinOf(game.pictures, plan.grid);
  const { grid, areas } = tiling.isBricks
    ? asBricks(level.grid, tiling, areasOf(plan))
    : { grid: level.grid, areas: areasOf(plan) };
  const regions = areas.flatMap(({ tilexes }) => tilexes.flatMap(({ region }) => region ?? []));
  // A shifted layer may need the corners along the bottom and the right border.
  const height = level.height + Number(regions.some((it) => it.row + it.height > level.height));
  const width = level.width + Number(regions.some((it) => it.col + it.width > level.width));
  const tables = {
    levels: EMPTY_TABLE,
    rooms: EMPTY_TABLE,
    tilexes: EMPTY_TABLE,
    patterns: EMPTY_TABLE,
  };
  const empty = {
    ...game,
    ...tables,
    levelOrder: [],
    library: [],
    pictures: withSolidTiles(game.pictures),
  };
  const baked = edit(empty, (draft) => {
    const { id } = addBareLevel(draft);
    const plain = { color: lookOf(level).rock, lookSettings: {}, rooms: [], marks: [] };
    draft.levels.put({ ...level, ...plain, id, grid, height, width });
    const freeName = namer();
    for (const { fields, tilexes } of areas) {
      const room = addRoom(draft, id, { ...fields, kind: 'area', name: freeName(fields.name!) });
      addTilexes(
        draft,
        room.id,
        tilexes.map((tilex, at) => ({ ...tilex, zOrder: at + 1 })),
      );
    }
  });
  return new FloorPlan(baked, 0);
}
