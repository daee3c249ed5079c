import { capitalised } from '../../model/words.ts';
import type { SymbolDefinition } from './marks.ts';
import { FURNITURE } from './sets/furniture.ts';
import { LIGHTS } from './sets/lights.ts';
import { OVERLAND } from './sets/overland.ts';
import { SIGNS } from './sets/signs.ts';
import { STORES } from './sets/stores.ts';
import { TEMPLE } from './sets/temple.ts';
import { TOWN } from './sets/town.ts';
import { UNDERGROUND } from './sets/underground.ts';
import { WILDS } from './sets/wilds.ts';

/** The map symbols by group. Games store the names, so a name is never changed or removed. */
export const SYMBOL_GROUPS = {
  Furniture: FURNITURE,
  'Stores and workshops': STORES,
  Lights: LIGHTS,
  'Temple and crypt': TEMPLE,
  'Dungeon, mine and sewer': UNDERGROUND,
  Wilds: WILDS,
  'Camp and town': TOWN,
  Overland: OVERLAND,
  Signs: SIGNS,
} as const;

const SYMBOLS = new Map(Object.values(SYMBOL_GROUPS).flatMap((group) => Object.entries(group)));

/** A name that this version does not know is drawn as a question mark. */
export function symbolOf(name: string): SymbolDefinition {
  return SYMBOLS.get(name) ?? SIGNS.clue!;
}

export function symbolTitle(name: string): string {
  return capitalised(name.replaceAll('-', ' '));
}

/** The symbols, by group, whose name, group or other words hold every word of a search. */
export function findSymbols(search: string): { group: string; names: string[] }[] {
  const wanted = search.toLowerCase().split(/[\s-]+/);
  return Object.entries(SYMBOL_GROUPS)
    .map(([group, symbols]) => ({
      group,
      names: Object.keys(symbols).filter((name) => {
        const known = `${name} ${group.toLowerCase()} ${symbols[name]!.words ?? ''}`;
        return wanted.every((word) => known.includes(word));
      }),
    }))
    .filter(({ names }) => names.length > 0);
}
