import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

// Each of these is misread by one encoding detector or another.
const TEXTS = ['#.\n', '####\n#..#\n'.repeat(9), '0,1,é\n', `${'0,'.repeat(150_000)}é`];

test('text with few letters reads the same in every encoding, without a byte-order mark', () => {
  for (const text of TEXTS) {
    const utf16 = () => Buffer.from(text, 'utf16le');
    const files = [Buffer.from(text), Buffer.from(text, 'latin1'), utf16(), utf16().swap16()];
    expect(files.map((bytes) => decodeText(bytes) === text)).toEqual([true, true, true, true]);
  }
});
