import { useEffect } from 'react';
import { MENUS, type Command } from '../../editor/commands/command.ts';
import { COMMANDS } from '../../editor/commands/table.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { report } from '../../editor/notices.ts';
import { editorStore } from '../../editor/per-editor.ts';
import { enterWorkspace, showPanel, workspaceLoaded } from '../../editor/shell.ts';
import { setTool } from '../../editor/tools/gestures.ts';
import { WORKSPACES } from '../../workspaces/workspaces.ts';
import { useDocument, useEditor, useShell } from '../editor-context.ts';
import type { ToolEntry, Workspace } from '../workspace.ts';

/** The workspace that is showing. Null until the first has loaded. */
export const shownWorkspace = editorStore<{ readonly workspace: Workspace | null }>(() => ({
  workspace: null,
}));

/** Loads each workspace when its tab is chosen. */
export function useWorkspaceLoader(): void {
  const editor = useEditor();
  const id = useShell((state) => state.workspace);
  useEffect(() => {
    let wanted = true;
    const show = ({ workspace }: { workspace: Workspace }) => {
      if (!wanted) return;
      shownWorkspace(editor).setState({ workspace });
      workspaceLoaded(editor, workspace.firstTool, workspace.habits);
    };
    (WORKSPACES.find((entry) => entry.id === id) ?? WORKSPACES[0]!)
      .load()
      .then(show, (error) => report(editor, error));
    return () => void (wanted = false);
  }, [editor, id]);

  const gameId = useDocument((state) => state.gameId);
  const isLoaded = useShell(({ loaded }) => loaded === id);
  useEffect(() => {
    if (isLoaded && gameId) shownWorkspace(editor).getState().workspace?.setUp?.(editor);
  }, [editor, isLoaded, gameId]);
}

export function toolCommand({ tool, panel, suits }: ToolEntry): Command {
  return {
    id: `tool-${tool.id}`,
    title: tool.title,
    group: 'Tools',
    keys: tool.key ? [tool.key] : [],
    available: (editor) => suits?.(currentLevel(editor)) ?? true,
    checked: (editor) => editor.tools.getState().tool === tool,
    run(editor) {
      setTool(editor, tool);
      if (panel) showPanel(editor, panel);
    },
  };
}

const TAB_COMMANDS = WORKSPACES.map(({ id, title }): Command => ({
  id: `workspace-${id}`,
  title: `${title} toolbar`,
  group: 'Tools',
  checked: (editor) => editor.shell.getState().workspace === id,
  run: (editor) => enterWorkspace(editor, { workspace: id }),
}));

const SHARED_COMMANDS = [
  ...TAB_COMMANDS,
  ...COMMANDS,
  ...WORKSPACES.flatMap(({ commands }) => commands ?? []),
];

/** The command table, with what the showing workspace replaces, and first what it adds. */
export function allCommands(editor: Editor): Command[] {
  const { workspace } = shownWorkspace(editor).getState();
  const own = [...(workspace?.commands ?? []), ...(workspace?.tools.flat().map(toolCommand) ?? [])];
  const shared = SHARED_COMMANDS.map(
    (command) => own.find(({ id }) => id === command.id) ?? command,
  );
  // One that belongs in a menu follows the shared ones there.
  const added = own.filter((command) => !shared.includes(command));
  const isInMenu = ({ group }: Command) => MENUS.some((menu) => menu === group);
  return [...added.filter((command) => !isInMenu(command)), ...shared, ...added.filter(isInMenu)];
}
