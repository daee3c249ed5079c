import { create } from 'zustand';
import { gridOf } from '../../grid/grid.ts';
import type { Pattern } from '../../grid/pattern.ts';
import { AS_DRAWN, reorient, type Orientation, type Reorientation } from '../../grid/placement.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { paintOf, type Paint } from '../../model/edits/paint.ts';
import { findPicture } from '../../model/lookup.ts';
import type { Color } from '../../model/values.ts';
import { refreshHover } from '../gestures.ts';
import { currentLevel, useEditor } from '../store.ts';

export const MAX_BRUSH_SIZE = 16;
const FIRST_COLOR = '#5b9bd5';

export interface PaintSettings {
  /** What the tools lay down: the floor of a room or of a hallway, or `paint`. */
  readonly medium: 'room' | 'hallway' | 'paint';
  readonly paint: Paint;
  /** Several paints or things at once. The stamp lays it whole; other tools repeat its paints. */
  readonly motif: Fragment | null;
  /** The stamp's shape while there is no motif. Null until one is chosen. */
  readonly stamp: Pattern | null;
  /** How the stamp, the motif and a picture have been flipped and turned in hand. */
  readonly orientation: Orientation;
  /** Whether paint joins the floors that it lands on, in place of the active Room. */
  readonly followsFloors: boolean;
  /** The width of the brush, the eraser and the line, in cells. */
  readonly size: number;
  readonly round: boolean;
  /** Whether rectangles and ellipses are left hollow. */
  readonly outline: boolean;
  /** Repeats across the Level, and paint lands only on its ones. */
  readonly texture: Pattern | null;
  /** The share of the cells that get paint, chosen by chance. */
  readonly density: number;
  /** Whether each cell takes any one of a motif's paints, instead of the one in its place. */
  readonly shuffle: boolean;
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
  /** The colour to go back to from a picture. */
  readonly lastColor: Color;
  /** The newest first. */
  readonly recentColors: readonly Color[];
}

export const usePaint = create<PaintSettings>(() => ({
  medium: 'room',
  paint: paintOf({ color: FIRST_COLOR }),
  motif: null,
  stamp: null,
  orientation: AS_DRAWN,
  followsFloors: false,
  size: 1,
  round: false,
  outline: false,
  texture: null,
  density: 1,
  shuffle: false,
  mirrorX: false,
  mirrorY: false,
  lastColor: FIRST_COLOR,
  recentColors: [],
}));

usePaint.subscribe(refreshHover);

export function choosePaint(fields: Partial<Paint>, motif: Fragment | null = null): void {
  usePaint.setState((old) => ({
    medium: 'paint',
    paint: paintOf(fields),
    motif,
    // A Pattern that was turned stays so while its colour changes.
    orientation: fields.picture || motif || old.motif ? AS_DRAWN : old.orientation,
    lastColor: fields.color ?? old.lastColor,
  }));
}

export function chooseStamp(stamp: Pattern): void {
  usePaint.setState({ stamp, motif: null, orientation: AS_DRAWN });
}

export function reorientHand(how: Reorientation): void {
  const grid = gridOf(currentLevel().grid);
  usePaint.setState(({ orientation }) => ({ orientation: reorient(grid, orientation, how) }));
}

export function resizeBrush(by: number): void {
  usePaint.setState(({ size }) => ({ size: Math.max(1, Math.min(MAX_BRUSH_SIZE, size + by)) }));
}

const MAX_RECENT = 8;

export function rememberColor(color: Color | null): void {
  const { recentColors } = usePaint.getState();
  if (!color || recentColors[0] === color) return;
  const others = recentColors.filter((other) => other !== color);
  usePaint.setState({ recentColors: [color, ...others].slice(0, MAX_RECENT) });
}

// The hand holds only pictures that the open game has, and holds them as they are now.
useEditor.subscribe(({ committed }, before) => {
  if (committed.pictures === before.committed.pictures) return;
  const { paint, motif, lastColor } = usePaint.getState();
  const pictures = motif?.pictures.flatMap((it) => findPicture(committed, it.fileName) ?? []) ?? [];
  const hasPaint = paint.picture === null || findPicture(committed, paint.picture);
  usePaint.setState({
    paint: hasPaint ? paint : paintOf({ color: lastColor }),
    motif: motif?.pictures.length === pictures.length ? { ...motif, pictures } : null,
  });
});
