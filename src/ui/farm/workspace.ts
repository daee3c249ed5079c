import { inspectTool } from '../../editor/inspect-tool.ts';
import { POINTING_TOOLS } from '../pointing-tools.ts';
import type { Workspace } from '../workspace.ts';

export const workspace: Workspace = {
  Toolbar: () => null,
  tools: [POINTING_TOOLS],
  firstTool: inspectTool,
  panels: [],
};
