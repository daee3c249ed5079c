import { CircleDot } from 'lucide-react';
import type { ComponentType } from 'react';
import { showPanel } from '../../editor/display.ts';
import { useTool } from '../../editor/gestures.ts';
import { choosePaint, MAX_BRUSH_SIZE, usePaint } from '../../editor/paint/settings.ts';
import { pickLastTiles, PICTURES_PANEL_ID } from '../../editor/pictures/palette.ts';
import { currentLevel, useEditor } from '../../editor/store.ts';
import { roomLabel } from '../../model/labels.ts';
import { IconButton } from '../controls/Button.tsx';
import { Checkbox, Segmented } from '../controls/Choices.tsx';
import { Slider } from '../controls/Slider.tsx';
import { TextureChooser } from '../patterns/TextureChooser.tsx';
import { ReorientButtons } from '../selection/ReorientButtons.tsx';
import { Mirrors } from './Mirrors.tsx';
import './paint.css';

const MEDIA = [
  { value: 'room', title: 'Floor' },
  { value: 'hallway', title: 'Hallway' },
  { value: 'colour', title: 'Colour' },
  { value: 'picture', title: 'Picture' },
] as const;

const FILLS = [
  { value: false, title: 'Filled' },
  { value: true, title: 'Outline' },
];

/** The options that each tool heeds, by its id. */
const OPTIONS: Readonly<Record<string, readonly ComponentType[]>> = {
  inspect: [ReorientButtons],
  brush: [BrushSize, TextureChooser, Mirrors, FollowFloors],
  eraser: [BrushSize, Mirrors, FollowFloors],
  line: [BrushSize, TextureChooser, Mirrors, FollowFloors],
  rectangle: [FilledOrOutline, TextureChooser, Mirrors, FollowFloors],
  ellipse: [FilledOrOutline, TextureChooser, Mirrors, FollowFloors],
  fill: [TextureChooser, Mirrors, FollowFloors],
  stamp: [ReorientButtons, Mirrors, FollowFloors],
};

const set = usePaint.setState;

export function PaintToolbar() {
  const tool = useTool((state) => state.tool.id);
  const active = useEditor(({ game, roomId }) =>
    roomId === null ? null : roomLabel(game.rooms.records[roomId]!),
  );
  return (
    <>
      <Medium />
      {OPTIONS[tool]?.map((Option, index) => (
        <Option key={`${tool} ${index}`} />
      ))}
      {active && (
        <span className="muted toolbar-end active-room">
          <span>Active room</span> <span className="badge">{active}</span>
        </span>
      )}
    </>
  );
}

function Medium() {
  const value = usePaint(({ medium, paint }) => {
    if (medium !== 'paint') return medium;
    return paint.picture === null ? 'colour' : 'picture';
  });
  function choose(next: typeof value): void {
    if (next === 'colour') choosePaint({ color: usePaint.getState().lastColor });
    else if (next !== 'picture') set({ medium: next });
    else {
      pickLastTiles();
      showPanel(PICTURES_PANEL_ID);
    }
  }
  return <Segmented label="Paint with" value={value} choices={MEDIA} onChange={choose} />;
}

function BrushSize() {
  const { size, round } = usePaint();
  const isSquare = useEditor((state) => currentLevel(state).grid.kind === 'square');
  return (
    <div className="button-run brush-size">
      <Slider
        label="Brush size"
        min={1}
        max={MAX_BRUSH_SIZE}
        value={size}
        onChange={(next) => set({ size: next })}
      />
      {isSquare && (
        <IconButton
          icon={CircleDot}
          label="Round tip"
          pressed={round}
          onClick={() => set({ round: !round })}
        />
      )}
    </div>
  );
}

function FilledOrOutline() {
  const outline = usePaint((settings) => settings.outline);
  return (
    <Segmented
      label="Shape"
      value={outline}
      choices={FILLS}
      onChange={(next) => set({ outline: next })}
    />
  );
}

function FollowFloors() {
  const { medium, followsFloors } = usePaint();
  if (medium !== 'paint') return null;
  const choose = (checked: boolean) => set({ followsFloors: checked });
  return <Checkbox label="Follow floors" checked={followsFloors} onChange={choose} />;
}
