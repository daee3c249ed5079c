import { editorStore } from '../../../editor/per-editor.ts';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import type { DoorKind } from '../../../model/marks.ts';
import type { Color } from '../../../model/values.ts';

export interface BuildSettings {
  readonly wall: 'wall' | 'opening' | 'window' | 'remove';
  readonly door: DoorKind;
  readonly stairs: 'up' | 'down';
  /** Whether stairs get their other end on the next Level. */
  readonly linked: boolean;
  /** Set when a label has been placed or clicked, until the toolbar's field has the focus. */
  readonly wantsText: boolean;
  readonly textSize: number;
  readonly symbol: string;
  /** Whether a drag puts a symbol on each cell that it passes, instead of stretching one. */
  readonly repeat: boolean;
  /** What fills the next symbol. With none, the look decides. */
  readonly color: Color | null;
  /** How the next symbol or stairs will be turned, in clockwise degrees. */
  readonly turn: number;
}

export const buildSettings = editorStore<BuildSettings>(
  () => ({
    wall: 'wall',
    door: 'door',
    stairs: 'down',
    linked: true,
    wantsText: false,
    textSize: 0.6,
    symbol: 'chest',
    repeat: false,
    color: null,
    turn: 0,
  }),
  (editor, store) => store.subscribe(() => refreshHover(editor)),
);
