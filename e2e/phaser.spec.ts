// Loads a dungeon's Tiled export into the real Phaser, and walks a body into things.
import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { open, textOf, write } from '../src/formats/fixtures/files.ts';
import { twoRooms } from '../src/formats/fixtures/games.ts';
import { edit } from '../src/model/draft.ts';
import { changeLookSettings } from '../src/model/edits/looks.ts';
import { adoptSkin } from '../src/model/edits/skins.ts';
import { createDoor } from '../src/model/marks.ts';

const PHASER = new URL('phaser-arcade-physics.min.js', import.meta.resolve('phaser'));

interface Walk {
  readonly row: number;
  readonly against: 'Rock' | 'Walls' | 'Collision';
}

/** The column that a body has reached after walking east from column 2 for three seconds. */
async function columnsReached(page: Page, drawn, walks: readonly Walk[]): Promise<number[]> {
  const files = await write(drawn, 'tmj');
  const map = JSON.parse(textOf(files['map.tmj']));
  const sheet = `data:image/png;base64,${Buffer.from(files[map.tilesets[0].image]).toString('base64')}`;
  await page.goto('about:blank');
  await page.evaluate(readFileSync(PHASER, 'utf8'));
  return page.evaluate(
    async (given) => {
      const { Phaser } = globalThis;
      const { promise, resolve } = Promise.withResolvers();
      const game = new Phaser.Game({
        type: Phaser.CANVAS,
        audio: { noAudio: true },
        physics: { default: 'arcade' },
        scene: {
          preload() {
            this.load.tilemapTiledJSON('map', given.map);
            this.load.image('sheet', given.sheet);
          },
          create() {
            resolve(this);
          },
        },
      });
      const { add, make, physics } = await promise;
      game.loop.stop();
      const level = make.tilemap({ key: 'map' });
      const cell = level.tileWidth;
      const tiles = level.addTilesetImage(level.tilesets[0].name, 'sheet');
      const solidOf = (name) =>
        name === 'Collision'
          ? physics.add.staticGroup(level.createFromObjects(name, {}))
          : level.createLayer(name, tiles).setCollisionByProperty({ collides: true });
      const bodies = given.walks.map(({ row, against }) => {
        const walker = physics.add.existing(
          add.rectangle(2.5 * cell, (row + 0.5) * cell, cell / 2, cell / 2),
        );
        physics.add.collider(walker, solidOf(against));
        return walker.body.setVelocityX(3 * cell);
      });
      for (let frame = 0; frame < 180; frame++) physics.world.singleStep();
      return bodies.map((body) => Math.floor(body.center.x / cell));
    },
    { map, sheet, walks },
  );
}

test('in Phaser, rock, walls and doors stop a body, and an archway does not', async ({ page }) => {
  // The rooms cover columns 1 to 4 and 5 to 8, and the door between them is in row 2.
  const walks: Walk[] = [
    { row: 1, against: 'Rock' },
    { row: 1, against: 'Collision' },
    { row: 2, against: 'Collision' },
  ];
  expect(await columnsReached(page, twoRooms(createDoor()), walks)).toEqual([8, 4, 4]);
  expect(await columnsReached(page, twoRooms(createDoor('archway')), walks)).toEqual([8, 4, 8]);
});

test('in Phaser, a skin’s thick walls, thin walls and doors stop a body', async ({ page }) => {
  const file = readFileSync(new URL('../src/formats/skins/undercroft.gridwright', import.meta.url));
  const { game: skin } = await open({ 'skin.gridwright': file });
  const skinned = (kind) =>
    edit(twoRooms(createDoor(kind)), (draft) => {
      adoptSkin(draft, skin.pictures);
      changeLookSettings(draft, 0, { skinned: true });
    });
  const walks: Walk[] = [
    { row: 1, against: 'Rock' },
    { row: 1, against: 'Walls' },
    { row: 1, against: 'Collision' },
    { row: 2, against: 'Collision' },
  ];
  expect(await columnsReached(page, skinned('door'), walks)).toEqual([8, 8, 4, 4]);
  expect(await columnsReached(page, skinned('archway'), walks)).toEqual([8, 8, 4, 8]);
});
