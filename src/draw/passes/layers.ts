import { growBox } from '../../grid/cell.ts';
import { isFarmItem } from '../../model/farm-items.ts';
import { getRoom, mainTilex, type Tables } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { underlayStrength } from '../../model/underlay.ts';
import type { Outline } from '../../plan/outline/outline.ts';
import { spillCells } from '../contents.ts';
import { farmArt } from '../farm/loader.ts';
import { paintItem } from '../items.ts';
import { boundsOf } from '../materials/bounds.ts';
import { hasMaterial, paintMaterials } from '../materials/layer.ts';
import { PALE_LETTERING } from '../lettering/lettering.ts';
import { placement } from '../matrix.ts';
import { paintLayer } from '../paints.ts';
import { ringsPath } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { floorShape, paintFloor } from './floors.ts';
import { BACKGROUND, GridLines, paintGuides } from './grid-lines.ts';
import type { Pass } from './pass.ts';

const TRACED_FLOOR_OPACITY = 0.35;

/** Floors, paints and items, back to front, with the grid lines among them. */
export const LAYERS: Pass = {
  // Debris gathers in the cells beside a wall.
  reach: 1.1,
  paint(scene, { tilexes, outline, grid, guides }) {
    const layers = layersOf(scene.plan.game, tilexes);
    const lines = grid && scene.scale >= DETAIL.grid ? new GridLines(scene, layers) : null;
    if (lines && guides) paintGuides(scene);
    lines?.paint(BACKGROUND);
    layers.forEach((layer, index) => {
      const room = getRoom(scene.plan.game, layer[0]!.room);
      if (isLit(scene, layer[0]!)) return;
      if (layer[0]!.item) inRoom(scene, room, (shifted) => paintItems(shifted, room, layer));
      else paintGround(scene, room, layer, outline, lines && (() => lines.paint(index)));
    });
  },
};

function paintItems(scene: Scene, room: Room, layer: readonly Tilex[]): void {
  if (layer.length === 1) paintItem(scene, room, layer[0]!);
  else if (scene.scale >= DETAIL.items) farmArt()?.paintPieces(scene, layer);
}

const isLit = ({ look }: Scene, { item }: Tilex) => look.night && item?.type === 'label';

/** Labels are not part of the scenery, so at night they are written over the dark. */
export const NIGHT_LABELS: Pass = {
  reach: 0,
  paint(scene, { tilexes }) {
    for (const label of tilexes.filter((tilex) => isLit(scene, tilex))) {
      const room = getRoom(scene.plan.game, label.room);
      const look = { ...scene.look, ...PALE_LETTERING };
      inRoom({ ...scene, look }, room, (shifted) => paintItem(shifted, room, label));
    }
  },
};

/** Groups Tilexes that are drawn as one: an item, farm items, or a Room's paints at one zOrder. */
export function layersOf(game: Tables, tilexes: readonly Tilex[]): Tilex[][] {
  const layers: Tilex[][] = [];
  for (const tilex of tilexes) {
    const last = layers.at(-1);
    if (last && sameLayer(game, last[0]!, tilex)) last.push(tilex);
    else layers.push([tilex]);
  }
  return layers;
}

/** Draws a Room's floor, or its paints of one zOrder, and the grid on them. */
function paintGround(
  scene: Scene,
  room: Room,
  layer: readonly Tilex[],
  outline: Outline | null,
  paintLines: (() => void) | null,
): void {
  const { surface, plan } = scene;
  const { game, grid } = plan;
  // A Room with an offset is drawn away from its walls, so it keeps to its cells.
  const isWalled = outline && room.kind !== 'area' && !room.offset;
  const isShaped = isWalled && room.wallStyle !== 'square';
  const shape = () => ringsPath(outline?.floors.get(room.id) ?? []);
  const paintGrid = () =>
    isShaped && paintLines ? surface.clip(shape(), paintLines) : paintLines?.();

  const floor = isWalled && layer.find((tilex) => tilex === mainTilex(game, room));
  const isBare = floor && !floor.picture && !floor.ground && !floor.material;
  const materials = layer.filter(hasMaterial);
  const art = room.kind === 'area' && grid.kind === 'square' ? farmArt() : undefined;
  const isGround = (tilex: Tilex) =>
    art && tilex.ground && tilex.picture === null && !hasMaterial(tilex);
  const grounds = layer.filter(isGround);
  const others = layer.filter(
    (tilex) => !hasMaterial(tilex) && !isGround(tilex) && !(isBare && tilex === floor),
  );
  inRoom(scene, seeThrough(scene, room, layer[0]!), (shifted) => {
    if (floor && (isBare || isShaped))
      paintFloor(shifted, room, floor, floorShape(scene, room, floor, outline));
    if (grounds.length > 0) art?.paintGrounds(shifted, grounds, paintGrid);
    const reach = others.reduce((most, tilex) => Math.max(most, spillCells(game, grid, tilex)), 0);
    const paintOthers = () => paintLayer(shifted, room, others, growBox(scene.area, reach));
    if (isShaped && others.length > 0 && reach === 0)
      surface.clip(
        boundsOf(plan, { room, tilexes: others, outline }, growBox(scene.area, 1)),
        paintOthers,
      );
    else paintOthers();
    if (materials.length > 0)
      paintMaterials(shifted, { room, tilexes: materials, outline }, paintGrid);
  });
  if (materials.length + grounds.length === 0) paintGrid();
}

/** A floor only tints the picture that it is traced from, and less as the picture gets stronger. */
function seeThrough({ plan }: Scene, room: Room, tilex: Tilex): Room {
  const strength = underlayStrength(plan.level.underlay);
  if (strength === 0 || tilex !== mainTilex(plan.game, room)) return room;
  return { ...room, opacity: room.opacity * Math.min(TRACED_FLOOR_OPACITY, 1 - strength) };
}

function sameLayer(game: Tables, a: Tilex, b: Tilex): boolean {
  // A tree may stand before a barn or behind it, whichever Rooms they are kept in.
  if (isFarmItem(a.item) && isFarmItem(b.item)) {
    const rooms = [getRoom(game, a.room), getRoom(game, b.room)];
    return a.room === b.room || rooms.every(({ offset, opacity }) => !offset && opacity === 1);
  }
  return !a.item && !b.item && a.room === b.room && a.zOrder === b.zOrder;
}

export function inRoom(
  scene: Scene,
  { offset, opacity }: Room,
  draw: (scene: Scene) => void,
): void {
  if (!offset && opacity === 1) return draw(scene);
  const { surface, plan, seen } = scene;
  const [x, y] = [(offset?.x ?? 0) / plan.grid.unit, (offset?.y ?? 0) / plan.grid.unit];
  const matrix = offset ? placement({ x, y }) : undefined;
  const shifted = { ...scene, seen: { ...seen, x: seen.x - x, y: seen.y - y } };
  surface.group({ matrix, opacity }, () => draw(shifted));
}
