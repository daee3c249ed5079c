import { showPanel } from './display.ts';
import { setTool } from './gestures.ts';
import { updateEditor, useEditor, type WorkspaceId } from './store.ts';
import type { Tool } from './tool.ts';

interface Start {
  readonly tool: Tool;
  readonly panel: string | null;
}

let loaded: WorkspaceId | null = null;
let wanted: Start | null = null;

useEditor.subscribe(({ welcome }) => {
  if (welcome) loaded = null;
});

function begin({ tool, panel }: Start): void {
  showPanel(panel);
  setTool(tool);
}

/** Goes to a workspace with a certain tool and panel, which wait until it has loaded. */
export function enterWorkspace(workspace: WorkspaceId, start: Start): void {
  const state = useEditor.getState();
  if (state.workspace === workspace && loaded === workspace) return begin(start);
  wanted = start;
  updateEditor({ workspace });
}

/** For the shell to call when a workspace has loaded. */
export function workspaceLoaded(workspace: WorkspaceId, firstTool: Tool): void {
  loaded = workspace;
  begin(wanted ?? { tool: firstTool, panel: null });
  wanted = null;
}
