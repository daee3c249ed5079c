import { Hand, Lasso, MousePointer2, SquareDashed, WandSparkles } from 'lucide-react';
import { handTool } from '../editor/tools/hand.ts';
import { inspectTool } from '../editor/tools/point.ts';
import { lassoTool, selectTool, wandTool } from '../editor/selection/tools.ts';
import type { ToolGroup } from './workspace.ts';

/** The tools at the top of every workspace's rail. */
export const POINTING_TOOLS: readonly ToolGroup[] = [
  [{ tool: inspectTool, icon: MousePointer2 }],
  [{ tool: handTool, icon: Hand }],
];

export const SELECTING_TOOLS: ToolGroup = [
  { tool: selectTool, icon: SquareDashed },
  { tool: lassoTool, icon: Lasso },
  { tool: wandTool, icon: WandSparkles },
];
