import { growBox, intersectBoxes } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import { growRect, intersectRects } from '../../grid/rect.ts';
import { colorChannels, tinted } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { fillWithMaterial } from '../materials/materials.ts';
import type { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { paintDebris } from './debris.ts';

/** Lighter and warmer than the same materials as paints, so that floors stand out from their walls. */
const FLOOR_COLORS = { flagstones: '#bcae94', 'bare-rock': '#a8957a', planks: '#b58a58' };

/** What a floor with nothing painted on it is made of, in colour. */
function materialOf(room: Room): keyof typeof FLOOR_COLORS {
  if (room.wallMaterial === 'timber') return 'planks';
  return room.wallStyle === 'rough' && !room.wallMaterial ? 'bare-rock' : 'flagstones';
}

/** Where two floors meet aslant with no wall, the rock would show as a faint line between them. */
function closeSeam({ surface, plan, scale }: Scene, room: Room, shape: Path, color: Color): void {
  const isSlanted = room.wallStyle !== 'square' || plan.grid.kind === 'hex';
  const isOpaque = room.opacity === 1 && colorChannels(color)[3] === 255;
  if (isSlanted && isOpaque) surface.stroke(shape, { color, width: 1 / scale, cap: 'butt' });
}

function paintTextured(scene: Scene, room: Room, floor: Tilex, shape: Path): void {
  const { plan, scale } = scene;
  const { grid, level } = plan;
  const name = materialOf(room);
  const chosen = floor.color ?? level.lookSettings?.floor;
  const color = tinted(chosen ?? FLOOR_COLORS[name], room.tint);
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
  fillWithMaterial({ ...scene, seen }, name, shape, { color, isNear });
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
