import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { edit } from './draft.ts';
import { createGame } from './edits/levels.ts';
import { addTilex, deleteTilexes, setTilexRegion } from './edits/tilexes.ts';
import { countPatternUsers, patternUsers } from './pattern-users.ts';
import { createRandom } from './random.ts';
import { allRecords } from './table.ts';

test('every version of a game knows its own Pattern users, whichever was asked last', () => {
  const random = createRandom('users');
  const region = () => boxRegion({ row: 0, col: 0, height: random.integer(1, 9), width: 2 });
  const versions = [edit(createGame(), (draft) => addTilex(draft, 0, { region: region() }))];
  for (let step = 0; step < 200; step++) {
    const base = random.pick(versions.slice(-4));
    const tilex = random.pick(allRecords(base.tilexes));
    const share = (draft) => {
      draft.sharePattern(tilex.pattern);
      draft.tilexes.put({ ...tilex, id: addTilex(draft, 0, {}).id });
    };
    const replace = (draft) => {
      addTilex(draft, 0, { region: region() });
      deleteTilexes(draft, [tilex.id]);
    };
    const reshape = (draft) => setTilexRegion(draft, tilex.id, region());
    versions.push(edit(base, random.pick([share, replace, reshape])));
  }
  for (const { tilexes, patterns } of versions) {
    for (const id of patterns.records.keys()) {
      const users = allRecords(tilexes).filter(({ pattern }) => pattern === id);
      expect(patternUsers(tilexes, [id])).toEqual(users.map((user) => user.id));
      expect(countPatternUsers(tilexes, id)).toBe(users.length);
    }
  }
});
