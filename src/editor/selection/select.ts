import { create } from 'zustand';
import {
  boxRegion,
  clipRegion,
  intersect,
  isEmptyRegion,
  NOWHERE,
  subtract,
  unite,
  type Region,
} from '../../grid/region.ts';
import { levelBox } from '../../model/lookup.ts';
import { currentLevel, updateEditor, useEditor } from '../store.ts';
import type { Pointer } from '../tool.ts';

const COMBINE = {
  replace: (_: Region, cells: Region) => cells,
  add: unite,
  subtract,
  intersect,
};

export type SelectMode = keyof typeof COMBINE;

interface SelectSettings {
  /** What a selection tool does while no key is held. */
  readonly mode: SelectMode;
  /** Whether the wand sees, and a selection carries, the active Room alone. */
  readonly activeRoomOnly: boolean;
}

const USUAL: SelectSettings = { mode: 'replace', activeRoomOnly: false };

export const useSelecting = create<SelectSettings>(() => USUAL);

/** Only the Paint toolbar shows the settings, so they hold only there. */
export function selectSettings(): SelectSettings {
  return useEditor.getState().workspace === 'paint' ? useSelecting.getState() : USUAL;
}

/** The part of a region that can be selected, or null if there is none. */
export function selectable(region: Region): Region | null {
  const inside = clipRegion(region, levelBox(currentLevel()));
  return isEmptyRegion(inside) ? null : inside;
}

export function select(region: Region): void {
  updateEditor({ selection: selectable(region) });
}

export function invertSelection(): void {
  const { selection } = useEditor.getState();
  select(subtract(boxRegion(levelBox(currentLevel())), selection ?? NOWHERE));
}

export function selectMode({ shift, alt, mod }: Pointer): SelectMode {
  if (alt || mod) return shift ? 'intersect' : 'subtract';
  return shift ? 'add' : selectSettings().mode;
}

/** Combines cells with the selection as it was at the press, in the way that the keys ask for. */
export function selector(press: Pointer): (cells: Region) => void {
  const before = useEditor.getState().selection ?? NOWHERE;
  const combine = COMBINE[selectMode(press)];
  return (cells) => select(combine(before, cells));
}
