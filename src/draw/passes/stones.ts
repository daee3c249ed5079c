import type { Point } from '../../grid/cell.ts';
import { between, distance, heading } from '../../grid/vector.ts';
import { mixed } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { scatterAt } from '../../plan/outline/noise.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';

/** In map units. */
const MORTAR = 0.03;
const BEVEL = 0.028;
const SUNLIGHT = '#fff4dc';

/** Gathers stones of a few tones, and draws them together, lit from the top left. */
export class Stones {
  readonly #scene: Scene;
  readonly #tones: { readonly color: Color; readonly path: Path }[];
  readonly #outlines = new Path();
  readonly #lit = new Path();
  readonly #whole = new Path();

  constructor(scene: Scene, tones: readonly Color[]) {
    this.#scene = scene;
    this.#tones = tones.map((color) => ({ color, path: new Path() }));
  }

  /** A dressed stone with chipped corners. */
  addBlock(from: Point, to: Point, width: number): void {
    const middle = between(from, to);
    const [long, wide] = [(distance(from, to) - MORTAR) / 2, (width - MORTAR) / 2];
    const chip = (seed: number) => Math.min(long, wide) * (0.26 + 0.18 * scatterAt(middle, seed));
    const [a, b, c, d] = [chip(1), chip(2), chip(3), chip(4)];
    const along = [-long, a - long, long - b, long, long, long - c, d - long, -long];
    const across = [a - wide, -wide, -wide, b - wide, wide - c, wide, wide, wide - d];
    this.#add(
      middle,
      heading(from, to),
      along.map((x, at) => ({ x, y: across[at]! })),
      long,
      wide,
    );
  }

  addBoulder(middle: Point, direction: Point, radius: number): void {
    const corners = Array.from({ length: 7 }, (_, at) => {
      const angle = ((at + 0.3 * scatterAt(middle, at)) * 2 * Math.PI) / 7;
      const out = radius * (1 + 0.16 * scatterAt(middle, at + 7));
      return { x: 1.15 * out * Math.cos(angle), y: 0.8 * out * Math.sin(angle) };
    });
    this.#add(middle, direction, corners, 0.5 * radius, 0.35 * radius);
  }

  paint({ outlined }: { readonly outlined: boolean }): void {
    const { surface, look } = this.#scene;
    const { color: middling } = this.#tones[this.#tones.length >> 1]!;
    if (outlined) surface.fill(this.#outlines, look.ink);
    surface.fill(this.#whole, mixed(middling, look.ink, 0.42));
    surface.fill(this.#lit, mixed(middling, SUNLIGHT, 0.36));
    for (const { color, path } of this.#tones) surface.fill(path, color);
  }

  /** The faces are the same shape drawn smaller and smaller, by a bevel's share of `long` and `wide`. */
  #add(middle: Point, along: Point, corners: readonly Point[], long: number, wide: number): void {
    const face = (inset: number, shift: number) => {
      const [byX, byY] = [Math.max(0.2, 1 - inset / long), Math.max(0.2, 1 - inset / wide)];
      return corners.map(({ x, y }) => ({
        x: middle.x + shift + x * byX * along.x - y * byY * along.y,
        y: middle.y + shift + x * byX * along.y + y * byY * along.x,
      }));
    };
    const tone = Math.floor(((scatterAt(middle, 20) + 1) / 2) * this.#tones.length);
    this.#outlines.polygon(face(-0.6 * MORTAR, 0));
    this.#whole.polygon(face(0, 0));
    this.#lit.polygon(face(BEVEL / 2, -BEVEL / 2));
    this.#tones[tone]!.path.polygon(face(0.85 * BEVEL, -0.15 * BEVEL));
  }
}
