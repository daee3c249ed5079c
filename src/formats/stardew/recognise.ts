import type { Source } from '../input/source.ts';

/** The game unpacks a save that begins as zlib data does. */
export function isPacked({ bytes: [first, second] }: Source): boolean {
  return first === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(second ?? 0);
}

/** `Farmer` is the root of SaveGameInfo, which is taken so that the reader can explain it. */
export function isStardewSave(source: Source): boolean {
  return isPacked(source) || source.xmlRoot === 'SaveGame' || source.xmlRoot === 'Farmer';
}

/** The game looks for two layers of exactly these names. */
export function mayBeFarmMod(source: Source): boolean {
  const hasLayer = (name: string) =>
    new RegExp(`<layer\\b[^<>]*\\sname=["']${name}["']`).test(source.text);
  return source.farmMods && source.xmlRoot === 'map' && hasLayer('Back') && hasLayer('Buildings');
}
