import {
  Brush,
  Circle,
  Eraser,
  PaintBucket,
  Pipette,
  Slash,
  Square,
  Stamp,
  SwatchBook,
} from 'lucide-react';
import { brushTool } from '../../editor/paint/brush.ts';
import { eraserTool } from '../../editor/paint/eraser.ts';
import { fillTool } from '../../editor/paint/fill.ts';
import { pickerTool } from '../../editor/paint/picker.ts';
import { ellipseTool, lineTool, rectangleTool } from '../../editor/paint/shapes.ts';
import { stampTool } from '../../editor/paint/stamp.ts';
import { BUILD_COMMANDS } from '../../editor/build/commands.ts';
import { BUILD_TOOLS, SYMBOLS_PANEL } from '../build/tools.ts';
import { samePaintTool } from '../../editor/selection/tools.ts';
import { POINTING_TOOLS } from '../pointing-tools.ts';
import type { Workspace } from '../workspace.ts';
import { PaintsPanel } from './PaintsPanel.tsx';
import { PaintToolbar } from './PaintToolbar.tsx';

export const workspace: Workspace = {
  Toolbar: PaintToolbar,
  tools: [
    [...POINTING_TOOLS, { tool: samePaintTool, icon: SwatchBook }],
    [
      { tool: brushTool, icon: Brush },
      { tool: eraserTool, icon: Eraser },
      { tool: lineTool, icon: Slash },
      { tool: rectangleTool, icon: Square },
      { tool: ellipseTool, icon: Circle },
      { tool: fillTool, icon: PaintBucket },
      { tool: stampTool, icon: Stamp, panel: 'paints' },
      { tool: pickerTool, icon: Pipette },
    ],
    BUILD_TOOLS,
  ],
  firstTool: rectangleTool,
  panels: [{ id: 'paints', title: 'Paints', Content: PaintsPanel }, SYMBOLS_PANEL],
  commands: BUILD_COMMANDS,
};
