import { expect, test } from 'vitest';
import { SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { putClass } from '../../model/edits/classes.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { stubClipboard } from '../../workspaces/paint/fixtures/clipboard.ts';
import { drag, editor, game, start, tilexes } from '../../workspaces/paint/fixtures/drawing.ts';
import { markerTool } from '../../workspaces/paint/build/markers.ts';
import { change, undo } from '../changes.ts';
import { copy, pasteByAsking } from './clipboard.ts';

const objectClass = (name, color) => ({ name, color, properties: [] });

test('a paste brings its objects’ classes, unless the game has its own of those names', async () => {
  stubClipboard();
  start(SQUARE);
  drag(markerTool, [2, 2]);
  change(editor, 'Class', (draft) => {
    const [{ id, item }] = tilexes();
    updateTilex(draft, id, { item: { ...item, className: 'spawn' } });
    for (const name of ['spawn', 'unused']) putClass(draft, objectClass(name, '#ff0000'));
  });
  editor.viewport.update({ selection: boxRegion({ row: 0, col: 0, height: 5, width: 5 }) });
  await copy(editor);

  start(SQUARE);
  await pasteByAsking(editor, 'in-place');
  expect(game().classes).toEqual([objectClass('spawn', '#ff0000')]);
  undo(editor);
  expect(game().classes).toEqual([]);

  change(editor, 'Class', (draft) => putClass(draft, objectClass('spawn', '#0000ff')));
  await pasteByAsking(editor, 'in-place');
  expect(game().classes).toEqual([objectClass('spawn', '#0000ff')]);
});
