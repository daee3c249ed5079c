import { growBox, intersectBoxes } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { regionHas, regionWhere } from '../../grid/region.ts';
import { colorChannels, tinted } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { wallMaterialOf } from '../../model/look-settings.ts';
import { getRoom, mainTilex, tilexRegion } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import type { Outline } from '../../plan/outline/outline.ts';
import { fillWithMaterial } from '../materials/materials.ts';
import { ringsPath, type Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { paintDebris } from './debris.ts';

/**
 * The bare floor that goes with each kind of wall. The colours are lighter and warmer than those of
 * the same materials as paints, so that a floor stands out from its walls.
 */
const FLOORS = {
  stone: { material: 'flagstones', color: '#bcae94' },
  timber: { material: 'planks', color: '#b58a58' },
  rock: { material: 'bare-rock', color: '#a8957a' },
} as const;

/** Where two floors meet aslant with no wall, the rock would show as a faint line between them. */
function closeSeam({ surface, plan, scale }: Scene, room: Room, shape: Path, color: Color): void {
  const isSlanted = room.wallStyle !== 'square' || plan.grid.kind === 'hex';
  const isOpaque = room.opacity === 1 && colorChannels(color)[3] === 255;
  if (isSlanted && isOpaque && scale >= DETAIL.hatching)
    surface.stroke(shape, { color, width: 1 / scale, cap: 'butt' });
}

function paintTextured(scene: Scene, room: Room, floor: Tilex, shape: Path): void {
  const { plan, look, scale } = scene;
  const { grid } = plan;
  const bare = FLOORS[wallMaterialOf(room)];
  const chosen = floor.color ?? look.chosenFloor;
  const color = tinted(chosen ?? bare.color, room.tint);
  const seen = intersectRects(scene.seen, growRect(boxRect(grid, floor), 1));
  closeSeam(scene, room, shape, color);
  if (!seen || scale < DETAIL.hatching) return scene.surface.fill(shape, color);
  const pitch = Math.min(grid.pitch.x, grid.pitch.y);
  const isNear = (x: number, y: number, reach: number) => {
    const { row, col } = grid.cellAt({ x, y });
    const cells = Math.ceil((reach + (room.wallStyle === 'square' ? 0 : 0.6)) / pitch);
    for (let down = -cells; down <= cells; down++) {
      for (let across = -cells; across <= cells; across++)
        if (plan.ownerAt(row + down, col + across) === room.id) return true;
    }
    return false;
  };
  fillWithMaterial({ ...scene, seen }, bare.material, shape, { color, isNear });
}

/** A Room's outline, and the cells of its floor that show through a translucent Room in front. */
export function floorShape(
  { plan, area }: Scene,
  room: Room,
  floor: Tilex,
  outline: Outline,
): Path {
  const { game, grid } = plan;
  const shape = ringsPath(outline.floors.get(room.id) ?? []);
  const isSheer = (other: Room) =>
    other.opacity < 1 ||
    colorChannels(tinted(mainTilex(game, other)?.color ?? '#ffffff', other.tint))[3] < 255;
  const sheer = [...outline.floors.keys()].filter(
    (id) => id !== room.id && isSheer(getRoom(game, id)),
  );
  if (sheer.length === 0) return shape;
  const cells = tilexRegion(game, floor);
  const covered = regionWhere(
    intersectBoxes(area, floor),
    (row, col) => sheer.includes(plan.ownerAt(row, col)) && regionHas(cells, row, col),
  );
  regionPath(grid, covered, area).trace(shape);
  return shape;
}

/** Fills a Room's outline: with paper and a little debris in ink, and with a texture in colour. */
export function paintFloor(scene: Scene, room: Room, floor: Tilex, shape: Path): void {
  const { surface, look, area, scale } = scene;
  if (look.form === 'color') return paintTextured(scene, room, floor, shape);
  const paper = room.kind === 'hallway' ? look.hallway : look.floor;
  const color = tinted(floor.color ?? paper, room.tint);
  closeSeam(scene, room, shape, color);
  surface.fill(shape, color);
  if (!look.debris || floor.color || scale < DETAIL.texture) return;
  const scatter = () => paintDebris(scene, room, intersectBoxes(growBox(area, 1), floor));
  if (room.wallStyle === 'square') scatter();
  else surface.clip(shape, scatter);
}
