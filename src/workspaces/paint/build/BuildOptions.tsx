import { useStore } from 'zustand';
import { currentLevel } from '../../../editor/in-view.ts';
import { DOOR_KINDS } from '../../../model/marks.ts';
import { Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { Mirrors } from '../Mirrors.tsx';
import { buildSettings } from './settings.ts';

// What the toolbar shows while each building tool is in hand.

export function WallOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const wall = useStore(buildSettings(editor), (settings) => settings.wall);
  const choices = titled(['wall', 'opening', 'window', 'remove']);
  return (
    <>
      <Segmented
        label="Draw"
        value={wall}
        choices={choices}
        onChange={(next) => set({ wall: next })}
      />
      <Mirrors />
    </>
  );
}

export function DoorOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const door = useStore(buildSettings(editor), (settings) => settings.door);
  return (
    <>
      <Segmented
        label="Kind of door"
        value={door}
        choices={titled(DOOR_KINDS)}
        onChange={(next) => set({ door: next })}
      />
      <Mirrors />
    </>
  );
}

export function MarkerOptions() {
  return (
    <span className="muted">
      Name a marker and give it properties in the inspector. Tiled exports hold it as an object.
    </span>
  );
}

export function RulerOptions() {
  const { distance, distanceUnit } = useEditorState(currentLevel);
  return (
    <span className="muted">
      One cell is {distance} {distanceUnit}.
    </span>
  );
}
