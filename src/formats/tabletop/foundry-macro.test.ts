import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { SAMPLES, textOf, write } from '../fixtures/files.ts';
import { AWKWARD, dungeon, twoRooms } from '../fixtures/games.ts';

async function filesOf(game) {
  const files = await write(game, 'foundry', { cell: 20 });
  const json = (ending: string) =>
    JSON.parse(textOf(Object.entries(files).find(([path]) => path.endsWith(ending))![1]));
  return { paths: Object.keys(files), json };
}

/** A stand-in for Foundry, which takes only migrated data, and keeps an id only when told to. */
function world(isGM = true) {
  const said: string[] = [];
  const documentClass = (collection: Map<string, object>) => ({
    fromImport: async (source) => ({ toObject: () => ({ ...source, _id: null, migrated: true }) }),
    async create({ _id: id, ...data }, { keepId = false } = {}) {
      if (!data.migrated || collection.has(id)) throw new Error('Refused');
      collection.set(keepId ? id : `new${collection.size}`, data);
    },
  });
  const game = { user: { isGM }, journal: new Map(), scenes: new Map() };
  const say = (text: string) => said.push(text);
  const globals = {
    game,
    ui: { notifications: { info: say, warn: say } },
    JournalEntry: documentClass(game.journal),
    Scene: documentClass(game.scenes),
  };
  const run = ({ command }) => runInNewContext(`(async () => {${command}\n})()`, globals);
  return { ...game, said, run };
}

test('the macro imports every level, and each pin opens the page of its room', async () => {
  const { paths, json } = await filesOf(dungeon({ levels: 3, rows: 16, cols: 20 }));
  const { run, scenes, journal } = world();
  await run(json('macro.json'));
  expect([scenes.size, journal.size]).toEqual([3, 3]);
  for (const scene of scenes.values()) {
    expect(paths).toContain(scene.background.src);
    expect(scene.notes.length).toBeGreaterThan(1);
    for (const { entryId, pageId, text } of scene.notes) {
      const { name, pages, ownership } = journal.get(entryId);
      expect([name, ownership]).toEqual([scene.name, { default: 0 }]);
      expect(pages.find(({ _id }) => _id === pageId).name).toContain(text);
      expect(entryId + pageId).toMatch(/^[A-Za-z\d]{32}$/);
    }
  }
});

test('the macro replaces nothing: a second run adds none, and a changed map is added', async () => {
  const macroOf = async (notes: string) =>
    (await filesOf(twoRooms(undefined, undefined, notes))).json('macro.json');
  const { run, scenes, said } = world();
  await run(await macroOf('Damp.'));
  await run(await macroOf('Damp.'));
  expect([scenes.size, said[1]]).toEqual([1, 'This map was imported before.']);
  await run(await macroOf('Dry.'));
  expect(scenes.size).toBe(2);
});

test('users’ text stays text in the macro, and a player cannot run it', async () => {
  const name = `"}]}; throw 1; // \` \${1} \\ \u{2028} ${AWKWARD.slice(0, 4)}`;
  const macro = (await filesOf({ ...twoRooms(), name })).json('macro.json');
  const [master, player] = [world(), world(false)];
  await Promise.all([master.run(macro), player.run(macro)]);
  expect([...master.scenes.values()].map((scene) => scene.name)).toEqual([name]);
  expect(player.scenes.size).toBe(0);
});

test('every document is stamped with the oldest version of its layout', async () => {
  const { json } = await filesOf(twoRooms());
  for (const name of ['scene.json', 'journal.json', 'macro.json']) {
    expect(json(name)).toMatchObject({ _stats: { coreVersion: '12.325' } });
  }
});

test.skipIf(!SAMPLES)('a scene has the fields of one that Foundry 12 exported', async () => {
  const fieldsOf = (value: unknown, path = ''): string[] => {
    if (Array.isArray(value)) return path === '.walls' ? fieldsOf(value[0], path) : [path];
    if (!value || typeof value !== 'object' || path === '.ownership') return [path];
    const inner = Object.entries(value).flatMap(([key, it]) => fieldsOf(it, `${path}.${key}`));
    return [path, ...inner].toSorted();
  };
  const real = JSON.parse(readFileSync(join(SAMPLES, 'foundry/v12-tavern-4.json'), 'utf8'));
  expect(fieldsOf((await filesOf(twoRooms())).json('scene.json'))).toEqual(fieldsOf(real));
});
