import { create } from 'zustand';
import { patternFromBits, type Pattern } from '../../grid/pattern.ts';
import { paintOf, type Paint } from '../../model/edits/paint.ts';
import type { Color } from '../../model/values.ts';
import { refreshHover } from '../gestures.ts';

export const STAMPS: Readonly<Record<string, Pattern>> = {
  Plus: patternFromBits(['010', '111', '010']),
  Ring: patternFromBits(['01110', '10001', '10001', '10001', '01110']),
  Diamond: patternFromBits(['00100', '01110', '11111', '01110', '00100']),
  Corner: patternFromBits(['1100', '1100', '1111', '1111']),
};

export interface PaintSettings {
  /** What the tools lay down: the floor of a room or of a hallway, or `paint`. */
  readonly medium: 'room' | 'hallway' | 'paint';
  readonly paint: Paint;
  readonly stamp: Pattern;
  /** The newest first. */
  readonly recentColors: readonly Color[];
}

export const usePaint = create<PaintSettings>(() => ({
  medium: 'room',
  paint: paintOf({ color: '#5b9bd5' }),
  stamp: STAMPS.Plus!,
  recentColors: [],
}));

usePaint.subscribe(refreshHover);

export function choosePaint(fields: Partial<Paint>): void {
  usePaint.setState({ medium: 'paint', paint: paintOf(fields) });
}

const MOST_RECENT = 8;

export function rememberColor(color: Color | null): void {
  const { recentColors } = usePaint.getState();
  if (!color || recentColors[0] === color) return;
  const others = recentColors.filter((other) => other !== color);
  usePaint.setState({ recentColors: [color, ...others].slice(0, MOST_RECENT) });
}
