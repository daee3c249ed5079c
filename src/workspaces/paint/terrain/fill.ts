import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, paintable } from '../../../editor/in-view.ts';
import type { Cell } from '../../../grid/cell.ts';
import { regionFromCells, regionHas, type Region } from '../../../grid/region.ts';
import { levelBox } from '../../../model/lookup.ts';
import { Field, laidAs, type Laid } from '../../../model/terrain/field.ts';
import { SLOT_STEPS } from '../../../model/terrain/labels.ts';
import { stepped } from '../../../model/terrain/lattice.ts';
import { connectedAlike } from '../../../plan/alike.ts';
import { roomPaintedAt } from '../tools/split-by-room.ts';
import type { Application } from './stroke.ts';

const SIDES = [0, 2, 4, 6];

/** The terrain that a tile shows the most of, or 0. */
export function mainTerrain(laid: Laid | undefined): number {
  const labels = laid?.labels?.filter(Boolean) ?? [];
  const share = (label: number) => labels.filter((other) => other === label).length;
  return laid?.lone || (labels.toSorted((a, b) => share(b) - share(a))[0] ?? 0);
}

export function terrainAt(editor: Editor, { brush, members }: Application, cell: Cell): number {
  const { committed } = editor.document.getState();
  const box = { ...cell, height: 1, width: 1 };
  const room = roomPaintedAt(editor, cell);
  return mainTerrain(new Field(committed, room, box, (it) => laidAs(brush, members, it)).at(cell));
}

/** The cells that one stretch of a terrain reaches into, whichever of its tiles they show. */
export function stretchOf(editor: Editor, how: Application, start: Cell): Region {
  const plan = currentPlan(editor);
  const box = levelBox(currentLevel(editor));
  const field = new Field(plan.game, roomPaintedAt(editor, start), box, (tilex) =>
    laidAs(how.brush, how.members, tilex),
  );
  const terrain = mainTerrain(field.at(start));
  const everywhere = new Int32Array(box.height * box.width);
  const open = connectedAlike(plan, everywhere, start, editor.viewport.getState().selection);
  const cells = [start];
  const seen = new Uint8Array(everywhere.length);
  seen[field.indexOf(start)] = 1;
  for (const cell of cells) {
    const labels = field.at(cell)!.labels!;
    for (const side of SIDES) {
      const next = stepped(cell, SLOT_STEPS[side]!);
      const crosses = [7, 0, 1].some((turn) => labels[(side + turn) & 7] === terrain);
      if (!crosses || !regionHas(open, next.row, next.col) || seen[field.indexOf(next)]) continue;
      if (!field.at(next)?.labels?.includes(terrain)) continue;
      seen[field.indexOf(next)] = 1;
      cells.push(next);
    }
  }
  return paintable(editor, regionFromCells(cells));
}
