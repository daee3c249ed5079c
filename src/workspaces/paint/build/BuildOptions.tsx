import { useStore } from 'zustand';
import { currentLevel } from '../../../editor/in-view.ts';
import { DOOR_KINDS } from '../../../model/marks.ts';
import { Checkbox, Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { Mirrors } from '../Mirrors.tsx';
import { buildSettings } from './settings.ts';

// What the toolbar shows while each building tool is in hand.

export function WallOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const { wall, followsEdges } = useStore(buildSettings(editor));
  const choices = titled(['wall', 'opening', 'window', 'remove']);
  return (
    <>
      <Segmented
        label="Draw"
        value={wall}
        choices={choices}
        onChange={(next) => set({ wall: next })}
      />
      {wall === 'wall' && (
        <Checkbox
          label="Follow edges"
          checked={followsEdges}
          onChange={(on) => set({ followsEdges: on })}
        />
      )}
      <Mirrors />
    </>
  );
}

export function DoorOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const { door, double } = useStore(buildSettings(editor));
  return (
    <>
      <Segmented
        label="Kind of door"
        value={door}
        choices={titled(DOOR_KINDS)}
        onChange={(next) => set({ door: next })}
      />
      <Checkbox label="Two cells wide" checked={double} onChange={(on) => set({ double: on })} />
      <Mirrors />
    </>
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
