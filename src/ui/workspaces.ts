import { Castle, PencilRuler, Sprout, type LucideIcon } from 'lucide-react';
import type { WorkspaceId } from '../editor/store.ts';
import type { Game } from '../model/records.ts';
import type { CloseUp } from './stage/paint-preview.ts';
import type { Workspace } from './workspace.ts';

export interface WorkspaceEntry {
  readonly id: WorkspaceId;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly load: () => Promise<{ readonly workspace: Workspace }>;
  /** Its card on a first visit. The game is shown on the card, and opens with one click. */
  readonly card: {
    readonly title: string;
    readonly text: string;
    readonly load: () => Promise<{
      readonly starterGame: () => Game | Promise<Game>;
      readonly closeUp?: CloseUp;
    }>;
  };
}

export const WORKSPACES: readonly WorkspaceEntry[] = [
  {
    id: 'paint',
    title: 'Paint',
    icon: PencilRuler,
    load: () => import('./paint/workspace.ts'),
    card: {
      title: 'Draw a map',
      text: 'Rooms with walls that follow by themselves, colours, and your own tile sheets.',
      load: () =>
        import('../editor/examples/inn.ts').then(({ innGame }) => ({ starterGame: innGame })),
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
      load: () => import('../editor/dungeon/starter.ts'),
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
      load: () => import('../editor/farm/starter.ts'),
    },
  },
];
