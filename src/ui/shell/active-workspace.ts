import { useEffect } from 'react';
import { create } from 'zustand';
import type { Command } from '../../editor/commands/command.ts';
import { COMMANDS } from '../../editor/commands/table.ts';
import { showPanel } from '../../editor/display.ts';
import { setTool, useTool } from '../../editor/gestures.ts';
import { report } from '../../editor/notices.ts';
import { updateEditor, useEditor } from '../../editor/store.ts';
import { workspaceLoaded } from '../../editor/workspace-entry.ts';
import type { ToolEntry, Workspace } from '../workspace.ts';
import { WORKSPACES } from '../workspaces.ts';

/** The workspace that is showing. Null until the first has loaded. */
export const useWorkspace = create<{ readonly workspace: Workspace | null }>(() => ({
  workspace: null,
}));

/** Loads each workspace when its tab is chosen. */
export function useWorkspaceLoader(): void {
  const id = useEditor((state) => state.workspace);
  useEffect(() => {
    let wanted = true;
    const show = ({ workspace }: { workspace: Workspace }) => {
      if (!wanted) return;
      useWorkspace.setState({ workspace });
      workspaceLoaded(id, workspace.firstTool);
    };
    WORKSPACES.find((entry) => entry.id === id)!
      .load()
      .then(show, report);
    return () => void (wanted = false);
  }, [id]);
}

export function toolCommand({ tool, panel }: ToolEntry): Command {
  return {
    id: `tool-${tool.id}`,
    title: tool.title,
    group: 'Tools',
    keys: tool.key ? [tool.key] : [],
    checked: () => useTool.getState().tool === tool,
    run() {
      setTool(tool);
      if (panel) showPanel(panel);
    },
  };
}

const TAB_COMMANDS = WORKSPACES.map(({ id, title }): Command => ({
  id: `workspace-${id}`,
  title: `${title} toolbar`,
  group: 'Tools',
  checked: () => useEditor.getState().workspace === id,
  run: () => updateEditor({ workspace: id }),
}));

/** The command table, with what the showing workspace adds. Its keys come first. */
export function allCommands(): Command[] {
  const { workspace } = useWorkspace.getState();
  const tools = workspace?.tools.flat().map(toolCommand) ?? [];
  return [...(workspace?.commands ?? []), ...tools, ...TAB_COMMANDS, ...COMMANDS];
}
