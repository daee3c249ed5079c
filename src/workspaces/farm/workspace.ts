import { Droplets, Eraser, Hammer, Lock, Shovel, Spline, Star } from 'lucide-react';
import { inspectTool } from '../../editor/tools/point.ts';
import { POINTING_TOOLS, SELECTING_TOOLS } from '../../ui/pointing-tools.ts';
import { RULE, type Workspace } from '../../ui/workspace.ts';
import { keepTool, removeTool, spotTool } from './arranging-tools.ts';
import { FARM_COMMANDS } from './commands.ts';
import { FILL } from './filling.ts';
import { FARM_HABITS } from './habits.ts';
import { GO_INSIDE, GO_OUTSIDE } from './interiors.ts';
import { strokeTool } from './open-ground.ts';
import { BuildPanel } from './panels/BuildPanel.tsx';
import { FarmToolbar } from './panels/FarmToolbar.tsx';
import { onSquares } from './panels/OnSquares.tsx';
import { OverFarm } from './panels/OverFarm.tsx';
import { PlanPanel } from './panels/PlanPanel.tsx';
import { ReportPanel } from './panels/ReportPanel.tsx';
import { buildTool, groundTool, sprinklerTool } from './placing-tools.ts';
import './panels/farm.css';

export const workspace: Workspace = {
  Toolbar: FarmToolbar,
  OverMap: OverFarm,
  tools: [
    ...POINTING_TOOLS,
    SELECTING_TOOLS,
    RULE,
    [
      { tool: sprinklerTool, icon: Droplets, panel: 'build' },
      { tool: strokeTool, icon: Spline },
    ],
    [{ tool: buildTool, icon: Hammer, panel: 'build' }],
    [{ tool: groundTool, icon: Shovel, panel: 'build' }],
    [{ tool: removeTool, icon: Eraser }],
    RULE,
    [
      { tool: keepTool, icon: Lock },
      { tool: spotTool, icon: Star },
    ],
  ],
  firstTool: inspectTool,
  panels: [
    { id: 'plan', title: 'Plan', Content: onSquares(PlanPanel) },
    { id: 'build', title: 'Build', Content: onSquares(BuildPanel) },
    { id: 'report', title: 'Report', Content: onSquares(ReportPanel) },
  ],
  habits: FARM_HABITS,
  commands: [...Object.values(FARM_COMMANDS), FILL, GO_INSIDE, GO_OUTSIDE],
};
