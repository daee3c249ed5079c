import { RotateCw } from 'lucide-react';
import { turnPart } from '../../editor/build/commands.ts';
import { useBuild } from '../../editor/build/settings.ts';
import { currentLevel, useEditor } from '../../editor/store.ts';
import { DOOR_KINDS } from '../../model/marks.ts';
import { capitalised } from '../../model/words.ts';
import { Button } from '../controls/Button.tsx';
import { Checkbox, Segmented, titled } from '../controls/Choices.tsx';
import { ColorField } from '../controls/ColorField.tsx';
import { Mirrors } from '../paint/Mirrors.tsx';

// What the toolbar shows while each building tool is in hand.

const set = useBuild.setState;

export function WallOptions() {
  const wall = useBuild((settings) => settings.wall);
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
  const door = useBuild((settings) => settings.door);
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
  const { stairs, linked } = useBuild();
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
  const { symbol, color, repeat } = useBuild();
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
  const { distance, distanceUnit } = useEditor(currentLevel);
  return (
    <span className="muted">
      One cell is {distance} {distanceUnit}.
    </span>
  );
}

function TurnButton() {
  const turn = useBuild((settings) => settings.turn);
  return (
    <Button icon={RotateCw} onClick={() => turnPart(1)}>
      Turn ({turn}°)
    </Button>
  );
}
