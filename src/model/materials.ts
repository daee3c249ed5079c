import type { Color } from './values.ts';

interface MaterialFacts {
  readonly title: string;
  /** Its colour from afar, and in formats that know only colours. */
  readonly color: Color;
  /** Stands for it in a map written as text. */
  readonly sign: string;
  /** Country seen from far above, as in a hex crawl, and not ground to stand on. */
  readonly isTerrain?: true;
}

/** Paints with a meaning. Where two meet, the later one's edge lies over the earlier one. */
export const MATERIAL_NAMES = [
  'plains',
  'desert',
  'swamp',
  'hills',
  'forest',
  'mountains',
  'sea',
  'flagstones',
  'bare-rock',
  'dirt',
  'sand',
  'road',
  'cobbles',
  'grass',
  'snow',
  'rubble',
  'shallow-water',
  'deep-water',
  'lava',
  'chasm',
  'planks',
  'raised-floor',
  'carpet',
] as const;

export type MaterialName = (typeof MATERIAL_NAMES)[number];

export const MATERIALS: Readonly<Record<MaterialName, MaterialFacts>> = {
  plains: { title: 'Plains', color: '#c3cd82', sign: 'p', isTerrain: true },
  desert: { title: 'Desert', color: '#ebcf8e', sign: 'd', isTerrain: true },
  swamp: { title: 'Swamp', color: '#93a980', sign: 's', isTerrain: true },
  hills: { title: 'Hills', color: '#c2bb7a', sign: 'n', isTerrain: true },
  forest: { title: 'Forest', color: '#7fa462', sign: 'f', isTerrain: true },
  mountains: { title: 'Mountains', color: '#b3a78e', sign: 'm', isTerrain: true },
  sea: { title: 'Sea', color: '#4f8fab', sign: 'e', isTerrain: true },
  flagstones: { title: 'Flagstones', color: '#a39d90', sign: '_' },
  'bare-rock': { title: 'Bare rock', color: '#8a8073', sign: '`' },
  dirt: { title: 'Dirt', color: '#8f6e4c', sign: ',' },
  sand: { title: 'Sand', color: '#e0c890', sign: ':' },
  road: { title: 'Road', color: '#bb9d70', sign: '=' },
  cobbles: { title: 'Cobbles', color: '#918d86', sign: 'o' },
  grass: { title: 'Grass', color: '#769e4b', sign: '"' },
  snow: { title: 'Snow', color: '#e9f0f5', sign: '*' },
  rubble: { title: 'Rubble', color: '#827a6f', sign: '%' },
  'shallow-water': { title: 'Shallow water', color: '#5aa7b5', sign: '~' },
  'deep-water': { title: 'Deep water', color: '#2c6a92', sign: 'w' },
  lava: { title: 'Lava', color: '#ef6418', sign: '!' },
  chasm: { title: 'Chasm', color: '#0e0c12', sign: 'v' },
  planks: { title: 'Planks', color: '#a67b4e', sign: '-' },
  'raised-floor': { title: 'Raised floor', color: '#b5ae9f', sign: 'r' },
  carpet: { title: 'Carpet', color: '#8f2b30', sign: 'c' },
};
