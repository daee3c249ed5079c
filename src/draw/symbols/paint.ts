import type { Point } from '../../grid/cell.ts';
import type { ItemFrame } from '../../model/item-frame.ts';
import { createRandom } from '../../model/random.ts';
import type { Color } from '../../model/values.ts';
import type { Look } from '../looks/looks.ts';
import { placement } from '../matrix.ts';
import type { Surface } from '../surfaces/surface.ts';
import { marksOf, type Sheet, type SymbolDefinition } from './marks.ts';
import { coatsOf, type Coat, type Finish } from './shading.ts';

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

const kept = new WeakMap<SymbolDefinition, Map<string, readonly Coat[]>>();

/** A wood is a few trees drawn many times, so each drawing is worked out once. */
function coatsFor(symbol: SymbolDefinition, sheet: Omit<Sheet, 'vary'>, finish: Finish) {
  const drawings = kept.get(symbol) ?? new Map<string, readonly Coat[]>();
  kept.set(symbol, drawings);
  const key = [...Object.values(sheet), ...Object.values(finish)].join();
  let coats = drawings.get(key);
  if (!coats) {
    const random = createRandom(`variant ${sheet.variant}`);
    const vary = (low: number, high: number) => low + random.fraction() * (high - low);
    coats = marksOf(symbol.draw({ ...sheet, vary })).flatMap((mark) => coatsOf(mark, finish));
    if (drawings.size >= MAX_KEPT) drawings.delete(drawings.keys().next().value!);
    drawings.set(key, coats);
  }
  return coats;
}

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
  const coats = coatsFor(symbol, sheet, {
    form: look.form,
    ink: showing.penColor ?? look.ink,
    paper: showing.color ?? look.floor,
    shadow: look.shadow,
    light: ((light % 360) + 360) % 360,
  });

  const size = Math.min(fit.across, fit.down);
  const weight = size ** -0.65;
  const showsFine = scale * size >= FINE_PIXELS || scale >= 1.5 * FINE_PIXELS;
  const matrix = placement(showing.centre, fit.across / UNITS, fit.down / UNITS, {
    flipX,
    flipY,
    turn,
  });
  surface.group({ matrix }, () => {
    for (const { path, color, pen, body = 0, fine } of coats) {
      if (fine && !showsFine) continue;
      if (pen === undefined) surface.fill(path, color);
      else surface.stroke(path, { color, width: pen * weight + body });
    }
  });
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
