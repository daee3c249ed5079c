import { growBox, type Cell } from '../../grid/cell.ts';
import { boxRegion, cellRegion, subtract } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { formatNumber } from '../../model/words.ts';
import { addPieces, setOwned, type NewPiece } from '../edits.ts';
import { makeOpenGround } from '../maps/maps.ts';
import type { OpenLayout } from './layout.ts';

/** The gate is in the bottom wall, as near the middle as no sprinkler stands behind it. */
function gateOf({ sprinklers, height, width }: OpenLayout): Cell {
  const behind = new Set(sprinklers.filter(({ row }) => row === height - 2).map(({ col }) => col));
  let col = width >> 1;
  while (behind.has(col) && col > 1) col--;
  return { row: height - 1, col };
}

/** A layout's sprinklers, wall and gate, with the wall's top left corner at `origin`. */
function layoutPieces(layout: OpenLayout, origin: Cell): NewPiece[] {
  const { model, sprinklers, height, width } = layout;
  const moved = ({ row, col }: Cell) => ({ row: origin.row + row, col: origin.col + col });
  const gate = moved(gateOf(layout));
  const walled = { ...origin, height, width };
  const ring = subtract(boxRegion(walled), boxRegion(growBox(walled, -1)));
  const sprinkler = { type: 'sprinkler', ...model, keep: false } as const;
  return [
    { item: { type: 'fence', kind: 'wood' }, region: subtract(ring, cellRegion(gate)) },
    { item: { type: 'fence', kind: 'gate' }, ...gate },
    ...sprinklers.map((cell) => ({ item: sprinkler, ...moved(cell) })),
  ];
}

export function fitsLevel({ height, width }: OpenLayout): boolean {
  return Math.max(height, width) <= LIMITS.levelSide;
}

/** Makes a Level hold a layout and nothing else, with up to `margin` tiles round its wall. */
export function setLayout(draft: Draft, levelId: number, layout: OpenLayout, margin = 0): void {
  const { height, width, model, sprinklers } = layout;
  if (!fitsLevel(layout)) {
    throw new Refusal(
      `This layout is ${formatNumber(width)} by ${formatNumber(height)} tiles, ` +
        `and a level has at most ${formatNumber(LIMITS.levelSide)} a side.`,
    );
  }
  const border = Math.min(margin, (LIMITS.levelSide - Math.max(height, width)) >> 1);
  makeOpenGround(draft, levelId, height + 2 * border, width + 2 * border);
  addPieces(draft, levelId, layoutPieces(layout, { row: border, col: border }));
  setOwned(draft, levelId, model, sprinklers.length);
}

export function addLayoutLevel(draft: Draft, layout: OpenLayout, margin = 0): number {
  const { id } = addBareLevel(draft, { name: 'Open ground' });
  setLayout(draft, id, layout, margin);
  return id;
}
