import { expect, test, type Editor, type Place } from './support/editor.ts';

test.beforeEach(({ editor }) => editor.startEmpty());

const choose = (editor: Editor, name: string) =>
  editor.page.getByRole('radio', { name, exact: true }).click();

/** The places on a circle, which is given by a cell at its centre. */
function onCircle([row, col]: Place, radius: number, degrees: readonly number[]): Place[] {
  return degrees
    .map((angle) => (angle * Math.PI) / 180)
    .map((angle) => [row + radius * Math.sin(angle), col + radius * Math.cos(angle)]);
}

/** Whether there is solid ink within two pixels of each place. Hatching is too fine to count. */
async function inkAt(editor: Editor, places: readonly Place[]): Promise<boolean[]> {
  await editor.settled();
  const points = await Promise.all(places.map((place) => editor.pointOf(place)));
  return editor.canvas(0).evaluate((canvas: HTMLCanvasElement, all) => {
    const box = canvas.getBoundingClientRect();
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
    context.drawImage(canvas, 0, 0);
    return all.map(({ x, y }) => {
      const { data } = context.getImageData(x - box.x - 1, y - box.y - 1, 4, 4);
      return data.filter((red, at) => at % 4 === 0 && red < 70).length >= 2;
    });
  }, points);
}

const expectWalls = (editor: Editor, places: readonly Place[], present = true) =>
  expect.poll(() => inkAt(editor, places)).toEqual(places.map(() => present));

test('a tower is a true circle, and can be moved, restyled, brushed and undone', async ({
  editor,
  page,
}) => {
  await editor.tool('Ellipse');
  await editor.drag([2, 2], [10, 10]);
  await expectWalls(editor, onCircle([6, 6], 4.5, [20, 45, 110, 200, 305]));
  await expectWalls(editor, onCircle([6, 6], 4.2, [20, 45, 110, 200, 305]), false);

  await editor.tool('Point');
  await editor.drag([8, 6], [10, 16]);
  const moved = onCircle([8, 16], 4.5, [20, 45, 200]);
  await expectWalls(editor, moved);
  const round = await editor.picture();

  await editor.panel('Inspector');
  await editor.field('Wall shape').selectOption('Square');
  await expectWalls(editor, [
    [11, 19.5],
    [11.5, 19],
  ]);
  await expectWalls(editor, [moved[1]], false);
  await editor.button('Undo').click();
  expect(await editor.picture()).toBe(round);

  await editor.tool('Brush');
  await editor.drag([8, 19], [8, 24]);
  await expectWalls(editor, [[7.5, 23]]);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await editor.picture()).toBe(round);
});

test('an octagon, a diagonal hallway, a slanted wall and a cave survive a reload', async ({
  editor,
  page,
}) => {
  await editor.tool('Polygon');
  await editor.drag([2, 2], [10, 10]);
  await choose(editor, 'Hallway');
  await editor.tool('Line');
  await editor.drag([7, 7], [17, 17]);
  await choose(editor, 'Cave');
  await editor.tool('Rectangle');
  await editor.drag([20, 3], [27, 20]);
  await editor.tool('Wall');
  await editor.drag([1.6, 5.6], [4.6, 10.4]);
  await editor.tool('Door');
  await editor.field('Two cells wide').check();
  await editor.click([6.2, 1.55]);
  await editor.field('Locked').check();

  const alongRock = Array.from({ length: 20 }, (_, step): Place => [19.5, 5 + step * 0.7]);
  async function expectMap() {
    // The octagon's corner, both sides of the hallway, the slanted wall and the door's lock.
    await expectWalls(editor, [
      [2.75, 2.75],
      [2.25, 3.25],
      [13, 12.5],
      [13.25, 12.75],
      [13, 14.5],
      [3, 8],
      [6.5, 1.62],
    ]);
    await expectWalls(
      editor,
      [
        [13, 13.5],
        [2.5, 3.5],
      ],
      false,
    );
    // Rough rock crosses the edge of the cells here and there, and does not follow it.
    expect(new Set(await inkAt(editor, alongRock))).toEqual(new Set([true, false]));
  }
  await expectMap();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  await expectMap();
});

test('a free polygon is clicked out corner by corner, and Escape starts it again', async ({
  editor,
  page,
}) => {
  await editor.tool('Polygon');
  await choose(editor, 'Free');
  await editor.click([25.4, 30.4]);
  await page.keyboard.press('Escape');
  const corners: Place[] = [
    [2.4, 2.4],
    [2.4, 18.4],
    [10.4, 2.4],
    [2.4, 2.4],
  ];
  for (const corner of corners) await editor.click(corner);
  await expect(editor.row('Room 1')).toBeVisible();
  await expectWalls(editor, [
    [8.5, 6.5],
    [7, 9.5],
    [4.25, 15],
  ]);
  await editor.button('Undo').click();
  await expect(editor.button('Undo')).toBeDisabled();
});
