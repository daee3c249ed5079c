import { Hand, MousePointer2 } from 'lucide-react';
import { handTool } from '../editor/hand.ts';
import { inspectTool } from '../editor/inspect-tool.ts';
import type { ToolEntry } from './workspace.ts';

/** The tools at the top of every workspace's rail. */
export const POINTING_TOOLS: readonly ToolEntry[] = [
  { tool: inspectTool, icon: MousePointer2 },
  { tool: handTool, icon: Hand },
];
