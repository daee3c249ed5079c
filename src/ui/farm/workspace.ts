import { Eraser, Hammer, Lock, Move, Shovel, Spline, Star, Droplets } from 'lucide-react';
import { keepTool, moveTool, removeTool, spotTool } from '../../editor/farm/arranging-tools.ts';
import { FARM_COMMANDS } from '../../editor/farm/commands.ts';
import { strokeTool } from '../../editor/farm/open-ground.ts';
import { buildTool, groundTool, sprinklerTool } from '../../editor/farm/placing-tools.ts';
import { POINTING_TOOLS } from '../pointing-tools.ts';
import type { Workspace } from '../workspace.ts';
import { BuildPanel } from './BuildPanel.tsx';
import { FarmToolbar } from './FarmToolbar.tsx';
import { onSquares } from './OnSquares.tsx';
import { PlanPanel } from './PlanPanel.tsx';
import { ReportPanel } from './ReportPanel.tsx';
import './farm.css';

export const workspace: Workspace = {
  Toolbar: FarmToolbar,
  tools: [
    POINTING_TOOLS,
    [
      { tool: moveTool, icon: Move },
      { tool: sprinklerTool, icon: Droplets, panel: 'build' },
      { tool: strokeTool, icon: Spline },
      { tool: buildTool, icon: Hammer, panel: 'build' },
      { tool: groundTool, icon: Shovel, panel: 'build' },
      { tool: removeTool, icon: Eraser },
    ],
    [
      { tool: keepTool, icon: Lock },
      { tool: spotTool, icon: Star },
    ],
  ],
  firstTool: moveTool,
  panels: [
    { id: 'plan', title: 'Plan', Content: onSquares(PlanPanel) },
    { id: 'build', title: 'Build', Content: onSquares(BuildPanel) },
    { id: 'report', title: 'Report', Content: onSquares(ReportPanel) },
  ],
  commands: Object.values(FARM_COMMANDS),
};
