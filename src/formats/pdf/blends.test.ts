import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { showcase } from '../../draw/fixtures/showcase.ts';
import { exportOf, isInstalled, pixelsOf } from '../fixtures/files.ts';

/** The shares of the first page that are moonlit blue, and the pale colour of lettering. */
async function sharesOf(night: boolean) {
  const [{ bytes }] = (await exportOf(showcase('painted', { night, title: true }), 'pdf')).files;
  const page = spawnSync('pdftoppm', ['-png', '-r', '40', '-singlefile', '-'], { input: bytes });
  expect(String(page.stderr)).toBe('');
  const { width, height, at } = await pixelsOf(page.stdout);
  const pixels = Array.from({ length: width * height }, (_, index) =>
    at(index % width, Math.floor(index / width)),
  );
  const share = (is: (color: number[]) => boolean) => pixels.filter(is).length / pixels.length;
  return {
    moonlit: share(([red, , blue]) => blue > red + 8 && red > 50),
    firelit: share(([red, , blue]) => red > 150 && red > 1.8 * blue),
    lettered: share(([red, green, blue]) => red > 235 && green > 225 && blue < 220),
  };
}

test.skipIf(!isInstalled('pdftoppm'))(
  'night darkens a PDF, except round its fires and under its words',
  async () => {
    const [day, night] = [await sharesOf(false), await sharesOf(true)];
    expect(day.moonlit).toBeLessThan(0.005);
    expect(night.moonlit).toBeGreaterThan(0.03);
    expect(night.firelit).toBeGreaterThan(0.015);
    expect(night.lettered).toBeGreaterThan(0.002);
  },
);
