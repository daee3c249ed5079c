import { expect, test, type Editor } from './support/editor.ts';
import { clippedThings, smallTargets } from './support/layout.ts';

const PHONE = { width: 390, height: 844 };
const LARGER = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];

/** Calls back with each toolbar showing, and with each of its panels. */
async function tour(editor: Editor, look: (place: string) => Promise<void>, inDrawer = false) {
  const firstPanels = { Paint: 'Paints', Dungeon: 'Generator', Farm: 'Plan' } as const;
  for (const workspace of ['Paint', 'Dungeon', 'Farm'] as const) {
    await editor.workspace(workspace);
    if (inDrawer) await editor.button('Side panel').click();
    await editor.panel(firstPanels[workspace]);
    const tabs = editor.page.getByRole('tablist', { name: 'Panels' }).getByRole('tab');
    for (const panel of await tabs.allTextContents()) {
      await editor.panel(panel);
      await look(`${workspace}, ${panel}`);
    }
    if (inDrawer) await editor.button('Side panel').click();
  }
}

test('nothing is clipped, from a large screen down to a tablet', async ({ editor, page }) => {
  await editor.startEmpty();
  await editor.drag([4, 4], [12, 16]);
  await tour(editor, async (place) => {
    for (const size of LARGER) {
      await page.setViewportSize(size);
      expect.soft(await page.evaluate(clippedThings), `${place} at ${size.width}`).toEqual([]);
    }
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('nothing is clipped, and every target is at least 40 pixels', async ({ editor, page }) => {
    async function look(place: string) {
      const faults = [await page.evaluate(clippedThings), await page.evaluate(smallTargets)];
      expect.soft(faults.flat(), place).toEqual([]);
    }
    await page.goto('./');
    await page.getByRole('button', { name: 'Draw a map' }).waitFor();
    await look('the first screen');
    await editor.startEmpty();
    await editor.drag([4, 4], [12, 16]);
    expect((await editor.map.boundingBox())!.height).toBeGreaterThan(0.6 * PHONE.height);
    await editor.button('More options').tap();

    for (const slot of await page
      .getByRole('toolbar', { name: 'Tools' })
      .getByRole('button')
      .all()) {
      await slot.tap();
      await look(`the rail’s ${await slot.getAttribute('aria-label')}`);
      const others = page.locator('.tool-flyout').getByRole('radio');
      for (const name of await others.allInnerTexts()) {
        await slot.tap();
        await others.getByText(name).tap();
        await look(name);
      }
    }
    await tour(editor, look, true);
    await editor.button('Export').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).waitFor();
    await look('Export');
  });

  test('a refusal is shown whole, beside the finger', async ({ editor, page }) => {
    await editor.startEmpty();
    await editor.tool('Door');
    const finger = await editor.pointOf([-4, 39]);
    await page.touchscreen.tap(finger.x, finger.y);
    const refusal = page.locator('.refusal p');
    await expect(refusal).toHaveText('That edge is outside the level.');
    await expect(refusal).toBeInViewport({ ratio: 0.99 });
    const { x, y, width, height } = (await refusal.boundingBox())!;
    expect(Math.abs(y + height / 2 - finger.y)).toBeLessThan(80);
    expect(Math.abs(x + width / 2 - finger.x)).toBeLessThan(width / 2);
    expect(await page.evaluate(clippedThings)).toEqual([]);
  });
});
