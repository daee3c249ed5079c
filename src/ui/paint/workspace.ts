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
import { PAINT_COMMANDS } from '../../editor/paint/commands.ts';
import { eraserTool } from '../../editor/paint/eraser.ts';
import { fillTool } from '../../editor/paint/fill.ts';
import { pickerTool } from '../../editor/paint/picker.ts';
import { ellipseTool, lineTool, rectangleTool } from '../../editor/paint/shapes.ts';
import { stampTool } from '../../editor/paint/stamp.ts';
import { BUILD_COMMANDS } from '../../editor/build/commands.ts';
import { BUILD_TOOLS, SYMBOLS_PANEL } from '../build/tools.ts';
import { samePaintTool } from '../../editor/selection/tools.ts';
import { PICTURES_PANEL_ID } from '../../editor/pictures/palette.ts';
import { PicturesPanel } from '../pictures/PicturesPanel.tsx';
import { POINTING_TOOLS } from '../pointing-tools.ts';
import { withSelectOptions } from '../selection/SelectOptions.tsx';
import type { Workspace } from '../workspace.ts';
import { PaintsPanel } from './PaintsPanel.tsx';
import { PaintToolbar } from './PaintToolbar.tsx';

export const workspace: Workspace = {
  Toolbar: PaintToolbar,
  tools: [
    [...POINTING_TOOLS, { tool: samePaintTool, icon: SwatchBook }].map(withSelectOptions),
    [
      { tool: brushTool, icon: Brush },
      { tool: eraserTool, icon: Eraser },
      { tool: lineTool, icon: Slash },
      { tool: rectangleTool, icon: Square },
      { tool: ellipseTool, icon: Circle },
      { tool: fillTool, icon: PaintBucket },
      { tool: stampTool, icon: Stamp },
      { tool: pickerTool, icon: Pipette },
    ],
    BUILD_TOOLS,
  ],
  firstTool: rectangleTool,
  panels: [
    { id: 'paints', title: 'Paints', Content: PaintsPanel },
    { id: PICTURES_PANEL_ID, title: 'Pictures', Content: PicturesPanel },
    SYMBOLS_PANEL,
  ],
  commands: [...PAINT_COMMANDS, ...BUILD_COMMANDS],
};
