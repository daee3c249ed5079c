import { VIEW_NAMES, VIEWS } from '../../plan/views.ts';
import { fitLevel, NATURAL_ZOOM, useCamera, zoomBy } from '../camera.ts';
import { useDisplay } from '../display.ts';
import { updateEditor, useEditor } from '../store.ts';
import type { Command } from './command.ts';

const ZOOM_STEP = 1.4;
const zooming = { group: 'View', section: 'zoom' } as const;
const showing = { group: 'View', section: 'show' } as const;

function toggle(id: 'grid' | 'minimap', title: string, keys?: string[]): Command {
  const checked = () => useDisplay.getState()[id];
  return {
    ...showing,
    id,
    title,
    keys,
    checked,
    run: () => useDisplay.setState({ [id]: !checked() }),
  };
}

function ghost(which: 'below' | 'above'): Command {
  const checked = () => useDisplay.getState().ghost === which;
  return {
    ...showing,
    id: `ghost-${which}`,
    title: `Ghost of the level ${which}`,
    checked,
    run: () => useDisplay.setState({ ghost: checked() ? null : which }),
  };
}

export const VIEW_COMMANDS: readonly Command[] = [
  {
    ...zooming,
    id: 'zoom-in',
    title: 'Zoom in',
    keys: ['=', 'Shift++', '+'],
    run: () => zoomBy(ZOOM_STEP),
  },
  { ...zooming, id: 'zoom-out', title: 'Zoom out', keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP) },
  { ...zooming, id: 'zoom-fit', title: 'Fit the level', keys: ['0'], context: true, run: fitLevel },
  {
    ...zooming,
    id: 'zoom-natural',
    title: 'Zoom to 100%',
    keys: ['1'],
    run: () => zoomBy(NATURAL_ZOOM / useCamera.getState().zoom),
  },
  toggle('grid', 'Grid', ['G']),
  toggle('minimap', 'Minimap'),
  ghost('below'),
  ghost('above'),
  ...VIEWS.map((view): Command => ({
    id: `view-${view}`,
    title: `${VIEW_NAMES[view]} view`,
    group: 'View',
    section: 'audience',
    checked: () => useEditor.getState().view === view,
    run: () => updateEditor({ view }),
  })),
];
