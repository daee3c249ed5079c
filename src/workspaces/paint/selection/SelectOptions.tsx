import { CopyPlus, Grid2x2Plus, Merge, Split, SquareX, Stamp, Trash2 } from 'lucide-react';
import { useStore } from 'zustand';
import { selectOptions } from '../../../editor/selection/select.ts';
import { Checkbox, Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { CommandButton } from '../../../ui/shell/CommandButton.tsx';
import type { ToolEntry } from '../../../ui/workspace.ts';
import { ReorientButtons } from './ReorientButtons.tsx';

const MODES = titled(['replace', 'add', 'subtract', 'intersect']);

function SelectOptions() {
  const editor = useEditor();
  const { mode, activeRoomOnly } = useStore(selectOptions(editor));
  return (
    <>
      <Segmented
        label="Selection mode"
        value={mode}
        choices={MODES}
        onChange={(next) => selectOptions(editor).setState({ mode: next })}
      />
      <Checkbox
        label="Active room only"
        checked={activeRoomOnly}
        onChange={(next) => selectOptions(editor).setState({ activeRoomOnly: next })}
      />
      <ReorientButtons />
      <div className="button-run">
        <CommandButton id="duplicate" icon={CopyPlus} />
        <CommandButton id="delete" icon={Trash2} />
        <CommandButton id="merge-rooms" icon={Merge} />
        <CommandButton id="split-room" icon={Split} />
        <CommandButton id="pattern-from-selection" icon={Grid2x2Plus} />
        <CommandButton id="stamp-from-selection" icon={Stamp} />
        <CommandButton id="deselect" icon={SquareX} />
      </div>
    </>
  );
}

/** Gives the tools that make a selection a toolbar of their own. */
export function withSelectOptions(entry: ToolEntry): ToolEntry {
  return { ...entry, Options: SelectOptions };
}
