import { inspectTool } from '../../editor/tools/point.ts';
import { LOOK_PANEL } from '../../ui/panels/look/panel.ts';
import { POINTING_TOOLS, SELECTING_TOOLS } from '../../ui/pointing-tools.ts';
import type { Workspace } from '../../ui/workspace.ts';
import { DUNGEON_COMMANDS } from './commands.ts';
import { CHECK_PANEL, GENERATOR_PANEL, KEY_PANEL } from './panel-ids.ts';
import { CheckPanel } from './panels/CheckPanel.tsx';
import { DungeonToolbar } from './panels/DungeonToolbar.tsx';
import { GeneratorPanel } from './panels/GeneratorPanel.tsx';
import { RoomKeyPanel } from './panels/RoomKeyPanel.tsx';
import './panels/dungeon.css';

export const workspace: Workspace = {
  Toolbar: DungeonToolbar,
  tools: [...POINTING_TOOLS, SELECTING_TOOLS],
  firstTool: inspectTool,
  panels: [
    { id: GENERATOR_PANEL, title: 'Generator', Content: GeneratorPanel },
    { id: KEY_PANEL, title: 'Room key', Content: RoomKeyPanel },
    LOOK_PANEL,
    { id: CHECK_PANEL, title: 'Check', Content: CheckPanel },
  ],
  commands: DUNGEON_COMMANDS,
};
