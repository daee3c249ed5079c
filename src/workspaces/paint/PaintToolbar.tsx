import { CircleDot } from 'lucide-react';
import type { ComponentType } from 'react';
import { useStore } from 'zustand';
import { currentLevel } from '../../editor/in-view.ts';
import { showPanel } from '../../editor/shell.ts';
import { roomLabel } from '../../model/labels.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { Checkbox, Segmented } from '../../ui/controls/Choices.tsx';
import { Slider } from '../../ui/controls/Slider.tsx';
import { useEditor, useEditorState } from '../../ui/editor-context.ts';
import { Mirrors } from './Mirrors.tsx';
import { TextureChooser } from './patterns/TextureChooser.tsx';
import { PICTURES_PANEL_ID } from './panel-ids.ts';
import { pickLastTiles } from './pictures/palette.ts';
import { ReorientButtons } from './selection/ReorientButtons.tsx';
import { choosePaint, MAX_BRUSH_SIZE, paintSettings } from './settings.ts';
import './paint.css';

const MEDIA = [
  { value: 'room', title: 'Floor' },
  { value: 'hallway', title: 'Hallway' },
  { value: 'cave', title: 'Cave' },
  { value: 'material', title: 'Material' },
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
  polygon: [PolygonKind, FilledOrOutline, Mirrors, FollowFloors],
  fill: [TextureChooser, Mirrors, FollowFloors],
  stamp: [ReorientButtons, Mirrors, FollowFloors],
};

export function PaintToolbar() {
  const editor = useEditor();
  const tool = useStore(editor.tools, (state) => state.tool.id);
  const active = useEditorState(({ document, viewport }) => {
    const { roomId } = viewport.getState();
    const room = roomId === null ? null : document.getState().game.rooms.records[roomId];
    return room && roomLabel(room);
  });
  return (
    <>
      <PaintMode />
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

function PaintMode() {
  const editor = useEditor();
  const set = paintSettings(editor).setState;

  const value = useStore(paintSettings(editor), ({ paintMode, paint }) => {
    if (paintMode !== 'paint') return paintMode;
    if (paint.material) return 'material';
    return paint.picture === null ? 'colour' : 'picture';
  });
  function choose(next: typeof value): void {
    if (next === 'colour')
      choosePaint(editor, { color: paintSettings(editor).getState().lastColor });
    else if (next === 'material') {
      const usual = currentLevel(editor).grid.kind === 'hex' ? 'plains' : 'grass';
      choosePaint(editor, { material: paintSettings(editor).getState().lastMaterial ?? usual });
      showPanel(editor, 'paints');
    } else if (next !== 'picture') set({ paintMode: next });
    else {
      pickLastTiles(editor);
      showPanel(editor, PICTURES_PANEL_ID);
    }
  }
  return <Segmented label="Paint with" value={value} choices={MEDIA} onChange={choose} />;
}

function BrushSize() {
  const editor = useEditor();
  const set = paintSettings(editor).setState;

  const { size, round } = useStore(paintSettings(editor));
  const isSquare = useEditorState((each) => currentLevel(each).grid.kind === 'square');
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

function PolygonKind() {
  const editor = useEditor();
  const polygon = useStore(paintSettings(editor), (settings) => settings.polygon);
  const isSquare = useEditorState((each) => currentLevel(each).grid.kind === 'square');
  const choices = [
    { value: 'regular', title: isSquare ? 'Octagon' : 'Hexagon' } as const,
    ...(isSquare ? [{ value: 'diamond', title: 'Diamond' } as const] : []),
    { value: 'free', title: 'Free' } as const,
  ];
  return (
    <Segmented
      label="Polygon"
      value={polygon === 'diamond' && !isSquare ? 'regular' : polygon}
      choices={choices}
      onChange={(next) => paintSettings(editor).setState({ polygon: next })}
    />
  );
}

function FilledOrOutline() {
  const editor = useEditor();
  const set = paintSettings(editor).setState;

  const outline = useStore(paintSettings(editor), (settings) => settings.outline);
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
  const editor = useEditor();
  const set = paintSettings(editor).setState;

  const { paintMode, followsFloors } = useStore(paintSettings(editor));
  if (paintMode !== 'paint') return null;
  const choose = (checked: boolean) => set({ followsFloors: checked });
  return <Checkbox label="Follow floors" checked={followsFloors} onChange={choose} />;
}
