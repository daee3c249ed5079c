import { Toolbar } from 'radix-ui';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { useEditor, useEditorState } from '../editor-context.ts';
import { RULE } from '../workspace.ts';
import { shownWorkspace } from './active-workspace.ts';
import { ToolSlot } from './ToolSlot.tsx';

export function ToolRail() {
  const groups = useStore(shownWorkspace(useEditor()), (state) => state.workspace?.tools) ?? [];
  const suited = useEditorState(
    useShallow((editor: Editor) =>
      groups.flat().filter((entry) => entry.suits?.(currentLevel(editor)) ?? true),
    ),
  );
  return (
    <Toolbar.Root className="tool-rail" orientation="vertical" aria-label="Tools">
      {groups.map((group, index) => {
        if (group === RULE) return <Toolbar.Separator key={index} className="tool-rule" />;
        const entries = group.filter((entry) => suited.includes(entry));
        return entries[0] && <ToolSlot key={entries[0].tool.id} entries={entries} />;
      })}
    </Toolbar.Root>
  );
}
