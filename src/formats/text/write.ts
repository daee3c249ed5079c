import type { Box } from '../../grid/cell.ts';
import { forEachRun } from '../../grid/region.ts';
import { GROUND_SIGNS } from '../../model/farm-items.ts';
import { MATERIALS } from '../../model/materials.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { getRoom, levelBox, mainTilex, tilexRegion } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import type { Writer } from '../format.ts';
import { checkFileSize } from '../input/problems.ts';
import { writeRows } from '../input/rows.ts';
import { encodeText } from '../input/text.ts';
import { eachLevel } from '../output/parts.ts';

const OPEN = GROUND_SIGNS.soil;
const ROCK = GROUND_SIGNS.blocked;

/** For each cell, the value of the frontmost floor or paint that has one. */
function cellValues(
  plan: FloorPlan,
  box: Box,
  empty: string,
  valueOf: (tilex: Tilex) => string | null,
): string[][] {
  const rows = Array.from({ length: box.height }, () => Array<string>(box.width).fill(empty));
  for (const tilex of plan.tilexesIn(box)) {
    const value = tilex.item ? null : valueOf(tilex);
    if (value === null) continue;
    const fill = (row: number, start: number, end: number) =>
      rows[row - box.row]!.fill(value, start - box.col, end - box.col);
    forEachRun(tilexRegion(plan.game, tilex), fill, box);
  }
  return rows;
}

function signOf({ game }: FloorPlan, tilex: Tilex): string | null {
  if (tilex.ground) return GROUND_SIGNS[tilex.ground];
  return mainTilex(game, getRoom(game, tilex.room)) === tilex ? OPEN : null;
}

/** On a Level with no floor and no ground, whatever is painted counts as open. */
function signRows(plan: FloorPlan, box: Box): string[][] {
  const hasSigns = plan.tilexesIn(levelBox(plan.level)).some((tilex) => signOf(plan, tilex));
  return cellValues(plan, box, ROCK, (tilex) => (hasSigns ? signOf(plan, tilex) : OPEN));
}

export const writeTextGrid: Writer = (game, options, host) =>
  eachLevel(game, options, host, (plan, stem) => {
    const lines = signRows(plan, options.area ?? levelBox(plan.level)).map((row) => row.join(''));
    return [{ path: `${stem}.txt`, bytes: encodeText(`${lines.join('\n')}\n`) }];
  });

function paintName({ name, picture, tile, color, material }: Tilex): string | null {
  if (name.trim()) return name.trim();
  if (material) return color ?? MATERIALS[material].color;
  if (picture === null) return color;
  return tile ? `${picture}:${tile.row}:${tile.col}` : picture;
}

/** An apostrophe keeps a spreadsheet from running the value as a formula. */
function inert(value: string | null): string | null {
  const isRisky = value !== null && /^\s*['=+@-]/.test(value) && !/^-\d+$/.test(value);
  return isRisky ? `'${value}` : value;
}

export const writeSpreadsheet: Writer = (game, options, host) =>
  eachLevel(game, options, host, (plan, stem) => {
    const box = options.area ?? levelBox(plan.level);
    const isPainted = plan.tilexesIn(box).some((tilex) => !tilex.item && !signOf(plan, tilex));
    const rows = isPainted
      ? cellValues(plan, box, '', (tilex) => signOf(plan, tilex) ?? inert(paintName(tilex)))
      : signRows(plan, box);
    const leastSize = rows.reduce(
      (sum, row) => row.reduce((bytes, value) => bytes + value.length + 1, sum),
      0,
    );
    checkFileSize(`${stem}.csv`, leastSize, 'would be');
    const text = writeRows(rows);
    // Excel reads UTF-8 only behind a byte-order mark.
    const mark = /\P{ASCII}/u.test(text) ? '\u{feff}' : '';
    return [{ path: `${stem}.csv`, bytes: encodeText(mark + text) }];
  });
