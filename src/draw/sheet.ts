import type { Rect } from '../grid/cell.ts';
import { boxRect, gridOf } from '../grid/grid.ts';
import { levelBox } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import { wrapLettering } from './lettering/lettering.ts';

/** Heights in the sheet's own unit. */
export const TITLE_HEIGHT = 4;
export const SUBTITLE = { size: 0.66, leading: 0.9, maxLines: 4 };
const FOOT_HEIGHT = 3.9;

/** A Level with the bands above and below it that hold its title, compass and scale bar. */
export interface Sheet {
  readonly map: Rect;
  /** Each is a whole number of map units high, or none, so a picture's grid starts at its edge. */
  readonly head: Rect;
  readonly foot: Rect;
  /** What is written in the bands grows with the map. This is its unit, in map units. */
  readonly unit: number;
  readonly subtitle: readonly string[];
}

/** The Level's extent in map units. Its top left is the origin. */
export function levelRect(level: Level): Rect {
  const { x, y, width, height } = boxRect(gridOf(level.grid), levelBox(level));
  return { x: 0, y: 0, width: x + width, height: y + height };
}

const sheets = new WeakMap<Level, Sheet>();

export function sheetOf(level: Level): Sheet {
  const sheet = sheets.get(level) ?? layOutSheet(level);
  sheets.set(level, sheet);
  return sheet;
}

function layOutSheet(level: Level): Sheet {
  const { title, subtitle: words = '', compass, scaleBar } = level.lookSettings ?? {};
  const map = levelRect(level);
  const unit = Math.min(map.width / 22, Math.sqrt(map.width / 36));
  const measure = Math.min(44, (0.86 * map.width) / unit / SUBTITLE.size);
  const subtitle = title ? wrapLettering(words, measure, SUBTITLE.maxLines) : [];
  const above = title ? Math.ceil(unit * (TITLE_HEIGHT + subtitle.length * SUBTITLE.leading)) : 0;
  const below = compass || scaleBar ? Math.ceil(unit * FOOT_HEIGHT) : 0;
  const head = { ...map, y: 0 - above, height: above };
  return { map, head, foot: { ...map, y: map.height, height: below }, unit, subtitle };
}

/** All that a picture of the whole Level shows. */
export function sheetRect(level: Level): Rect {
  const { map, head, foot } = sheetOf(level);
  return { ...head, height: head.height + map.height + foot.height };
}
