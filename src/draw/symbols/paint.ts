import type { Point } from '../../grid/cell.ts';
import { growRect } from '../../grid/rect.ts';
import { shadowReach, type ItemFrame } from '../../model/item-frame.ts';
import { createRandom } from '../../model/random.ts';
import type { Color } from '../../model/values.ts';
import type { Look } from '../looks/looks.ts';
import { placement } from '../matrix.ts';
import type { Stamp, Surface } from '../surfaces/surface.ts';
import { marksOf, type Sheet, type SymbolDefinition } from './marks.ts';
import { coatsOf, type Finish } from './shading.ts';

/** Where a symbol is drawn, and how this one differs from others of its kind. */
export interface Showing extends ItemFrame {
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Any whole number; it wraps round. */
  readonly variant?: number;
  readonly color?: Color | null;
  readonly penColor?: Color | null;
}

/** A symbol's own lengths in one cell. */
const UNITS = 100;
/** How much further a symbol of one shape may be stretched one way than the other. */
const MAX_STRETCH = 1.2;
/** The largest drawing, in cells a side. A larger box gets it enlarged, so effort stays bounded. */
const MAX_DRAWN = 24;
/** Light comes from the top left. Shading follows a symbol's turn in steps of this many degrees. */
const LIGHT = { from: 315, step: 45 };
/** The pixels to one of a symbol's cells below which its fine coats would be noise. */
const FINE_PIXELS = 13;
const MAX_KEPT = 160;

/** The size in cells at which a symbol is drawn for a box, and how it is then scaled and turned. */
export function fitted(
  { size = [1, 1], least }: SymbolDefinition,
  box: Pick<ItemFrame, 'width' | 'height'>,
) {
  // A long thing lies along a long box, whichever way that runs.
  const ratio = box.width / box.height;
  const crosswise = size[0] > size[1] ? ratio < 0.7 : size[0] < size[1] && ratio > 1 / 0.7;
  const [width, height] = crosswise ? [box.height, box.width] : [box.width, box.height];
  const turn = crosswise ? -90 : 0;
  if (least) {
    const largest = Math.max(1, width / MAX_DRAWN, height / MAX_DRAWN);
    const scale = Math.min(largest, width / least[0], height / least[1]);
    const drawn = (side: number) => Math.min(side / scale, 4 * MAX_DRAWN);
    return { width: drawn(width), height: drawn(height), across: scale, down: scale, turn };
  }
  const [across, down] = [width / size[0], height / size[1]];
  const most = Math.min(across, down) * MAX_STRETCH;
  return {
    width: size[0],
    height: size[1],
    across: Math.min(across, most),
    down: Math.min(down, most),
    turn,
  };
}

/** How heavy lines are for a symbol's size, and whether its fine coats are drawn. */
interface Detail {
  readonly weight: number;
  readonly showsFine: boolean;
}

function makeStamp(
  symbol: SymbolDefinition,
  sheet: Omit<Sheet, 'vary'>,
  finish: Finish,
  { weight, showsFine }: Detail,
): Stamp {
  const random = createRandom(`variant ${sheet.variant}`);
  const vary = (low: number, high: number) => low + random.fraction() * (high - low);
  const coats = marksOf(symbol.draw({ ...sheet, vary }))
    .flatMap((mark) => coatsOf(mark, finish))
    .filter(({ fine }) => showsFine || !fine);
  const { width, height } = sheet;
  const shadow = shadowReach({ width: width / UNITS, height: height / UNITS }) * UNITS;
  return {
    bounds: growRect({ x: -width / 2, y: -height / 2, width, height }, shadow),
    draw(surface) {
      for (const { path, color, pen, body = 0 } of coats) {
        if (pen === undefined) surface.fill(path, color);
        else surface.stroke(path, { color, width: pen * weight + body });
      }
    },
  };
}

const kept = new WeakMap<SymbolDefinition, Map<string, Stamp>>();

/** A wood is a few trees drawn many times, so each drawing is worked out once. */
const stampOf: typeof makeStamp = (symbol, ...settings) => {
  const stamps = kept.get(symbol) ?? new Map<string, Stamp>();
  kept.set(symbol, stamps);
  const key = settings.flatMap(Object.values).join();
  if (!stamps.has(key)) {
    if (stamps.size >= MAX_KEPT) stamps.delete(stamps.keys().next().value!);
    stamps.set(key, makeStamp(symbol, ...settings));
  }
  return stamps.get(key)!;
};

/** Draws a symbol in the look's form. `scale` is the output's pixels per map unit. */
export function paintSymbol(
  {
    surface,
    look,
    scale,
  }: { readonly surface: Surface; readonly look: Look; readonly scale: number },
  symbol: SymbolDefinition,
  showing: Showing,
): void {
  if (!(showing.width > 0 && showing.height > 0)) return;
  const { flipX = false, flipY = false, variant = 0 } = showing;
  const fit = fitted(symbol, showing);
  const turn = showing.turn + (flipX === flipY ? fit.turn : -fit.turn);
  let light = Math.round((LIGHT.from - turn) / LIGHT.step) * LIGHT.step;
  if (flipX) light = -light;
  if (flipY) light = 180 - light;

  const sheet = {
    width: Math.round(fit.width * UNITS),
    height: Math.round(fit.height * UNITS),
    color: showing.color ?? symbol.color,
    variant: variant % (symbol.variants ?? 1),
  };
  const finish = {
    form: look.form,
    ink: showing.penColor ?? look.ink,
    paper: showing.color ?? look.floor,
    shadow: look.shadow,
    light: ((light % 360) + 360) % 360,
  };

  // Sizes are rounded to a power of two, so that a scattered crowd shares its drawings.
  const size = 2 ** Math.round(Math.log2(Math.min(fit.across, fit.down)));
  const showsFine = scale * Math.max(size, 2 / 3) >= FINE_PIXELS;
  const stamp = stampOf(symbol, sheet, finish, { weight: size ** -0.65, showsFine });
  const matrix = placement(showing.centre, fit.across / UNITS, fit.down / UNITS, {
    flipX,
    flipY,
    turn,
  });
  // From afar, every kind of symbol is a crowd.
  const comesInCrowds = scale < FINE_PIXELS || (symbol.variants !== undefined && !symbol.least);
  if (surface.stamp) surface.stamp(stamp, matrix, comesInCrowds ? 'soft' : 'sharp');
  else surface.group({ matrix }, () => stamp.draw(surface));
}

/** Draws a symbol in its true proportions and with all its detail, one map unit across. */
export function paintSample(
  surface: Surface,
  look: Look,
  symbol: SymbolDefinition,
  centre: Point,
): void {
  const [width, height] = symbol.size ?? [1, 1];
  const shrink = 1 / Math.max(width, height);
  surface.group({ matrix: placement(centre, shrink) }, () =>
    paintSymbol({ surface, look, scale: Infinity }, symbol, {
      centre: { x: 0, y: 0 },
      width,
      height,
      turn: 0,
    }),
  );
}
