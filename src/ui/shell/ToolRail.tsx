import { Toolbar } from 'radix-ui';
import { Fragment } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../editor/commands/command.ts';
import { IconButton } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';
import { shownWorkspace, toolCommand } from './active-workspace.ts';

export function ToolRail() {
  const editor = useEditor();
  const groups = useStore(shownWorkspace(editor), (state) => state.workspace?.tools);
  const current = useStore(editor.tools, (state) => state.tool);
  return (
    <Toolbar.Root className="tool-rail" orientation="vertical" aria-label="Tools">
      {groups?.map((group, index) => (
        <Fragment key={group[0]?.tool.id}>
          {index > 0 && <Toolbar.Separator className="tool-rule" />}
          {group.map((entry) => (
            <Toolbar.Button key={entry.tool.id} asChild>
              <IconButton
                icon={entry.icon}
                label={entry.tool.title}
                shortcut={entry.tool.key}
                pressed={entry.tool === current}
                tipSide="right"
                onClick={() => runCommand(editor, toolCommand(entry))}
              />
            </Toolbar.Button>
          ))}
        </Fragment>
      ))}
    </Toolbar.Root>
  );
}
