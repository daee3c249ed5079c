import { describe, expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom, deleteRooms, updateRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { boxRegion } from '../../grid/region.ts';
import { floorRegion, tilexesOf } from '../../model/lookup.ts';
import { allRecords } from '../../model/table.ts';
import { checkGame } from '../../model/validate.ts';
import { viewOf } from '../../plan/views.ts';
import { checkLevel } from '../check.ts';
import { createDungeon, generateDungeon } from '../generate.ts';
import { originOf } from '../recipe.ts';
import { roomKeyOf } from '../room-key.ts';
import { THEME_NAMES } from '../settings.ts';
import { roomsByPart } from './references.ts';
import { findStops, wayTo } from './stage.ts';
import { tellStory } from './tell.ts';

const told = (game, theme = 'crypt', seed = 'a') =>
  tellStory(game, 0, { theme, furniture: true, seed });
const keyText = (game) => JSON.stringify(game.levelOrder.map((id) => roomKeyOf(game, id)));
const walls = (game) => [
  allRecords(game.rooms).map((room) => floorRegion(game, room)),
  allRecords(game.levels).map(({ marks }) => marks),
];

describe.each(['square', 'hex'])('on a %s grid', (grid) => {
  test.each(THEME_NAMES)('a %s story names only what is there, and moves no wall', (preset) => {
    for (const seed of [1, 2, 3]) {
      const before = createDungeon({ seed, preset, grid, levels: seed === 3 ? 2 : 1 });
      const game = told(before, preset, String(seed));
      checkGame(game);
      expect(walls(game)).toEqual(walls(before));
      expect(keyText(game)).not.toMatch(/\{[a-z]+\}|\$[a-z]|not on the map/);

      const stops = findStops(game, game.levelOrder);
      const rooms = roomsByPart(game, 0);
      const stopOf = (part) => stops.find(({ space }) => space.kept === rooms.get(part));
      expect(new Set(rooms.values()).size).toBe(4);
      expect(stopOf('climax')).toMatchObject({ isOpen: true, depth: game.levelOrder.length - 1 });
      for (const part of ['prize', 'climax', 'secret']) {
        const lines = wayTo(stopOf(part)).flatMap(({ space }) => space.kept.key.plot.split('\n'));
        expect(
          lines.filter((line) => line.startsWith('Clue') && line.includes(`{${part}}`)),
        ).toHaveLength(1);
      }
      const keys = stops.filter(({ depth }) => depth === 0).map(({ space }) => space.kept.key);
      expect(keys.filter((key) => !(key.plot || key.creatures || key.traps))).toEqual([]);
      const repeats = (key) => keys.filter(({ purpose }) => purpose === key.purpose).length;
      expect(Math.max(...keys.map(repeats))).toBeLessThanOrEqual(2);
    }
  });
});

describe('once it is told', () => {
  const game = told(createDungeon({ seed: 'goblin', preset: 'crypt' }));
  const prize = roomsByPart(game, 0).get('prize');

  test('references follow a room that is renamed, and Check reports one that is deleted', () => {
    const renamed = edit(game, (draft) => updateRoom(draft, prize.id, { name: 'the Blue Vault' }));
    expect(roomKeyOf(renamed, 0).notes).toContain('the Blue Vault');
    const deleted = edit(game, (draft) => deleteRooms(draft, [prize.id]));
    expect(roomKeyOf(deleted, 0).notes).toContain('a room that is not on the map');
    expect(checkLevel(deleted, 0).map(({ kind }) => kind)).toContain('missing-part');
  });

  test('players see none of it', () => {
    expect(JSON.stringify(viewOf(game, 'battle'))).not.toMatch(/"(twist|parts)":"/);
  });

  test('a new dungeon takes the plot away with its rooms', () => {
    const { game: next } = generateDungeon(game, 0, originOf(game.levels.records[0]));
    expect(next.levels.records[0].plot).toBeNull();
    expect(next.name).not.toBe(game.name);
  });
});

test('a drawn map keeps its name, its furniture and its locked rooms, however small it is', () => {
  const floor = (col) => boxRegion({ row: 2, col, height: 5, width: 5 });
  const drawn = edit(createGame('My tower'), (draft) => {
    const { id } = addRoom(draft, 0, { name: 'Hall', floor: floor(2) });
    addTilex(draft, id, {
      row: 3,
      col: 3,
      item: { type: 'symbol', symbol: 'boat', secret: false },
    });
    addRoom(draft, 0, { name: 'Vault', floor: floor(10), locked: true });
  });
  const game = told(drawn);
  const [, hall, vault] = game.rooms.records;
  expect([game.name, vault]).toEqual(['My tower', drawn.rooms.records[2]]);
  expect(tilexesOf(game, hall).filter(({ item }) => item && !item.secret)).toMatchObject([
    { item: { symbol: 'boat' } },
  ]);
  expect(keyText(game)).not.toContain('not on the map');
  expect(() => told(createGame())).toThrow('no unlocked room');
});
