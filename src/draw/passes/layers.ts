import { growBox } from '../../grid/cell.ts';
import { getRoom } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { spillCells } from '../contents.ts';
import { paintItem } from '../items.ts';
import { hasMaterial, paintMaterials } from '../materials/layer.ts';
import { placement } from '../matrix.ts';
import { paintLayer } from '../paints.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { BACKGROUND, GridLines } from './grid-lines.ts';
import type { Pass } from './pass.ts';

/** Floors, paints and items, back to front, with the grid lines and the shadows among them. */
export const LAYERS: Pass = {
  reach: 0.3,
  paint(scene, { tilexes, hasFloors, grid }) {
    const { look, scale } = scene;
    const layers = layersOf(tilexes);
    const wanted = {
      grid: grid && scale >= DETAIL.grid,
      shadows: hasFloors && scale >= DETAIL.hatching && look.shadow !== null,
    };
    const lines = wanted.grid || wanted.shadows ? new GridLines(scene, layers, wanted) : null;
    lines?.paint(BACKGROUND);
    layers.forEach((layer, index) => paintTilexes(scene, layer, () => lines?.paint(index)));
  },
};

/** Groups Tilexes that are drawn as one: an item alone, or a Room's paints at one zOrder. */
function layersOf(tilexes: readonly Tilex[]): Tilex[][] {
  const layers: Tilex[][] = [];
  for (const tilex of tilexes) {
    const last = layers.at(-1);
    if (last && sameLayer(last[0]!, tilex)) last.push(tilex);
    else layers.push([tilex]);
  }
  return layers;
}

function paintTilexes(scene: Scene, layer: readonly Tilex[], paintGrid: () => void): void {
  const { game, grid } = scene.plan;
  const first = layer[0]!;
  const room = getRoom(game, first.room);
  const materials = layer.filter(hasMaterial);
  const others = layer.filter((tilex) => !hasMaterial(tilex));
  inRoom(scene, room, (shifted) => {
    if (first.item) return paintItem(shifted, room, first);
    const reach = layer.reduce((most, tilex) => Math.max(most, spillCells(game, grid, tilex)), 0);
    paintLayer(shifted, room, others, growBox(scene.area, reach));
    if (materials.length > 0) paintMaterials(shifted, room, materials, paintGrid);
  });
  if (materials.length === 0) paintGrid();
}

function sameLayer(a: Tilex, b: Tilex): boolean {
  return !a.item && !b.item && a.room === b.room && a.zOrder === b.zOrder;
}

function inRoom(scene: Scene, { offset, opacity }: Room, draw: (scene: Scene) => void): void {
  if (!offset && opacity === 1) return draw(scene);
  const { surface, plan, seen } = scene;
  const [x, y] = [(offset?.x ?? 0) / plan.grid.unit, (offset?.y ?? 0) / plan.grid.unit];
  const matrix = offset ? placement({ x, y }) : undefined;
  const shifted = { ...scene, seen: { ...seen, x: seen.x - x, y: seen.y - y } };
  surface.group({ matrix, opacity }, () => draw(shifted));
}
