import {
  Armchair,
  BrickWall,
  ChevronsUpDown,
  DoorOpen,
  Fence,
  MapPin,
  Ruler,
  StickyNote,
  Trees,
  Type,
} from 'lucide-react';
import { doorTool } from './doors.ts';
import { wallTool } from './walls.ts';
import { labelTool, markerTool } from './items.ts';
import { rulerTool } from './ruler.ts';
import { scatterTool } from './scatter.ts';
import { stairsTool } from './stairs.ts';
import { symbolTool } from './symbols.ts';
import type { Panel, ToolGroup } from '../../../ui/workspace.ts';
import { DoorOptions, MarkerOptions, RulerOptions, WallOptions } from './BuildOptions.tsx';
import { noteTool } from '../materials/note-tool.ts';
import { NoteOptions } from '../materials/NoteOptions.tsx';
import { runTool } from '../materials/run-tool.ts';
import { RunOptions } from '../materials/RunOptions.tsx';
import { LabelOptions } from './LabelOptions.tsx';
import { ScatterOptions, StairsOptions, SymbolOptions } from './SymbolOptions.tsx';
import { SymbolsPanel } from './SymbolsPanel.tsx';

export const SYMBOLS_PANEL: Panel = { id: 'symbols', title: 'Symbols', Content: SymbolsPanel };

export const BUILD_TOOLS: readonly ToolGroup[] = [
  [
    { tool: wallTool, icon: BrickWall, Options: WallOptions },
    { tool: runTool, icon: Fence, Options: RunOptions },
  ],
  [
    { tool: doorTool, icon: DoorOpen, Options: DoorOptions },
    { tool: stairsTool, icon: ChevronsUpDown, Options: StairsOptions },
  ],
  [
    { tool: symbolTool, icon: Armchair, Options: SymbolOptions, panel: SYMBOLS_PANEL.id },
    { tool: scatterTool, icon: Trees, Options: ScatterOptions, panel: SYMBOLS_PANEL.id },
  ],
  [
    { tool: labelTool, icon: Type, Options: LabelOptions },
    { tool: noteTool, icon: StickyNote, Options: NoteOptions },
    { tool: markerTool, icon: MapPin, Options: MarkerOptions },
  ],
  [{ tool: rulerTool, icon: Ruler, Options: RulerOptions }],
];
