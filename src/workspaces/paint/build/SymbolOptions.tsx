import { RotateCw } from 'lucide-react';
import { useStore } from 'zustand';
import { symbolTitle } from '../../../draw/symbols/symbols.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { ColorField } from '../../../ui/controls/ColorField.tsx';
import { percent, Slider } from '../../../ui/controls/Slider.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { Mirrors } from '../Mirrors.tsx';
import { turnPart } from './commands.ts';
import { buildSettings } from './settings.ts';

// What the toolbar shows while stairs or a symbol are in hand.

const PLACINGS = [
  { value: 'grid', title: 'On the grid' },
  { value: 'free', title: 'Freely' },
  { value: 'repeat', title: 'In a row' },
] as const;

const SHAPES = [
  { value: false, title: 'Straight' },
  { value: true, title: 'Spiral' },
];

export function StairsOptions() {
  const settings = buildSettings(useEditor());
  const { stairs, spiral, linked } = useStore(settings);
  return (
    <>
      <Segmented
        label="Stairs go"
        value={stairs}
        choices={titled(['up', 'down'])}
        onChange={(next) => settings.setState({ stairs: next })}
      />
      <Segmented
        label="Shape of stairs"
        value={spiral}
        choices={SHAPES}
        onChange={(next) => settings.setState({ spiral: next })}
      />
      <Checkbox
        label={`Link to the level ${stairs === 'up' ? 'above' : 'below'}`}
        checked={linked}
        onChange={(next) => settings.setState({ linked: next })}
      />
      <TurnButton />
    </>
  );
}

export function SymbolOptions() {
  const settings = buildSettings(useEditor());
  const placing = useStore(settings, (state) => state.placing);
  return (
    <>
      <SymbolInHand />
      <Segmented
        label="Place"
        value={placing}
        choices={PLACINGS}
        onChange={(next) => settings.setState({ placing: next })}
      />
      <TurnButton />
      <Mirrors />
    </>
  );
}

export function ScatterOptions() {
  const settings = buildSettings(useEditor());
  const { scatterSize, scatterDensity } = useStore(settings);
  return (
    <>
      <SymbolInHand />
      <Slider
        label="Brush size"
        min={1}
        max={16}
        value={scatterSize}
        onChange={(next) => settings.setState({ scatterSize: next })}
      />
      <Slider
        label="Density"
        min={0.05}
        max={1}
        step={0.05}
        format={percent}
        value={scatterDensity}
        onChange={(next) => settings.setState({ scatterDensity: next })}
      />
      <Mirrors />
    </>
  );
}

function SymbolInHand() {
  const settings = buildSettings(useEditor());
  const { symbol, color } = useStore(settings);
  return (
    <>
      <strong>{symbolTitle(symbol)}</strong>
      <ColorField
        label="Symbol colour"
        absent="From the look"
        value={color}
        onChange={(next) => settings.setState({ color: next })}
      />
    </>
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
