import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { DungeonSettings } from '../../../dungeon/settings.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { dungeonForm } from '../form.ts';

/** Follows only these settings, so that a slider's step renders little but the slider. */
export function useSettings<Name extends keyof DungeonSettings>(
  ...names: Name[]
): Pick<DungeonSettings, Name> {
  const form = dungeonForm(useEditor());
  useStore(
    form,
    useShallow(({ settings }) => names.map((name) => settings[name])),
  );
  return form.getState().settings;
}
