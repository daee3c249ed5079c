import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { change } from '../../editor/changes.ts';
import { isAvailable } from '../../editor/commands/command.ts';
import { COMMANDS } from '../../editor/commands/table.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { cropWarning } from '../../editor/level-shape.ts';
import { openGame } from '../../editor/open-game.ts';
import { selectTool } from '../../editor/selection/tools.ts';
import { deleteThing } from '../../editor/structure.ts';
import { DEFAULT_GRIDS, SQUARE } from '../../grid/grid.ts';
import { addLevel } from '../../model/edits/levels.ts';
import { keyOfEdge } from '../../model/edits/marks.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { getLevel, roomsOf, tilexesOf, tilexRegion } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { pictureSchema } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { doorTool } from './build/doors.ts';
import { wallTool } from './build/walls.ts';
import { buildSettings } from './build/settings.ts';
import { stubClipboard } from './fixtures/clipboard.ts';
import { drag, editor, game, start } from './fixtures/drawing.ts';
import { removePicture } from './pictures/files.ts';
import { paintSettings } from './settings.ts';
import { eraserTool } from './tools/eraser.ts';
import { rectangleTool } from './tools/shapes.ts';
import { workspace } from './workspace.ts';
import * as v from 'valibot';

stubClipboard();

const question = () => editor.dialogs.getState().question;
const rooms = () => roomsOf(game(), currentLevel(editor));

async function answer(agreed) {
  question()?.answer(agreed);
  await Promise.resolve();
}

/** All that a Room is on the map, without the numbers and links that tie it to others. */
function workOf(id) {
  const room = game().rooms.records[id];
  if (!room) return null;
  const { marks } = getLevel(game(), room.level);
  const work = [
    [room.level, room.kind, room.wallStyle],
    tilexesOf(game(), room).map((tilex) => ({ ...tilex, pattern: tilexRegion(game(), tilex) })),
    marks.filter((mark) => mark.room === id).toSorted((a, b) => keyOfEdge(a) - keyOfEdge(b)),
  ];
  return JSON.stringify(work, (key, value) => (key === 'link' ? null : value));
}

describe.each(['square', 'hex'])('on a %s grid', (grid) => {
  const tools = workspace.tools.flat().map(({ tool }) => tool);
  const commands = [...COMMANDS, ...workspace.commands].filter(
    ({ id, group }) => ['Edit', 'Level', 'Tools'].includes(group) && !['undo', 'redo'].includes(id),
  );

  test.each([1, 2, 3])(
    'no tool or command changes locked or hidden work unasked (seed %i)',
    async (seed) => {
      const random = createRandom(`${grid} ${seed}`);
      start(DEFAULT_GRIDS[grid]);
      openGame(editor, createDungeon({ seed, rows: 20, cols: 20, levels: 2, grid }));
      const guarded = rooms()
        .filter((_, index) => index % 2 === 0)
        .map(({ id }) => id);
      change(editor, 'Guard', (draft) =>
        guarded.forEach((id, index) =>
          updateRoom(draft, id, { locked: index % 3 > 0, hidden: index % 3 < 2 }),
        ),
      );
      const before = guarded.map(workOf);
      const faults = vi.spyOn(console, 'error');
      const anywhere = () => [random.fraction() * 20, random.fraction() * 20];

      for (const next of [
        ...random.shuffled([...tools, ...commands]),
        ...random.shuffled([...tools, ...tools, ...commands]),
      ]) {
        editor.viewport.update({ levelId: 0 });
        paintSettings(editor).setState({
          paintMode: random.pick(['room', 'hallway', 'paint']),
          size: random.integer(1, 4),
        });
        buildSettings(editor).setState({ wall: random.pick(['wall', 'opening', 'remove']) });
        if (random.chance(0.4)) editor.viewport.update({ selection: null });
        else if (next.run) drag(selectTool, anywhere(), anywhere());
        if (next.begin) drag(next, anywhere(), anywhere());
        else if (isAvailable(editor, next)) {
          await (async () => next.run(editor))().catch((error) => {
            if (!(error instanceof Refusal)) throw error;
          });
        }
        await answer(false);
        expect(guarded.map(workOf), `after ${next.id}`).toEqual(before);
      }
      expect(editor.document.getState().history.past.length).toBeGreaterThan(10);
      expect(faults).not.toHaveBeenCalled();
    },
  );
});

describe('with a vault that has a secret door to a hall', () => {
  const DOOR = [4, 7.45];
  let vault, before;

  function protect(switches) {
    change(editor, 'Guard', (draft) => updateRoom(draft, vault, switches));
    before = game();
  }

  beforeEach(() => {
    start(SQUARE);
    paintSettings(editor).setState({ paintMode: 'room' });
    drag(rectangleTool, [2, 2], [6, 7]);
    drag(rectangleTool, [2, 8], [6, 12]);
    drag(doorTool, DOOR);
    vault = currentLevel(editor).marks[0].room;
    change(editor, 'Name', (draft) => updateRoom(draft, vault, { name: 'Vault' }));
  });

  test.each([{ hidden: true }, { hidden: true, locked: true }])(
    'the door survives Door, Wall and the eraser when %o',
    (switches) => {
      protect(switches);
      drag(doorTool, DOOR);
      expect(editor.notices.getState().reason).toMatch(/“Vault” is hidden/);
      buildSettings(editor).setState({ wall: 'remove' });
      drag(wallTool, [1.5, 7.5], [6.5, 7.5]);
      expect(game()).toBe(before);
      drag(eraserTool, [4, 8]);
      expect(game()).not.toBe(before);
      expect(currentLevel(editor).marks).toEqual(getLevel(before, 0).marks);
    },
  );

  test('an opening is not cut into its shared wall while it is locked', () => {
    protect({ locked: true });
    buildSettings(editor).setState({ wall: 'opening' });
    drag(wallTool, [2, 7.45]);
    expect(game()).toBe(before);
    expect(editor.notices.getState().reason).toMatch(/“Vault” is locked/);
  });

  test('the crop warning names it', () => {
    protect({ hidden: true });
    expect(cropWarning(editor, { row: 3, col: 0, height: 20, width: 20 })).toContain(
      '“Vault” (hidden)',
    );
  });

  test('deleting its picture or its level names it, and waits for a yes', async () => {
    const picture = { fileName: 'a.png', mediaType: 'image/png', data: '', width: 1, height: 1 };
    change(editor, 'Paint', (draft) => {
      draft.pictures = [v.parse(pictureSchema, picture)];
      addTilex(draft, vault, { row: 3, col: 3, picture: 'a.png' });
      addLevel(draft);
    });
    protect({ locked: true });
    deleteThing(editor, { type: 'level', id: 0 });
    expect(question().message).toBe('This changes “Vault” (locked).');
    await answer(false);
    removePicture(editor, 'a.png');
    expect(question().message).toMatch(/erased from the map.* This changes “Vault” \(locked\)\./);
    expect(game()).toBe(before);
    await answer(true);
    expect(game().pictures).toEqual([]);
  });
});
