import { expect, type Editor, type Place } from './editor.ts';

export const answer = ({ page }: Editor) => page.getByRole('region', { name: 'Answer' });

export async function place(editor: Editor, verdict: string | RegExp) {
  await editor.button('Place sprinklers').click();
  await expectVerdict(editor, verdict);
}

export async function expectVerdict(editor: Editor, verdict: string | RegExp) {
  await expect(answer(editor)).toContainText(verdict);
  await expect(editor.button('Stop')).toBeHidden();
  // Scarecrows come last and may change the verdict, so one that was seen in passing does not count.
  await expect(answer(editor)).toContainText(verdict);
}

export async function startOn(editor: Editor, map: string) {
  await editor.startWith('Plan a farm');
  await editor.button('Choose farm').click();
  await editor.button(map).click();
  await editor.settled();
}

const COLORS = { sprinkler: '#2f9be8', nozzle: '#e5484d', soil: '#e2ba78', fence: '#d49c58' };
/** A picture is shaded, and blurs when it is small. */
const FURTHEST = 90;

const channels = (color: string) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

/** What the middle of a tile looks most like, or its colour if that is none of them. */
export async function seenAt(editor: Editor, tile: Place, layer: 0 | 1 = 0) {
  const color = await editor.colorAt(tile, layer);
  const seen = channels(color);
  const [nearest] = Object.entries(COLORS)
    .map(([name, known]) => ({
      name,
      off: Math.hypot(...channels(known).map((value, at) => value - seen[at])),
    }))
    .toSorted((a, b) => a.off - b.off);
  return nearest.off < FURTHEST ? nearest.name : color;
}
