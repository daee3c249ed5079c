import { expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { nativeText } from '../../formats/native/write.ts';

// After a change that is meant, `npm run examples` writes the file again.
test('the first screen’s temple is what its seed makes', async () => {
  const temple = createDungeon({ preset: 'temple', seed: 10 });
  await expect(nativeText(temple)).toMatchFileSnapshot('temple.gridwright');
});
