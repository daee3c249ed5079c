import type { Point } from '../../../src/grid/cell.ts';
import { HEX_SLOTS } from '../../../src/model/terrain/labels.ts';
import { Art, remembered, type Shader } from '../art.ts';

export type HexShape = keyof typeof HEX_SLOTS;

/** From a pointy hex to its neighbours, clockwise from the right. A row is 21 pixels below the last. */
// prettier-ignore
const POINTY = [[24, 0], [12, 21], [-12, 21], [-24, 0], [-12, -21], [12, -21]];
// prettier-ignore
const FLAT = [[21, 12], [0, 24], [-21, 12], [-21, -12], [0, -24], [21, -12]];
/** A tile is drawn this far past its slanting sides, so that no seam shows when it is scaled. */
const BLEED = 1;

/** The pixels of one hex tile, which are counted from its top left. */
export class Hex {
  readonly shape: HexShape;
  readonly width: number;
  readonly height: number;
  readonly neighbours: readonly Point[];

  constructor(shape: HexShape) {
    this.shape = shape;
    [this.width, this.height] = shape === 'pointy' ? [24, 28] : [28, 24];
    this.neighbours = (shape === 'pointy' ? POINTY : FLAT).map(([x, y]) => ({ x, y }));
  }

  /** The side that a pixel is nearest to or furthest past, and how far past. */
  readonly #nearest = remembered((left, top) => {
    const [x, y] = [left + 0.5 - this.width / 2, top + 0.5 - this.height / 2];
    const pasts = this.neighbours.map((it) => {
      const length = Math.hypot(it.x, it.y);
      return (x * it.x + y * it.y) / length - length / 2;
    });
    const past = Math.max(...pasts);
    return { past, side: pasts.indexOf(past) };
  });

  /** How far inside the hex a pixel is. */
  depth(x: number, y: number): number {
    return -this.#nearest(x, y).past;
  }

  hasSide(mask: number, side: number): boolean {
    return (mask & (1 << HEX_SLOTS[this.shape][side])) > 0;
  }

  /** Whether a pixel is in this hex, or in one of the neighbours that a mask has. */
  joined(mask: number): (x: number, y: number) => boolean {
    return (x, y) => {
      const { past, side } = this.#nearest(x, y);
      return past <= 0 || this.hasSide(mask, side);
    };
  }

  blank(): Art {
    return new Art(this.width, this.height);
  }

  tile(shader: Shader): Art {
    return this.blank().fill((x, y) => (this.depth(x, y) > -BLEED ? shader(x, y) : null));
  }

  cut(art: Art): Art {
    return this.tile((x, y) => art.at(x, y));
  }
}
