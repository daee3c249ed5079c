import { expect, test } from 'vitest';
import { SYMBOL_GROUPS } from '../../draw/symbols/symbols.ts';
import { THEMES } from './themes.ts';

test('all furniture in the tables has a symbol', () => {
  const drawn = Object.values(SYMBOL_GROUPS).flatMap(Object.keys);
  const purposes = Object.values(THEMES).flatMap((theme) => [
    theme.entrance,
    ...Object.values(theme.purposes).flat(),
  ]);
  const used = purposes.flatMap((purpose) => Object.keys(purpose.furniture));
  expect(used.filter((symbol) => !drawn.includes(symbol))).toEqual([]);
});
