import { expect, test } from 'vitest';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { fragmentOfRoom } from '../../model/edits/fragments/take.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { getRoom } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { clipboardText, isClipboardText, readClipboardText } from './text.ts';

const floor = boxRegion({ row: 7, col: 10, height: 2, width: 3 });
const game = edit(createGame(), (draft) => addRoom(draft, 0, { name: '<b>Hall</b>', floor }));
const text = clipboardText(fragmentOfRoom(game, getRoom(game, 1)), game);

test('copied cells come back, with where they were', () => {
  const { fragment, origin } = readClipboardText(text);
  expect(fragment.parts.map(({ room }) => room.name)).toEqual(['<b>Hall</b>']);
  expect({ ...fragment.cells, row: fragment.cells.row + origin.row, col: origin.col }).toEqual(
    floor,
  );
});

test('copied cells are recognised after a trip through a text editor, and other JSON is not', () => {
  expect(isClipboardText(`\r\n${JSON.stringify(JSON.parse(text), null, 2)}`)).toBe(true);
  expect(isClipboardText('{"format":"gridwright"}')).toBe(false);
});

test.each([
  [text.slice(0, 200), 'cut short'],
  [text.replace(/"version":\d+/, '"version":99'), 'newer Gridwright'],
  [text.replace('[0,3]', '[3,0]'), 'Row 0 of Pattern 0 is not valid'],
  [text.replace('"name":"<b>', '"nme":"<b>'), 'not a field'],
  [text.replaceAll('[0,3]', '[]'), 'no cells'],
])('damaged cells are refused with the cause (%#)', (damaged, cause) => {
  expect(() => readClipboardText(damaged)).toThrow(Refusal);
  expect(() => readClipboardText(damaged)).toThrow(new RegExp(`^The clipboard.*${cause}`));
});
