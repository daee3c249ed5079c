import { onDemand } from '../../on-demand.tsx';
import type { Panel } from '../../workspace.ts';

export const LOOK_PANEL: Panel = {
  id: 'look',
  title: 'Look',
  Content: onDemand(async () => (await import('./LookPanel.tsx')).LookPanel),
};
