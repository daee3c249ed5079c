// The farm's pictures are SVG path data, in which a tile is a square of this size.
export const ICON_SIZE = 24;

export function oval(x: number, y: number, across: number, down: number): string {
  const half = `a${across} ${down} 0 1 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

export function circle(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number, corner = 0): string {
  if (corner === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  const turn = (right: number, lower: number) =>
    `a${corner} ${corner} 0 0 1 ${right * corner} ${lower * corner}`;
  const right = `h${across}${turn(1, 1)}v${down}${turn(-1, 1)}`;
  return `M${x + corner} ${y}${right}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}

/** A doorway with a round top. */
export function arch(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x} ${y + height}V${y + radius}a${radius} ${radius} 0 0 1 ${width} 0V${y + height}Z`;
}

/** Corners as x, y, x, y… */
export function polygon(...corners: readonly number[]): string {
  return `M${corners.join(' ')}Z`;
}

/** Discs of one size, at x, y, x, y… */
export function dots(radius: number, ...places: readonly number[]): string {
  return places.map((x, at) => (at % 2 ? '' : circle(x, places[at + 1]!, radius))).join('');
}

export function star(x: number, y: number, outer: number, inner: number, points = 5): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [angle, radius] = [(at * Math.PI) / points, at % 2 ? inner : outer];
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
  });
  return polygon(...corners.flat());
}

/** A pointed leaf from a root, at an angle in degrees from straight up. */
export function leaf(x: number, y: number, angle: number, length: number, width: number): string {
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const at = (along: number, aside: number) =>
    `${(x + sin * along + cos * aside).toFixed(2)} ${(y - cos * along + sin * aside).toFixed(2)}`;
  const belly = length * 0.62;
  return `M${x} ${y}Q${at(belly, -width)} ${at(length, 0)}Q${at(belly, width)} ${x} ${y}Z`;
}

/** `from`, and each further step before `to`. */
export function steps(from: number, to: number, step: number): number[] {
  const count = Math.max(0, Math.ceil((to - from) / step));
  return Array.from({ length: count }, (_, at) => from + at * step);
}
