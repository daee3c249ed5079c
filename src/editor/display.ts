import { create } from 'zustand';

/** What the screen shows besides the game. None of it is saved with the game. */
interface Display {
  readonly grid: boolean;
  readonly minimap: boolean;
  /** Which neighbour in the list of Levels is shown faintly over this one. */
  readonly ghost: 'below' | 'above' | null;
  /** The side panel's tab. With none, the workspace's first shows. */
  readonly panel: string | null;
  /** Whether the side panel is open where the window is too narrow to keep it so. */
  readonly drawer: boolean;
}

export const useDisplay = create<Display>(() => ({
  grid: true,
  minimap: true,
  ghost: null,
  panel: null,
  drawer: false,
}));

export const INSPECTOR = 'inspector';

export function showPanel(panel: string | null): void {
  useDisplay.setState({ panel });
}
