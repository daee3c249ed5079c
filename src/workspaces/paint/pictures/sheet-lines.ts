/** Red, green, blue and alpha, row by row, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** What each column, or each row, of a picture is like. */
export interface Lines {
  /** How far its colours are from those of the line before it: zero where it repeats that line. */
  readonly change: Float64Array;
  /** How far its colours are from each other: zero in a gutter. */
  readonly detail: Float64Array;
  /** In how many places something that is not clear runs on into it from the line before. */
  readonly joins: Float64Array;
}

/** A larger picture is sampled, so that the dialog is not held up. */
const MAX_SAMPLES = 1024;

/** The columns of a picture, and then its rows. */
export function linesOf({ width, height, data }: Pixels): [Lines, Lines] {
  const distance = (a: number, b: number) => {
    const [alpha, otherAlpha] = [data[a + 3]!, data[b + 3]!];
    let sum = Math.abs(alpha - otherAlpha);
    if (alpha === 0 || otherAlpha === 0) return sum;
    for (let at = 0; at < 3; at++) sum += Math.abs(data[a + at]! - data[b + at]!);
    return sum;
  };
  const measure = (count: number, length: number, toNextLine: number, along: number): Lines => {
    const lines = {
      change: new Float64Array(count),
      detail: new Float64Array(count),
      joins: new Float64Array(count),
    };
    const step = Math.ceil(length / MAX_SAMPLES);
    for (let line = 0; line < count; line++) {
      let [change, detail, joins] = [0, 0, 0];
      for (let place = 0; place < length; place += step) {
        const at = line * toNextLine + place * along;
        if (line > 0) change += distance(at, at - toNextLine);
        if (line > 0 && data[at + 3] && data[at - toNextLine + 3]) joins++;
        if (place > 0) detail += distance(at, at - step * along);
      }
      lines.change[line] = (change * step) / length;
      lines.detail[line] = detail;
      lines.joins[line] = joins;
    }
    return lines;
  };
  return [measure(width, height, 4, 4 * width), measure(height, width, 4 * width, 4)];
}
