// Loads a dungeon's Tiled export into the real Phaser, and walks a body into things.
import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { textOf, write } from '../src/formats/fixtures/files.ts';
import { twoRooms } from '../src/formats/fixtures/games.ts';
import { createDoor } from '../src/model/marks.ts';

const PHASER = new URL('phaser-arcade-physics.min.js', import.meta.resolve('phaser'));

interface Walk {
  readonly row: number;
  readonly against: 'Rock' | 'Collision';
}

/** The column that a body has reached after walking east from column 2 for three seconds. */
async function columnsReached(page: Page, door, walks: readonly Walk[]): Promise<number[]> {
  const files = await write(twoRooms(door), 'tmj');
  const map = JSON.parse(textOf(files['map.tmj']));
  const sheet = `data:image/png;base64,${Buffer.from(files['map-colours.png']).toString('base64')}`;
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
            this.load.image('Colours', given.sheet);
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
      const solids = {
        Rock: level
          .createLayer('Rock', level.addTilesetImage('Colours'))
          .setCollisionByProperty({ collides: true }),
        Collision: physics.add.staticGroup(level.createFromObjects('Collision', {})),
      };
      const bodies = given.walks.map(({ row, against }) => {
        const walker = physics.add.existing(
          add.rectangle(2.5 * cell, (row + 0.5) * cell, cell / 2, cell / 2),
        );
        physics.add.collider(walker, solids[against]);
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
  expect(await columnsReached(page, createDoor(), walks)).toEqual([8, 4, 4]);
  expect(await columnsReached(page, createDoor('archway'), walks)).toEqual([8, 4, 8]);
});
