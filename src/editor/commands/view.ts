import { hasAnimations } from '../../model/animation.ts';
import { VIEW_NAMES, VIEWS } from '../../plan/audiences.ts';
import type { Editor } from '../editor.ts';
import { fitLevel, NATURAL_ZOOM, zoomBy } from '../viewport/camera.ts';
import type { Command } from './command.ts';

const ZOOM_STEP = 1.4;
const zooming = { group: 'View', section: 'zoom' } as const;
const showing = { group: 'View', section: 'show' } as const;

function toggle(id: 'grid' | 'minimap' | 'animations', title: string, keys?: string[]): Command {
  const checked = (editor: Editor) => editor.viewport.display.getState()[id];
  return {
    ...showing,
    id,
    title,
    keys,
    checked,
    run: (editor) => editor.viewport.display.setState({ [id]: !checked(editor) }),
  };
}

function ghost(which: 'below' | 'above'): Command {
  const checked = (editor: Editor) => editor.viewport.display.getState().ghost === which;
  return {
    ...showing,
    id: `ghost-${which}`,
    title: `Ghost of the level ${which}`,
    checked,
    run: (editor) => editor.viewport.display.setState({ ghost: checked(editor) ? null : which }),
  };
}

export const VIEW_COMMANDS: readonly Command[] = [
  {
    ...zooming,
    id: 'zoom-in',
    title: 'Zoom in',
    keys: ['=', 'Shift++', '+'],
    run: (editor) => zoomBy(editor, ZOOM_STEP),
  },
  {
    ...zooming,
    id: 'zoom-out',
    title: 'Zoom out',
    keys: ['-'],
    run: (editor) => zoomBy(editor, 1 / ZOOM_STEP),
  },
  { ...zooming, id: 'zoom-fit', title: 'Fit the level', keys: ['0'], context: true, run: fitLevel },
  {
    ...zooming,
    id: 'zoom-natural',
    title: 'Zoom to 100%',
    keys: ['1'],
    run: (editor) => zoomBy(editor, NATURAL_ZOOM / editor.viewport.camera.getState().zoom),
  },
  toggle('grid', 'Grid', ['G']),
  toggle('minimap', 'Minimap'),
  {
    ...toggle('animations', 'Tile animations'),
    available: (editor) => hasAnimations(editor.document.getState().committed),
  },
  ghost('below'),
  ghost('above'),
  ...VIEWS.map((view): Command => ({
    id: `view-${view}`,
    title: `${VIEW_NAMES[view]} view`,
    group: 'View',
    section: 'audience',
    checked: (editor) => editor.viewport.getState().audience === view,
    run: (editor) => editor.viewport.showTo(view),
  })),
];
