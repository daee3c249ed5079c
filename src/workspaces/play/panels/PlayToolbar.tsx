import { Eye, EyeOff, MonitorOff, MonitorPlay, RotateCcw, Ruler } from 'lucide-react';
import { useStore } from 'zustand';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, Segmented, SelectField } from '../../../ui/controls/Choices.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Popover } from '../../../ui/controls/Popover.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { resetPlay, setSight } from '../actions.ts';
import { connection, DIAGONALS, openPlayersWindow, playersScreen } from '../broadcast.ts';
import { playSettings } from '../settings.ts';
import { fogBrushTool, fogRectangleTool, fogRoomTool } from '../tools/fog.ts';

const FOLLOWS = [
  { value: 'view', title: 'Follows my view' },
  { value: 'party', title: 'Follows the party' },
  { value: 'nothing', title: 'Stays put' },
] as const;
const FOG_MODES = [
  { value: false, title: 'Reveal', icon: Eye },
  { value: true, title: 'Hide', icon: EyeOff },
];
const BRUSH_SIZES = [1, 3, 5, 9].map((value) => ({ value, title: String(value) }));

export function PlayToolbar() {
  const editor = useEditor();
  const screen = playersScreen(editor);
  const follows = useStore(screen, (state) => state.follows);
  const isBlank = useStore(screen, (state) => state.isBlank);
  const { isOpen } = useStore(connection(editor));
  const play = useDocument((state) => state.committed.play);
  return (
    <>
      <Button
        kind={isOpen ? 'plain' : 'primary'}
        icon={MonitorPlay}
        onClick={() => openPlayersWindow(editor)}
      >
        Open players’ window
      </Button>
      <SelectField
        label="Window"
        value={follows}
        choices={FOLLOWS}
        onChange={(next) => screen.setState({ follows: next })}
      />
      <div className="row">
        <TrueSize />
        <Button
          className="blank"
          icon={MonitorOff}
          aria-pressed={isBlank}
          onClick={() => screen.setState({ isBlank: !isBlank })}
        >
          Blank
        </Button>
      </div>
      <Checkbox
        label="Sight"
        checked={play?.sight ?? true}
        onChange={(on) => setSight(editor, on)}
      />
      <FogOptions />
      <div className="row toolbar-end">
        <Button
          kind="quiet"
          icon={RotateCcw}
          disabled={!play}
          onClick={() => void resetPlay(editor)}
        >
          Reset play
        </Button>
      </div>
    </>
  );
}

function TrueSize() {
  const screen = playersScreen(useEditor());
  const isTrueSize = useStore(screen, (state) => state.isTrueSize);
  const diagonal = useStore(screen, (state) => state.diagonal);
  return (
    <Popover
      label="Scale"
      trigger={<Button icon={Ruler}>{isTrueSize ? '1 inch' : 'Scale'}</Button>}
    >
      <Checkbox
        label="One real inch per cell"
        checked={isTrueSize}
        onChange={(next) => screen.setState({ isTrueSize: next })}
      />
      <NumberField
        label="Screen"
        unit="inches"
        fractional
        {...DIAGONALS}
        value={diagonal}
        onChange={(next) => screen.setState({ diagonal: next, isTrueSize: true })}
      />
      <p className="muted scale-note">
        For miniatures on a television. Give its size from corner to corner, as it was sold.
      </p>
    </Popover>
  );
}

function FogOptions() {
  const editor = useEditor();
  const tool = useStore(editor.tools, (state) => state.tool);
  const settings = useStore(playSettings(editor));
  if (![fogRoomTool, fogBrushTool, fogRectangleTool].includes(tool)) return null;
  function set(fields: Partial<typeof settings>): void {
    playSettings(editor).setState(fields);
    refreshHover(editor);
  }
  return (
    <>
      <Segmented
        label="Fog"
        value={settings.hiding}
        choices={FOG_MODES}
        onChange={(hiding) => set({ hiding })}
      />
      {tool === fogBrushTool && (
        <SelectField
          label="Brush"
          value={settings.brushSize}
          choices={BRUSH_SIZES}
          onChange={(brushSize) => set({ brushSize })}
        />
      )}
    </>
  );
}
