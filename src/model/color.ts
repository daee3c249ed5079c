import type { Color } from './values.ts';

/** Each channel runs from 0 to 255. */
export type Channels = readonly [red: number, green: number, blue: number, alpha: number];

export function colorChannels(color: Color): Channels {
  const channel = (at: number) => Number.parseInt(color.slice(at, at + 2) || 'ff', 16);
  return [channel(1), channel(3), channel(5), channel(7)];
}

export function colorFrom(red: number, green: number, blue: number, alpha = 255): Color {
  const channels = Math.round(alpha) === 255 ? [red, green, blue] : [red, green, blue, alpha];
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** Reads `#abc`, `#aabbcc` or `#aabbccdd` as people type them, with or without the sign. */
export function parseColor(typed: string): Color | null {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})$/i.exec(typed.trim())?.[1];
  if (!digits) return null;
  const full = digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits;
  return colorFrom(...colorChannels(`#${full}`));
}

export function tinted(color: Color, tint: Color | null): Color {
  if (!tint) return color;
  const [red, green, blue, alpha] = colorChannels(color);
  const by = colorChannels(tint).map((channel) => channel / 255);
  return colorFrom(red * by[0]!, green * by[1]!, blue * by[2]!, alpha * by[3]!);
}

/** The colour with this share of its opacity. */
export function faded(color: Color, share: number): Color {
  const [red, green, blue, alpha] = colorChannels(color);
  return colorFrom(red, green, blue, Math.min(255, alpha * share));
}

/** The colour this share of the way from one to another. */
export function mixed(from: Color, to: Color, share: number): Color {
  const [a, b] = [colorChannels(from), colorChannels(to)];
  const channel = (at: number) => a[at]! + (b[at]! - a[at]!) * share;
  return colorFrom(channel(0), channel(1), channel(2), channel(3));
}

/** From 0 for black to 1 for white, as the eye sees it. */
export function lightness(color: Color): number {
  const [red, green, blue] = colorChannels(color);
  return (0.3 * red + 0.6 * green + 0.1 * blue) / 255;
}
