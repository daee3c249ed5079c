import { Crosshair } from 'lucide-react';
import { useStore } from 'zustand';
import { currentLevel } from '../../../editor/in-view.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { gridOf } from '../../../grid/grid.ts';
import { LIMITS } from '../../../model/limits.ts';
import { UNDERLAY_OPACITY, type Underlay } from '../../../model/underlay.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox, SelectField } from '../../../ui/controls/Choices.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { percent, Slider } from '../../../ui/controls/Slider.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { rectangleTool } from '../tools/shapes.ts';
import { cellsAcross, withCellsAcross } from './alignment.ts';
import {
  alignHint,
  alignSettings,
  alignTool,
  changeBackground,
  placeBackground,
  removeBackground,
} from './background.ts';

const SHARINGS = [
  {
    value: 'none',
    title: 'Left out',
    note: 'It is only for tracing. Players and exports get what you draw.',
  },
  { value: 'faded', title: 'Under my drawing', note: 'Players and exports get what you see here.' },
  {
    value: 'alone',
    title: 'As the map',
    note: 'Players and exports get the picture at full strength. Your walls and doors are not drawn on it, but tabletops get them.',
  },
] as const;

const toHundredths = (cells: number) => Math.round(cells * 100) / 100;

function AlignByDragging({ isHex }: { readonly isHex: boolean }) {
  const editor = useEditor();
  const isAligning = useStore(editor.tools, ({ tool }) => tool === alignTool);
  const { cells } = useStore(alignSettings(editor));
  return (
    <>
      <Button
        icon={Crosshair}
        aria-pressed={isAligning}
        onClick={() => setTool(editor, isAligning ? rectangleTool : alignTool)}
      >
        Align by dragging
      </Button>
      {isAligning && (
        <>
          <p className="callout">{alignHint(editor)} A longer drag gives a closer fit.</p>
          <NumberField
            live
            label={isHex ? 'Steps' : 'Squares'}
            min={1}
            max={200}
            value={cells}
            onChange={(count) => alignSettings(editor).setState({ cells: count })}
          />
        </>
      )}
    </>
  );
}

/** The settings of the picture that lies under the Level in view. */
export function BackgroundFields({ underlay }: { readonly underlay: Underlay }) {
  const editor = useEditor();
  const grid = gridOf(useEditorState((it) => currentLevel(it).grid));
  const side = LIMITS.levelSide;
  return (
    <div className="stack background-fields">
      <NumberField
        fractional
        label="Cells across"
        min={1}
        max={side}
        value={toHundredths(cellsAcross(grid, underlay))}
        onChange={(cells) => placeBackground(editor, withCellsAcross(grid, underlay, cells))}
      />
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          fractional
          label={axis === 'x' ? 'From the left' : 'From the top'}
          unit="cells"
          min={-side}
          max={side}
          value={toHundredths(underlay[axis] / grid.pitch[axis])}
          onChange={(cells) =>
            placeBackground(editor, { ...underlay, [axis]: cells * grid.pitch[axis] })
          }
        />
      ))}
      <AlignByDragging isHex={grid.kind === 'hex'} />
      <Slider
        label="Strength"
        min={UNDERLAY_OPACITY.min}
        max={UNDERLAY_OPACITY.max}
        step={0.05}
        format={percent}
        value={underlay.opacity}
        onChange={(opacity) => changeBackground(editor, { opacity })}
      />
      <SelectField
        label="In exports"
        choices={SHARINGS}
        value={underlay.shared}
        onChange={(shared) => changeBackground(editor, { shared })}
      />
      <p className="muted">{SHARINGS.find(({ value }) => value === underlay.shared)!.note}</p>
      <div className="row picture-question">
        <Checkbox
          label="Show it"
          checked={!underlay.hidden}
          onChange={(shown) => changeBackground(editor, { hidden: !shown })}
        />
        <Button kind="quiet" onClick={() => removeBackground(editor)}>
          Remove background
        </Button>
      </div>
    </div>
  );
}
