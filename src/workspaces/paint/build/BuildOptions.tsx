import { RotateCw } from 'lucide-react';
import { useStore } from 'zustand';
import { currentLevel } from '../../../editor/in-view.ts';
import { DOOR_KINDS } from '../../../model/marks.ts';
import { capitalised } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { ColorField } from '../../../ui/controls/ColorField.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { Mirrors } from '../Mirrors.tsx';
import { turnPart } from './commands.ts';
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

export function StairsOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const { stairs, linked } = useStore(buildSettings(editor));
  return (
    <>
      <Segmented
        label="Stairs go"
        value={stairs}
        choices={titled(['up', 'down'])}
        onChange={(next) => set({ stairs: next })}
      />
      <Checkbox
        label={`Link to the level ${stairs === 'up' ? 'above' : 'below'}`}
        checked={linked}
        onChange={(next) => set({ linked: next })}
      />
      <TurnButton />
    </>
  );
}

const DRAGS = [
  { value: false, title: 'Stretch' },
  { value: true, title: 'Repeat' },
];

export function SymbolOptions() {
  const editor = useEditor();
  const set = buildSettings(editor).setState;

  const { symbol, color, repeat } = useStore(buildSettings(editor));
  return (
    <>
      <strong>{capitalised(symbol.replaceAll('-', ' '))}</strong>
      <ColorField
        label="Symbol colour"
        absent="From the look"
        value={color}
        onChange={(next) => set({ color: next })}
      />
      <Segmented
        label="A drag"
        value={repeat}
        choices={DRAGS}
        onChange={(next) => set({ repeat: next })}
      />
      <TurnButton />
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

function TurnButton() {
  const editor = useEditor();
  const turn = useStore(buildSettings(editor), (settings) => settings.turn);
  return (
    <Button icon={RotateCw} onClick={() => turnPart(editor, 1)}>
      Turn ({turn}°)
    </Button>
  );
}
