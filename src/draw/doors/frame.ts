import type { Color } from '../../model/values.ts';
import type { Look } from '../looks/looks.ts';
import { Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';

/** What things are made of. In ink, `post` and `iron` are solid and the rest are outlined. */
export type Stuff = 'post' | 'iron' | 'wood' | 'metal' | 'stone' | 'glass';

const COLORS: Record<Stuff, Color> = {
  post: '#a8a295',
  iron: '#3d4046',
  wood: '#a46a35',
  metal: '#7f8a96',
  stone: '#b9b4a9',
  glass: '#b5dcec',
};
const TIMBER: Record<Stuff, Color> = {
  ...COLORS,
  post: '#63401f',
  stone: '#8a6238',
  wood: '#c48a48',
};
const SHADOW = '#140c0847';

export function bar(left: number, right: number, thickness: number): Path {
  return new Path().rect({ x: left, y: -thickness / 2, width: right - left, height: thickness });
}

/** A doorway to draw in. It lies along the x axis, with its middle at the origin. */
export class Frame {
  readonly surface: Surface;
  readonly look: Look;
  /** From the middle to each end. */
  readonly half: number;
  /** One leaf of a double door, which has a jamb only on its left. */
  readonly isHalf: boolean;
  /** How large details are: less than 1 on the short side of a hex. */
  readonly size: number;
  /** The gap between the jambs. */
  readonly left: number;
  readonly right: number;
  readonly #isTimber: boolean;
  /** How far a shadow falls, in the frame's own directions. */
  readonly #shade: { readonly x: number; readonly y: number };

  constructor(
    surface: Surface,
    look: Look,
    length: number,
    isHalf: boolean,
    shade: { x: number; y: number },
    isTimber: boolean,
  ) {
    this.surface = surface;
    this.look = look;
    this.half = length / 2;
    this.isHalf = isHalf;
    this.size = Math.min(1, 0.55 + length * 0.45);
    this.left = -this.half + (length < 0.8 ? 0.06 : 0.17);
    this.right = isHalf ? this.half : -this.left;
    this.#shade = shade;
    this.#isTimber = isTimber;
  }

  get inColor(): boolean {
    return this.look.form === 'color';
  }

  get middle(): number {
    return (this.left + this.right) / 2;
  }

  line(path: Path, width = 0.04, color = this.look.ink): void {
    this.surface.stroke(path, { color, width: width * this.size, cap: 'butt' });
  }

  /** Draws something that stands on the floor. */
  solid(path: Path, stuff: Stuff): void {
    const { surface, look } = this;
    const isDark = stuff === 'post' || stuff === 'iron';
    if (this.inColor) {
      surface.fill(path.transformed([1, 0, 0, 1, this.#shade.x, this.#shade.y]), SHADOW);
      surface.fill(path, (this.#isTimber ? TIMBER : COLORS)[stuff]);
    } else surface.fill(path, isDark ? look.ink : look.floor);
    if (this.inColor || !isDark) {
      surface.stroke(path, { color: look.ink, width: (this.inColor ? 0.028 : 0.048) * this.size });
    }
  }

  /** The sill that a painted doorway has in place of a wall. */
  sill(): void {
    if (!this.inColor) return;
    const slab = bar(-this.half, this.half, this.look.wallWidth);
    this.surface.fill(slab, this.#isTimber ? '#6b4a2b' : '#857e72');
    this.line(slab, 0.02, '#241d1880');
  }

  jambs(extra = 0.17): void {
    const thickness = this.look.wallWidth + extra * this.size;
    const outer = this.half + Math.max(0.04, this.look.wallWidth * (this.inColor ? 0.3 : 0.5));
    this.solid(bar(-outer, this.left, thickness), 'post');
    if (!this.isHalf) this.solid(bar(this.right, outer, thickness), 'post');
  }
}
