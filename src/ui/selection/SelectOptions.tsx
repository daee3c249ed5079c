import { CopyPlus, Grid2x2Plus, Merge, Split, SquareX, Stamp, Trash2 } from 'lucide-react';
import { handTool } from '../../editor/hand.ts';
import { inspectTool } from '../../editor/inspect-tool.ts';
import { useSelecting } from '../../editor/selection/select.ts';
import { Checkbox, Segmented, titled } from '../controls/Choices.tsx';
import { CommandButton } from '../shell/CommandButton.tsx';
import type { ToolEntry } from '../workspace.ts';
import { ReorientButtons } from './ReorientButtons.tsx';

const MODES = titled(['replace', 'add', 'subtract', 'intersect']);

function SelectOptions() {
  const { mode, activeRoomOnly } = useSelecting();
  return (
    <>
      <Segmented
        label="Selection mode"
        value={mode}
        choices={MODES}
        onChange={(next) => useSelecting.setState({ mode: next })}
      />
      <Checkbox
        label="Active room only"
        checked={activeRoomOnly}
        onChange={(next) => useSelecting.setState({ activeRoomOnly: next })}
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
  const selects = entry.tool !== inspectTool && entry.tool !== handTool;
  return selects ? { ...entry, Options: SelectOptions } : entry;
}
