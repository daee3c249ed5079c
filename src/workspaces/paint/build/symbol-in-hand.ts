import { SIGNS } from '../../../draw/symbols/sets/signs.ts';
import { symbolOf } from '../../../draw/symbols/symbols.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, paintable } from '../../../editor/in-view.ts';
import type { Box, Point } from '../../../grid/cell.ts';
import { boxRect, gridOf } from '../../../grid/grid.ts';
import { middleOf } from '../../../grid/rect.ts';
import { boxRegion, isEmptyRegion, subtract } from '../../../grid/region.ts';
import { distance } from '../../../grid/vector.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { isShift, movePoint, movePose } from '../../../model/edits/fragments/pose.ts';
import { standingIn } from '../../../model/edits/item-frames.ts';
import { boxFrame, isSideways, type ItemFrame } from '../../../model/item-frame.ts';
import { levelBox } from '../../../model/lookup.ts';
import { symmetry } from '../tools/symmetry.ts';
import type { Placed } from './items.ts';
import { buildSettings } from './settings.ts';

/** Whether some cells are all inside the Level and the selection. */
export function fits(editor: Editor, box: Box): boolean {
  return isEmptyRegion(subtract(boxRegion(box), paintable(editor, boxRegion(box))));
}

export function placedFrame(editor: Editor, placed: Placed): ItemFrame {
  return boxFrame(gridOf(currentLevel(editor).grid), { ...BLANK_TILEX, ...placed });
}

/** The symbol in hand on some cells. The game master's signs start as secrets. */
export function symbolOn(editor: Editor, box: Box, wanted?: number): Placed {
  const { symbol, color, turn, variant } = buildSettings(editor).getState();
  const { variants } = symbolOf(symbol);
  const item = {
    type: 'symbol',
    symbol,
    secret: Object.hasOwn(SIGNS, symbol),
    ...(variants && { variant: (wanted ?? variant) % variants }),
  } as const;
  return { ...box, color, turn, item };
}

interface Pose {
  readonly turn?: number;
  /** A multiple of the true size. */
  readonly scale?: number;
  readonly variant?: number;
}

/** The symbol in hand at its true size, with its middle at a point. */
export function symbolAt(editor: Editor, centre: Point, pose: Pose = {}): Placed {
  const level = currentLevel(editor);
  const settings = buildSettings(editor).getState();
  const { turn = settings.turn, scale = 1 } = pose;
  const [width, height] = symbolOf(settings.symbol).size ?? [1, 1];
  const placed = symbolOn(editor, levelBox(level), pose.variant);
  const frame = { centre, width: width * scale, height: height * scale, turn };
  return { ...placed, ...standingIn(level, placed.item, frame) };
}

/** The symbol in hand at its true size, on the whole cells that are nearest to a point. */
export function symbolNear(editor: Editor, point: Point): Placed {
  const level = currentLevel(editor);
  const grid = gridOf(level.grid);
  const { symbol, turn } = buildSettings(editor).getState();
  const size = symbolOf(symbol).size ?? [1, 1];
  const [across, down] = isSideways(turn) ? [size[1], size[0]] : size;
  const cell = grid.cellAt(point);
  if (across * down === 1) return symbolOn(editor, { ...cell, height: 1, width: 1 });
  if (grid.kind === 'hex') return symbolAt(editor, grid.centre(cell));

  const within = editor.viewport.getState().selection ?? levelBox(level);
  const [height, width] = [Math.min(down, within.height), Math.min(across, within.width)];
  // The pointer's cell stays covered, and a tie goes down and to the right.
  const first = (at: number, length: number, from: number, room: number) =>
    Math.max(from, Math.min(from + room - length, Math.floor(at - length / 2 + 0.6)));
  const row = first(point.y / grid.pitch.y, height, within.row, within.height);
  const col = first(point.x / grid.pitch.x, width, within.col, within.width);
  const box = { row, col, height, width };
  return turn % 90 === 0 ? symbolOn(editor, box) : symbolAt(editor, middleOf(boxRect(grid, box)));
}

/** Whether two things are so near that they would be drawn through one another. */
function crowds(a: ItemFrame, b: ItemFrame): boolean {
  const girth = ({ width, height }: ItemFrame) => Math.min(width, height) / 2;
  return distance(a.centre, b.centre) < (girth(a) + girth(b)) * 0.95;
}

/** A symbol, then those of its mirror images that fit and do not meet. */
export function withMirrorImages(editor: Editor, placed: Placed): Placed[] {
  const level = currentLevel(editor);
  const frame = placedFrame(editor, placed);
  const all = [placed];
  for (const motion of symmetry(editor).filter((each) => !isShift(each))) {
    const pose = movePose({ flipX: false, flipY: false, turn: frame.turn }, motion);
    const centre = movePoint(gridOf(level.grid), frame.centre, motion);
    const mirrored = { ...frame, centre, turn: pose.turn };
    const image = { ...placed, ...pose, ...standingIn(level, placed.item, mirrored) };
    const meets = all.some((other) => crowds(placedFrame(editor, other), mirrored));
    if (fits(editor, image) && !meets) all.push(image);
  }
  return all;
}
