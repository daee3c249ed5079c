import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, paintable } from '../../../editor/in-view.ts';
import type { Cell } from '../../../grid/cell.ts';
import { NOWHERE, regionFromCells, regionHas, type Region } from '../../../grid/region.ts';
import { findPicture, levelBox } from '../../../model/lookup.ts';
import type { Picture, Tilex } from '../../../model/records.ts';
import { Field, laidAs, type Laid } from '../../../model/terrain/field.ts';
import { SLOT_STEPS, usesSlot } from '../../../model/terrain/labels.ts';
import { idOfTile, membersOf } from '../../../model/terrain/members.ts';
import { cellFacing, isSide } from '../../../model/terrain/neighbours.ts';
import { connectedAlike, frontTilexes } from '../../../plan/alike.ts';
import type { TerrainChoice } from './choose.ts';
import { layerAt, liesOver } from './layer.ts';
import type { Application } from './stroke.ts';

/** The terrain that a tile shows the most of, or 0. */
function mainTerrain(laid: Pick<Laid, 'labels' | 'lone'> | undefined): number {
  const labels = laid?.labels?.filter(Boolean) ?? [];
  const share = (label: number) => labels.filter((other) => other === label).length;
  return laid?.lone || (labels.toSorted((a, b) => share(b) - share(a))[0] ?? 0);
}

/** The terrain that a paint shows, of whichever set. */
export function terrainOf(pictures: readonly Picture[], tilex: Tilex): TerrainChoice | null {
  const picture = findPicture({ pictures }, tilex.picture ?? '');
  if (!picture?.tileset) return null;
  const id = idOfTile(picture, tilex.tile);
  if (id === null) return null;
  for (const [set, { terrains, tiles }] of picture.tileset.terrainSets.entries()) {
    const lone = terrains.findIndex(({ loneTile }) => loneTile === id) + 1;
    const labels = tiles.find((tile) => tile.id === id)?.labels ?? null;
    const terrain = mainTerrain({ labels, lone });
    if (terrain > 0) return { fileName: membersOf(pictures, picture)[0]!.fileName, set, terrain };
  }
  return null;
}

export function terrainAt(editor: Editor, how: Application, cell: Cell): number {
  const { brush, members } = how;
  const { committed } = editor.document.getState();
  const box = { ...cell, height: 1, width: 1 };
  const room = layerAt(editor, how, cell);
  return mainTerrain(new Field(committed, room, box, (it) => laidAs(brush, members, it)).at(cell));
}

/** The cells that one stretch of a terrain reaches into, whichever of its tiles they show. */
export function stretchOf(editor: Editor, how: Application, start: Cell): Region {
  const plan = currentPlan(editor);
  const box = levelBox(currentLevel(editor));
  const field = new Field(plan.game, layerAt(editor, how, start), box, (tilex) =>
    laidAs(how.brush, how.members, tilex),
  );
  const terrain = mainTerrain(field.at(start));
  const everywhere = new Int32Array(box.height * box.width);
  const open = connectedAlike(plan, everywhere, start, editor.viewport.getState().selection);
  const { grid, kind } = how.brush.tiles;
  const sides = [...SLOT_STEPS.keys()].filter((slot) => isSide(kind, slot));
  const touches = (slot: number, side: number) =>
    usesSlot(kind, slot) && (slot === side || !isSide(kind, slot));
  const cells = [start];
  const seen = new Uint8Array(everywhere.length);
  seen[field.indexOf(start)] = 1;
  for (const cell of cells) {
    const labels = field.at(cell)!.labels!;
    for (const side of sides) {
      const next = cellFacing(grid, cell, side);
      const crosses = [(side + 7) & 7, side, (side + 1) & 7].some(
        (slot) => touches(slot, side) && labels[slot] === terrain,
      );
      if (!crosses || !regionHas(open, next.row, next.col) || seen[field.indexOf(next)]) continue;
      if (!field.at(next)?.labels?.includes(terrain)) continue;
      seen[field.indexOf(next)] = 1;
      cells.push(next);
    }
  }
  return paintable(editor, regionFromCells(cells));
}

/**
 * The connected cells like one that has no tile of the set. All the tiles of another terrain are
 * alike, and a terrain that lies over other paint is bounded by what shows through its layer.
 */
export function groundOf(editor: Editor, how: Application, start: Cell): Region {
  const plan = currentPlan(editor);
  if (!plan.contains(start.row, start.col)) return NOWHERE;
  const layer = layerAt(editor, how, start);
  const { rooms } = plan.level;
  const upToLayer = layer ? rooms.slice(0, rooms.indexOf(layer.id) + 1) : rooms;
  const seen = new Set(liesOver(how, layer) ? upToLayer : [layer?.id]);
  const isSeen = ({ item, room }: Tilex) => !item && seen.has(room);
  const paints = plan.tilexesIn(levelBox(plan.level), isSeen);
  const kinds = paints.map((it) => JSON.stringify(terrainOf(plan.game.pictures, it) ?? it.id));
  const numbers = new Map(kinds.map((kind, at) => [kind, at]));
  const kindById = new Map(paints.map(({ id }, at) => [id, numbers.get(kinds[at]!)]));
  const cells = frontTilexes(plan, paints).map((id) => kindById.get(id) ?? id);
  const { selection } = editor.viewport.getState();
  return paintable(editor, connectedAlike(plan, cells, start, selection));
}
