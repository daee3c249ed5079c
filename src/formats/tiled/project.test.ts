import { expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { putClass } from '../../model/edits/classes.ts';
import { exportFormat } from '../export-formats.ts';
import { open, textOf, write } from '../fixtures/files.ts';
import { lossesOf } from '../output/losses.ts';

const MAP = `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <objectgroup id="1" name="Things">
  <object id="1" type="Enemy" x="4" y="4"><point/></object>
 </objectgroup>
</map>
`;
const members = [
  { name: 'facing', type: 'string', propertyType: 'Way', value: 'north' },
  { name: 'glow', type: 'color', value: '#80ff0000' },
  { name: 'health', type: 'int', value: 3 },
];
const projectOf = (color) =>
  JSON.stringify({
    folders: ['.'],
    propertyTypes: [
      { id: 1, name: 'Way', type: 'enum', storageType: 'string', values: ['north', 'south'] },
      { id: 2, name: 'Enemy', type: 'class', color, useAs: ['object'], members },
      { id: 3, name: 'Weather', type: 'class', useAs: ['map'], members: [] },
    ],
  });
const FILES = { 'game/maps/yard.tmx': MAP, 'game/game.tiled-project': projectOf('#ff102030') };

test('a map takes the classes of the project that it lies in', async () => {
  const { game, skipped } = await open({ ...FILES, 'a/a.tiled-project': projectOf('#ffffffff') });
  expect(skipped).toEqual([]);
  expect(game.classes).toEqual([
    {
      name: 'Enemy',
      color: '#102030',
      properties: [
        { name: 'facing', type: 'string', typeName: 'Way', value: 'north' },
        { name: 'glow', type: 'color', value: '#ff000080' },
        { name: 'health', type: 'int', value: 3 },
      ],
    },
  ]);
});

test('a faithful copy leaves the project’s defaults to it, and writes those that were changed', async () => {
  const { game } = await open(FILES);
  const written = async (edited, faithful) =>
    textOf(Object.values(await write(edited, 'tmx', { faithful }))[0]);
  expect(await written(game, true)).toBe(MAP);
  expect(await written(game, false)).toContain('name="health"');

  const [enemy] = game.classes;
  const properties = enemy.properties.with(2, { ...enemy.properties[2], value: 9 });
  const copy = await written(
    edit(game, (draft) => putClass(draft, { ...enemy, properties })),
    true,
  );
  expect(copy.match(/<property .*>/g)).toEqual(['<property name="health" type="int" value="9"/>']);
});

test('a faithful copy lists a class as lost only once it differs from the project’s', async () => {
  const { game } = await open(FILES);
  const lost = (edited, faithful) =>
    lossesOf(edited, exportFormat('tmx'), { levels: [0], faithful });
  const recolored = edit(game, (draft) =>
    putClass(draft, { ...game.classes[0], color: '#ffffff' }),
  );
  const colors = [expect.stringContaining('Classes’ colours')];
  expect(lost(game, true)).toEqual([]);
  expect(lost(game, false)).toEqual(colors);
  expect(lost(recolored, true)).toEqual(colors);
});

test.for([
  ['{"propertyTypes": [{"name": "A"', 'cut short'],
  ['{"propertyTypes": [{"name": 3}]}', 'propertyTypes.0.name'],
])('a map opens beside a damaged project, which is named once: %s', async ([text, cause]) => {
  const { game, skipped } = await open({ 'a.tiled-project': text, 'yard.tmx': MAP });
  expect(game.classes).toEqual([]);
  expect(skipped).toEqual([expect.stringMatching(new RegExp(`a.tiled-project.*${cause}`))]);
});

test('a project by itself says what to open with it', async () => {
  await expect(open({ 'a.tiled-project': projectOf('#ff102030') })).rejects.toThrow(
    'It is a Tiled project, not a map',
  );
});
