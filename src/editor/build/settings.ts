import { create } from 'zustand';
import type { DoorKind } from '../../model/marks.ts';
import type { Color } from '../../model/values.ts';
import { refreshHover } from '../gestures.ts';

export interface BuildSettings {
  readonly wall: 'wall' | 'opening' | 'window' | 'remove';
  readonly door: DoorKind;
  readonly stairs: 'up' | 'down';
  /** Whether stairs get their other end on the next Level. */
  readonly linked: boolean;
  readonly text: string;
  readonly symbol: string;
  /** What fills the next symbol. With none, the look decides. */
  readonly color: Color | null;
  /** How the next symbol or stairs will be turned, in clockwise degrees. */
  readonly turn: number;
}

export const useBuild = create<BuildSettings>(() => ({
  wall: 'wall',
  door: 'door',
  stairs: 'down',
  linked: true,
  text: 'Label',
  symbol: 'chest',
  color: null,
  turn: 0,
}));

useBuild.subscribe(refreshHover);
