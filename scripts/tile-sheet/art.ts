import { OUTLINE, SHADOW, type Ramp } from './palette.ts';

export const TILE = 16;

/** Null leaves a pixel as it is. */
export type Shader = (x: number, y: number) => string | null;

/** A number from 0 up to 1 that depends only on its arguments. */
export function chance(x: number, y: number, seed = 0): number {
  let hash = Math.imul(x + 91, 0x27d4eb2d) ^ Math.imul(y + 57, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(seed + 3, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A place within its tile. */
export const wrap = (at: number, length = TILE) => ((at % length) + length) % length;

/** Works out each pixel once. It may lie a few tiles outside its own. */
export function remembered<Value>(valueAt: (x: number, y: number) => Value) {
  const known = Array.from<Value | undefined>({ length: 128 * 128 });
  return (x: number, y: number): Value => (known[128 * (y + 48) + x + 48] ??= valueAt(x, y));
}

export function tone(ramp: Ramp, step: number): string {
  return ramp[Math.max(0, Math.min(4, Math.round(step)))];
}

/** A small picture that is drawn pixel by pixel. Solids are seen from above and a little in front. */
export class Art {
  readonly width: number;
  readonly height: number;
  readonly #pixels: (string | null)[];

  constructor(width = TILE, height = TILE) {
    this.width = width;
    this.height = height;
    this.#pixels = Array.from({ length: width * height }, () => null);
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  at(x: number, y: number): string | null {
    return this.#has(x, y) ? this.#pixels[y * this.width + x]! : null;
  }

  dot(x: number, y: number, color: string | null): this {
    if (color && this.#has(x, y)) this.#pixels[y * this.width + x] = color;
    return this;
  }

  /** A shader counts from the rectangle's corner. */
  rect(left: number, top: number, width: number, height: number, paint: string | Shader): this {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.dot(left + x, top + y, typeof paint === 'string' ? paint : paint(x, y));
    }
    return this;
  }

  fill(paint: string | Shader): this {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  lay(other: Art, left = 0, top = 0): this {
    return this.rect(left, top, other.width, other.height, (x, y) => other.at(x, y));
  }

  line(x: number, y: number, toX: number, toY: number, color: string): this {
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      this.dot(Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share), color);
    }
    return this;
  }

  /** A shader is given places from -1 to 1. */
  oval(left: number, top: number, width: number, height: number, paint: string | Shader): this {
    return this.rect(left, top, width, height, (x, y) => {
      const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
      if (across ** 2 + down ** 2 > 1.02) return null;
      return typeof paint === 'string' ? paint : paint(across, down);
    });
  }

  ball(left: number, top: number, width: number, height: number, ramp: Ramp): this {
    return this.oval(left, top, width, height, (x, y) =>
      tone(ramp, 3.9 - 1.9 * Math.hypot(x + 0.35, y + 0.45)),
    );
  }

  /** A block, whose lowest `front` rows are its front. */
  box(left: number, top: number, width: number, height: number, front: number, ramp: Ramp): this {
    const lip = height - front - 1;
    return this.rect(left, top, width, height, (x, y) => {
      if (y > lip) return ramp[y === lip + 1 || x === width - 1 || front < 3 ? 1 : 2];
      return ramp[y === lip || x === 0 ? 4 : 3];
    });
  }

  /** An upright cylinder, whose top is an oval `cap` rows high. */
  drum(left: number, top: number, width: number, height: number, cap: number, ramp: Ramp): this {
    const side = (x: number) => tone(ramp, 3.1 - 1.7 * Math.abs(x + 0.4));
    this.oval(left, top + height - cap, width, cap, side);
    this.rect(left, top + (cap >> 1), width, height - cap, (x) => side((2 * x + 1) / width - 1));
    return this.oval(left, top, width, cap, (x, y) => ramp[Math.hypot(x, y) > 0.7 ? 4 : 3]);
  }

  /** Rows between spaces. A digit is a tone of the ramp, a letter one of `others`, and a dot clear. */
  glyph(left: number, top: number, rows: string, ramp: Ramp, others: Record<string, string> = {}) {
    const colors: Record<string, string> = { ...Object.fromEntries(ramp.entries()), ...others };
    for (const [y, row] of rows.trim().split(/\s+/).entries()) {
      this.rect(left, top + y, row.length, 1, (x) => colors[row[x]] ?? null);
    }
    return this;
  }

  outlined(color = OUTLINE): Art {
    const touches = (x: number, y: number) =>
      this.at(x - 1, y) ?? this.at(x + 1, y) ?? this.at(x, y - 1) ?? this.at(x, y + 1);
    return new Art(this.width, this.height).fill(
      (x, y) => this.at(x, y) ?? (touches(x, y) && color),
    );
  }

  shadowed(): Art {
    const falls = (x: number, y: number) => this.at(x, y - 1) ?? this.at(x - 1, y - 1);
    return new Art(this.width, this.height).fill(
      (x, y) => this.at(x, y) ?? (falls(x, y) && SHADOW),
    );
  }

  /** Mirrored in its diagonal, which keeps the light at the top left. */
  transposed(): Art {
    return new Art(this.height, this.width).fill((x, y) => this.at(y, x));
  }
}
