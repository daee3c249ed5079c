import { faded, mixed } from '../../model/color.ts';
import { Path } from '../path.ts';
import { addBlade, inkPen, lit, mottle, SHADE, specks } from './marks.ts';
import type { Material, Patch } from './material.ts';
import { roll, pick, scatter, type Dice } from './noise.ts';
import { alongBorder, castShape, ripple } from './rims.ts';

/** Adds a fan of blades that stands on a point. */
export function addTuft(path: Path, x: number, y: number, height: number, dice: Dice): void {
  const blades = 3 + Math.floor(dice() * 2.4);
  const wind = roll(dice, -0.15, 0.35);
  for (let blade = 0; blade < blades; blade++) {
    const side = blade - (blades - 1) / 2;
    const root = { x: x + side * height * 0.24, y: y + dice() * height * 0.12 };
    const length = height * roll(dice, 0.7, 1.1) * (1 - Math.abs(side) * 0.2);
    const tip = { x: root.x + (side * 0.33 + wind) * length, y: root.y - length };
    addBlade(path, root, tip, height * 0.19);
  }
}

function tufts(patch: Patch, paths: Path[], spacing: number, share: number, height: number): void {
  scatter(patch, { spacing, reach: height * 1.4, share }, (x, y, dice) =>
    addTuft(pick(dice, paths), x, y, height * roll(dice, 0.7, 1.1), dice),
  );
}

export const GRASS: Material = {
  edge: 'frayed',
  color: {
    under: (patch) => patch.surface.fill(castShape(patch, 0.035), faded(SHADE, 0.2)),
    texture(patch) {
      const { surface, color } = patch;
      const [dry, lush] = [mixed(color, '#e3e07c', 0.7), mixed(color, '#174a34', 0.7)];
      mottle(patch, dry, lush, 0.13);
      const [light, dark, tall] = [new Path(), new Path(), new Path()];
      tufts(patch, [light, dark], 0.36, 0.6, 0.12);
      tufts(patch, [tall], 0.93, 0.6, 0.2);
      surface.fill(light, faded(dry, 0.55));
      surface.fill(dark, faded(lush, 0.4));
      surface.fill(tall, faded(lush, 0.85));
      specks(patch, ['#f6f1dc', '#f0d060'], { spacing: 0.52, share: 0.05, size: 0.026 });
    },
    edge(patch) {
      const blades = new Path();
      alongBorder(patch, 0.075, (inward, dice) => {
        const tip = inward(-roll(dice, 0.04, 0.15), roll(dice, -0.07, 0.07));
        addBlade(blades, inward(0.04), tip, 0.06);
      });
      patch.surface.fill(blades, lit(patch.color, -0.05));
    },
  },
  ink: {
    texture(patch) {
      const path = new Path();
      tufts(patch, [path], 0.78, 0.75, 0.19);
      patch.surface.fill(path, faded(patch.look.ink, 0.85));
    },
    edge(patch) {
      const blades = new Path();
      alongBorder(patch, 0.3, (inward, dice) => {
        const { x, y } = inward(0.03);
        if (dice() < 0.6) addTuft(blades, x, y + 0.04, 0.11, dice);
      });
      patch.surface.fill(blades, faded(patch.look.ink, 0.8));
      patch.surface.stroke(ripple(patch, 0, 0.45), inkPen(patch, 0.018, 0.6));
    },
  },
};
