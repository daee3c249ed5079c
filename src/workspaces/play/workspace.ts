import {
  Brush,
  DoorOpen,
  Hand,
  MousePointer2,
  Radar,
  Skull,
  SquareDashed,
  UserRound,
} from 'lucide-react';
import { handTool } from '../../editor/tools/hand.ts';
import { RULE, type Workspace } from '../../ui/workspace.ts';
import { PLAY_COMMANDS } from './commands.ts';
import { PlayPanel } from './panels/PlayPanel.tsx';
import { PlayToolbar } from './panels/PlayToolbar.tsx';
import { dropChosenThing } from './session.ts';
import { MasterLayers } from './stage/MasterLayers.tsx';
import { fogBrushTool, fogRectangleTool, fogRoomTool } from './tools/fog.ts';
import { creatureTool, partyTool } from './tools/place.ts';
import { pingTool, playTool } from './tools/play.ts';
import './panels/play.css';

export const workspace: Workspace = {
  Toolbar: PlayToolbar,
  tools: [
    [{ tool: playTool, icon: MousePointer2 }],
    [{ tool: handTool, icon: Hand }],
    [{ tool: pingTool, icon: Radar }],
    RULE,
    [{ tool: fogRoomTool, icon: DoorOpen }],
    [{ tool: fogBrushTool, icon: Brush }],
    [{ tool: fogRectangleTool, icon: SquareDashed }],
    RULE,
    [{ tool: partyTool, icon: UserRound }],
    [{ tool: creatureTool, icon: Skull }],
  ],
  firstTool: playTool,
  panels: [{ id: 'play', title: 'Play', Content: PlayPanel }],
  Layers: MasterLayers,
  setUp: dropChosenThing,
  commands: PLAY_COMMANDS,
};
