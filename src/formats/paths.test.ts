import { expect, test } from 'vitest';
import { fileNamer, resolvePath, safeFileName } from './paths.ts';

test.for([
  ['../../etc/passwd', 'etc passwd'],
  ['C:\\maps\\a', 'C maps a'],
  ['  ..  ', 'map'],
  ['nul', '_nul'],
  ['a\u{202e}gnp.exe', 'a gnp.exe'],
  ['Château 地下室', 'Château 地下室'],
])('%j is safe as %j', ([text, name]) => expect(safeFileName(text)).toBe(name));

test('names differ even where case does not count', () => {
  expect(['a.png', 'A.PNG', 'a.png'].map(fileNamer())).toEqual(['a.png', 'A-2.PNG', 'a-3.png']);
});

test('a path is followed from the file that holds it', () => {
  expect(resolvePath('/maps/town/a.tmx', '..\\sets\\./b.tsx')).toBe('/maps/sets/b.tsx');
  expect(resolvePath('a.tmx', '../../b.tsx')).toBe('../../b.tsx');
});
