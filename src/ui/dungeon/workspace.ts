import { DUNGEON_COMMANDS } from '../../editor/dungeon/commands.ts';
import { CHECK_PANEL, GENERATOR_PANEL, KEY_PANEL } from '../../editor/dungeon/store.ts';
import { inspectTool } from '../../editor/inspect-tool.ts';
import { POINTING_TOOLS } from '../pointing-tools.ts';
import type { Workspace } from '../workspace.ts';
import { CheckPanel } from './CheckPanel.tsx';
import { DungeonToolbar } from './DungeonToolbar.tsx';
import { GeneratorPanel } from './GeneratorPanel.tsx';
import { RoomKeyPanel } from './RoomKeyPanel.tsx';
import './dungeon.css';

export const workspace: Workspace = {
  Toolbar: DungeonToolbar,
  tools: [POINTING_TOOLS],
  firstTool: inspectTool,
  panels: [
    { id: GENERATOR_PANEL, title: 'Generator', Content: GeneratorPanel },
    { id: KEY_PANEL, title: 'Room key', Content: RoomKeyPanel },
    { id: CHECK_PANEL, title: 'Check', Content: CheckPanel },
  ],
  commands: DUNGEON_COMMANDS,
};
