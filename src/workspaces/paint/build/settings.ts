import { editorStore } from '../../../editor/per-editor.ts';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import type { DoorKind } from '../../../model/marks.ts';
import type { Color } from '../../../model/values.ts';

export interface BuildSettings {
  readonly wall: 'wall' | 'opening' | 'window' | 'remove';
  /** Whether a dragged wall keeps to the edges of cells, instead of going straight. */
  readonly followsEdges: boolean;
  readonly door: DoorKind;
  /** Whether a door spans two edges, where there is room. */
  readonly double: boolean;
  readonly stairs: 'up' | 'down';
  readonly spiral: boolean;
  /** Whether stairs get their other end on the next Level. */
  readonly linked: boolean;
  /** Set when a label has been placed or clicked, until the toolbar's field has the focus. */
  readonly wantsText: boolean;
  readonly textSize: number;
  readonly symbol: string;
  /** On whole cells, anywhere, or side by side along a drag. */
  readonly placing: 'grid' | 'free' | 'repeat';
  /** Counts up as symbols are placed, so that the next one looks different. */
  readonly variant: number;
  /** How many cells across the scatter brush is. */
  readonly scatterSize: number;
  /** From 0 to 1, at which symbols overlap a little. */
  readonly scatterDensity: number;
  /** What fills the next symbol. With none, the look decides. */
  readonly color: Color | null;
  /** How the next symbol or stairs will be turned, in clockwise degrees. */
  readonly turn: number;
}

export const buildSettings = editorStore<BuildSettings>(
  () => ({
    wall: 'wall',
    followsEdges: false,
    door: 'door',
    double: false,
    stairs: 'down',
    spiral: false,
    linked: true,
    wantsText: false,
    textSize: 0.6,
    symbol: 'chest',
    placing: 'grid',
    variant: 0,
    scatterSize: 5,
    scatterDensity: 0.4,
    color: null,
    turn: 0,
  }),
  (editor, store) => store.subscribe(() => refreshHover(editor)),
);
