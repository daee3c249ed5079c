import type { Rect } from '../../grid/cell.ts';
import { faded, mixed } from '../../model/color.ts';
import { Path } from '../path.ts';
import { addDash, inkPen, lit, mottle, SHADE, SUNLIGHT } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { roll, courses, diceAt, hash, pick, type Dice } from './noise.ts';
import { castShape } from './rims.ts';

const BOARD = { length: 2.3, width: 1 / 3 };
/** The pixels per cell from which boards are drawn, and from which they have grain and nails. */
const SHOWS = { boards: 12, grain: 24 };

function forEachBoard(patch: Patch, visit: (board: Rect, dice: Dice) => void): void {
  if (patch.scale < SHOWS.boards) return;
  courses(patch, BOARD.length, BOARD.width, (col, row) => {
    const stagger = (((row * 0.382) % 1) + 1) % 1;
    const joint = (at: number) => (at + stagger - 0.5 + hash(at, row, 41) * 0.4) * BOARD.length;
    const [x, y] = [joint(col), row * BOARD.width];
    visit({ x, y, width: joint(col + 1) - x, height: BOARD.width }, diceAt(col, row, 42));
  });
}

function addGrain(path: Path, { x, y, width, height }: Rect, lines: number, dice: Dice): void {
  for (let line = 0; line < lines; line++) {
    const level = y + (height * (line + roll(dice, 0.5, 1.5))) / (lines + 1);
    const start = x + width * roll(dice, 0.03, 0.55);
    const end = start + width * roll(dice, 0.2, 0.42);
    addDash(path, { x: start, y: level }, { x: end, y: level }, 0.016, roll(dice, -0.03, 0.03));
  }
}

function addNails(path: Path, { x, y, width, height }: Rect): void {
  for (const across of [0.06, width - 0.085]) {
    for (const down of [0.24, 0.68]) {
      path.rect({ x: x + across, y: y + height * down, width: 0.025, height: 0.025 });
    }
  }
}

export const PLANKS: Material = {
  edge: 'straight',
  color: {
    under: (patch) => patch.surface.fill(castShape(patch, 0.07), faded(SHADE, 0.28)),
    texture(patch) {
      const { surface, color, scale } = patch;
      const tones = [
        lit(color, 0.08),
        lit(color, -0.08),
        lit(color, -0.14),
        mixed(color, '#b0622e', 0.2),
        color,
      ];
      const boards = tones.map(() => new Path());
      const [gaps, lights, grain, nails] = [new Path(), new Path(), new Path(), new Path()];
      forEachBoard(patch, (board, dice) => {
        pick(dice, boards).rect(board);
        gaps.rect({ ...board, height: roll(dice, 0.016, 0.03) }).rect({ ...board, width: 0.024 });
        if (scale < SHOWS.grain) return;
        lights.rect({ ...board, y: board.y + 0.026, height: 0.02 });
        addGrain(grain, board, 4, dice);
        addNails(nails, board);
        if (dice() > 0.25) return;
        const across = board.width * roll(dice, 0.2, 0.8);
        grain.ellipse(board.x + across, board.y + roll(dice, 0.11, 0.24), 0.065, 0.035);
      });
      boards.forEach((path, at) => surface.fill(path, tones[at]!));
      surface.fill(lights, faded(SUNLIGHT, 0.13));
      surface.fill(grain, faded(lit(color, -0.7), 0.3));
      surface.fill(nails, faded(SHADE, 0.5));
      surface.fill(gaps, lit(color, -0.62));
      mottle(patch, SUNLIGHT, SHADE, 0.03);
    },
    edge: ({ surface, rim, color }) =>
      surface.stroke(rim, { color: lit(color, -0.68), width: 0.04 }),
  },
  ink: {
    texture(patch) {
      const [gaps, grain] = [new Path(), new Path()];
      forEachBoard(patch, (board, dice) => {
        const { x, y, width, height } = board;
        gaps.line(x, y + height, x, y).lineTo(x + width, y);
        if (patch.scale < SHOWS.grain) return;
        addGrain(grain, board, 1, dice);
        addNails(grain, board);
      });
      patch.surface.stroke(gaps, { ...inkPen(patch, 0.016, 0.6), cap: 'butt' });
      patch.surface.fill(grain, faded(patch.look.ink, 0.5));
    },
    edge: (patch) => patch.surface.stroke(patch.rim, inkPen(patch, 0.035)),
  },
};
