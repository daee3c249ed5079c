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
import { onDemand } from '../../../ui/on-demand.tsx';
import type { Panel, ToolGroup } from '../../../ui/workspace.ts';
import { NoteOptions } from '../materials/NoteOptions.tsx';
import { noteTool } from '../materials/note-tool.ts';
import { runTool } from '../materials/run-tool.ts';
import { LabelOptions } from './LabelOptions.tsx';
import { doorTool } from './doors.ts';
import { labelTool } from './items.ts';
import { markerTool } from './markers.ts';
import { rulerTool } from './ruler.ts';
import { scatterTool } from './scatter.ts';
import { stairsTool } from './stairs.ts';
import { symbolTool } from './symbols.ts';
import { wallTool } from './walls.ts';

const SymbolsPanel = onDemand(async () => (await import('./SymbolsPanel.tsx')).SymbolsPanel);
const RunOptions = onDemand(async () => (await import('../materials/RunOptions.tsx')).RunOptions);
const ScatterOptions = onDemand(async () => (await import('./SymbolOptions.tsx')).ScatterOptions);
const StairsOptions = onDemand(async () => (await import('./SymbolOptions.tsx')).StairsOptions);
const SymbolOptions = onDemand(async () => (await import('./SymbolOptions.tsx')).SymbolOptions);
const DoorOptions = onDemand(async () => (await import('./BuildOptions.tsx')).DoorOptions);
const MarkerOptions = onDemand(async () => (await import('./MarkerOptions.tsx')).MarkerOptions);
const RulerOptions = onDemand(async () => (await import('./BuildOptions.tsx')).RulerOptions);
const WallOptions = onDemand(async () => (await import('./BuildOptions.tsx')).WallOptions);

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
