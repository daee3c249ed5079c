import { editorStore } from '../../editor/per-editor.ts';
import type { Token } from '../../model/play.ts';
import type { Level } from '../../model/records.ts';

export const PARTY_COLORS = ['#2563c9', '#1f8a4c', '#8a3fc2', '#0e8a96', '#c2571a', '#c2347c'];

/** All of a token but its number and its place. */
export type TokenKind = Omit<Token, 'id' | 'row' | 'col'>;

export const initialOf = (name: string) => (Array.from(name.trim())[0] ?? '').toUpperCase();

const PLAIN = { portrait: '', size: 1, light: 8 };

const THE_PARTY: TokenKind = {
  ...PLAIN,
  name: 'Party',
  letter: 'P',
  color: PARTY_COLORS[0]!,
  party: true,
  hidden: false,
};

const OVERLAND_UNIT = /^(mi|miles?|km|kilomet(er|re)s?|leagues?|hours?|days?)\.?$/i;

/** Where a cell is miles across, a party sees the cells beside it and no further. */
export function partyOn({ distanceUnit }: Level): TokenKind {
  return OVERLAND_UNIT.test(distanceUnit.trim()) ? { ...THE_PARTY, light: 1 } : THE_PARTY;
}

export const CREATURE: TokenKind = {
  ...PLAIN,
  name: 'Creature',
  letter: 'C',
  color: '#b42318',
  party: false,
  hidden: true,
};

interface PlaySettings {
  /** Whether the fog tools hide. Alt does the other. */
  readonly hiding: boolean;
  /** In cells across. */
  readonly brushSize: number;
  /** What the creature tool puts down. It follows the creature that was last changed. */
  readonly creature: TokenKind;
}

export const playSettings = editorStore<PlaySettings>(() => ({
  hiding: false,
  brushSize: 3,
  creature: CREATURE,
}));
