import { expect, test } from 'vitest';
import { nativeText } from '../../../formats/native/write.ts';
import { checkGame } from '../../../model/validate.ts';
import { EXAMPLE_NAMES } from './examples.ts';
import { drawInn } from './scripts/inn.ts';
import { drawOverland } from './scripts/overland.ts';
import { drawRoad } from './scripts/road.ts';
import { drawTomb } from './scripts/tomb.ts';

const SCRIPTS = { tomb: drawTomb, inn: drawInn, road: drawRoad, overland: drawOverland };

// After a change that is meant, `npm run examples` writes the files again. Look at them.
test.each(EXAMPLE_NAMES)('the tools draw the %s that is shipped', async (name) => {
  const game = SCRIPTS[name]();
  checkGame(game);
  await expect(nativeText(game)).toMatchFileSnapshot(`${name}.gridwright`);
});
