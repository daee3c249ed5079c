import { Castle, PencilRuler, Sprout, Swords, type LucideIcon } from 'lucide-react';
import type { Command } from '../editor/commands/command.ts';
import type { WorkspaceHost } from '../editor/shell.ts';
import { getLevel } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import type { Workspace } from '../ui/workspace.ts';
import { KEY_PANEL } from './dungeon/panel-ids.ts';
import { EXAMPLE_COMMANDS } from './paint/examples/commands.ts';
import { loadExample } from './paint/examples/examples.ts';
import { PICTURES_PANEL_ID } from './paint/panel-ids.ts';

export interface WorkspaceEntry {
  readonly id: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly load: () => Promise<{ readonly workspace: Workspace }>;
  /** Its commands that are in the menus whichever workspace is showing. */
  readonly commands?: readonly Command[];
  /** Its card on a first visit. `scripts/cards.ts` draws its game, which opens with one click. */
  readonly card?: {
    readonly title: string;
    readonly text: string;
    /** With this, the card opens a new game, and a button of this name opens the pictured game. */
    readonly example?: string;
    /** Makes that new game, if it is not an empty map. */
    readonly create?: () => Promise<Game>;
    readonly load: () => Promise<{
      readonly starterGame: () => Game | Promise<Game>;
    }>;
  };
}

export const WORKSPACES: readonly WorkspaceEntry[] = [
  {
    id: 'paint',
    title: 'Paint',
    icon: PencilRuler,
    commands: EXAMPLE_COMMANDS,
    load: () => import('./paint/workspace.ts'),
    card: {
      title: 'Draw a map',
      text: 'Start on an empty sheet. Paint the floor, and the walls follow by themselves.',
      example: 'Open this inn',
      load: () => Promise.resolve({ starterGame: () => loadExample('inn') }),
    },
  },
  {
    id: 'dungeon',
    title: 'Dungeon',
    icon: Castle,
    load: () => import('./dungeon/workspace.ts'),
    card: {
      title: 'Generate a dungeon',
      text: 'A new one on every click, stocked for tonight, and all of it editable by hand.',
      example: 'Open this temple',
      create: async () => (await import('./dungeon/new-dungeon.ts')).newDungeon(),
      load: () => import('./dungeon/starter.ts'),
    },
  },
  {
    id: 'farm',
    title: 'Farm',
    icon: Sprout,
    load: () => import('./farm/workspace.ts'),
    card: {
      title: 'Plan a farm',
      text: 'Say which Stardew Valley sprinklers you own, and see where they should go.',
      load: () => import('./farm/starter.ts'),
    },
  },
  { id: 'play', title: 'Play', icon: Swords, load: () => import('./play/workspace.ts') },
];

/** These open at their room key, where their notes are. */
const KEYED_DUNGEONS = ['watabou', 'donjon', 'donjon-tsv'];

export const WORKSPACE_HOST: WorkspaceHost = {
  startFor(game, formats) {
    if (formats.length > 0 && formats.every((format) => KEYED_DUNGEONS.includes(format))) {
      return { workspace: 'dungeon', panel: KEY_PANEL };
    }
    const level = getLevel(game, game.levelOrder[0]!);
    if (formats.includes('uvtt')) return { workspace: 'paint', panel: PICTURES_PANEL_ID };
    if (game.play) return { workspace: 'play' };
    if (level.farm) return { workspace: 'farm' };
    return { workspace: level.generator ? 'dungeon' : 'paint' };
  },
  receivePictures: async (editor, files) =>
    (await import('./paint/pictures/files.ts')).addPictureFiles(editor, files),
};
