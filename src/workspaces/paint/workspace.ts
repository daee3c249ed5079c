import {
  Brush,
  Circle,
  Eraser,
  Octagon,
  PaintBucket,
  Pipette,
  Slash,
  Square,
  Stamp,
  SwatchBook,
} from 'lucide-react';
import { samePaintTool } from '../../editor/selection/tools.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { LOOK_PANEL } from '../../ui/panels/look/panel.ts';
import { POINTING_TOOLS, SELECTING_TOOLS } from '../../ui/pointing-tools.ts';
import { RULE, type Workspace } from '../../ui/workspace.ts';
import { PaintToolbar } from './PaintToolbar.tsx';
import { PaintsPanel } from './PaintsPanel.tsx';
import { BUILD_COMMANDS } from './build/commands.ts';
import { BUILD_TOOLS, SYMBOLS_PANEL } from './build/tools.ts';
import { PAINT_COMMANDS } from './commands.ts';
import { PICTURES_PANEL_ID } from './panel-ids.ts';
import { setUpForTiles } from './pictures/tile-work.ts';
import { withSelectOptions } from './selection/SelectOptions.tsx';
import { brushTool } from './tools/brush.ts';
import { eraserTool } from './tools/eraser.ts';
import { fillTool } from './tools/fill.ts';
import { pickerTool } from './tools/picker.ts';
import { CANCEL_POLYGON, polygonTool } from './tools/polygon.ts';
import { ellipseTool, lineTool, rectangleTool } from './tools/shapes.ts';
import { stampTool } from './tools/stamp.ts';

export const workspace: Workspace = {
  Toolbar: PaintToolbar,
  tools: [
    ...POINTING_TOOLS,
    [...SELECTING_TOOLS, { tool: samePaintTool, icon: SwatchBook }].map(withSelectOptions),
    RULE,
    [
      { tool: brushTool, icon: Brush },
      { tool: stampTool, icon: Stamp },
    ],
    [
      { tool: rectangleTool, icon: Square },
      { tool: ellipseTool, icon: Circle },
      { tool: polygonTool, icon: Octagon },
      { tool: lineTool, icon: Slash },
    ],
    [
      { tool: fillTool, icon: PaintBucket },
      { tool: pickerTool, icon: Pipette },
    ],
    [{ tool: eraserTool, icon: Eraser }],
    RULE,
    ...BUILD_TOOLS,
  ],
  firstTool: rectangleTool,
  panels: [
    { id: 'paints', title: 'Paints', Content: PaintsPanel },
    {
      id: PICTURES_PANEL_ID,
      title: 'Pictures',
      Content: onDemand(async () => (await import('./pictures/PicturesPanel.tsx')).PicturesPanel),
    },
    SYMBOLS_PANEL,
    LOOK_PANEL,
  ],
  setUp: setUpForTiles,
  habits: { inspects: true },
  commands: [CANCEL_POLYGON, ...PAINT_COMMANDS, ...BUILD_COMMANDS],
};
