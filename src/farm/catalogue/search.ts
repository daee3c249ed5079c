import { amountLine, shoppingFor } from '../report/shopping.ts';
import { cropNamed } from '../crops.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Entry } from './entry.ts';

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A crop is also found by its seasons, and as a flower or a trellis crop. */
function wordsFor({ name, group, item }: Entry): string[] {
  const crop = item.type === 'plot' ? cropNamed(item.crop) : undefined;
  const sort = item.type === 'tree' ? item.kind : item.type === 'path' ? 'path floor' : '';
  const family = group.includes(' and ') ? '' : group;
  return wordsIn([name, family, sort, ...(crop?.seasons ?? []), crop?.habit].join(' '));
}

/** The entries in which every word that was typed begins a word, in the singular or the plural. */
export function findEntries(search: string): Entry[] {
  const wanted = wordsIn(search).map((word) => word.replace(/(?<=...)s$/, ''));
  return CATALOGUE.filter((entry) =>
    wanted.every((start) => wordsFor(entry).some((word) => word.startsWith(start))),
  );
}

/** "6,000g, 350 × wood, 150 × stone", with every tier that an upgrade needs. */
export function describeCost({ item, makes }: Entry): string {
  const { materials } = shoppingFor([item]);
  if (materials.length === 0) return 'Cannot be crafted or bought for gold';
  return materials.map(amountLine).join(', ') + (makes > 1 ? ` for ${makes}` : '');
}
