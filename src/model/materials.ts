import type { Color } from './values.ts';

interface MaterialFacts {
  readonly title: string;
  /** Its colour from afar, and in formats that know only colours. */
  readonly color: Color;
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
  plains: { title: 'Plains', color: '#c3cd82', isTerrain: true },
  desert: { title: 'Desert', color: '#ebcf8e', isTerrain: true },
  swamp: { title: 'Swamp', color: '#93a980', isTerrain: true },
  hills: { title: 'Hills', color: '#c2bb7a', isTerrain: true },
  forest: { title: 'Forest', color: '#7fa462', isTerrain: true },
  mountains: { title: 'Mountains', color: '#b3a78e', isTerrain: true },
  sea: { title: 'Sea', color: '#4f8fab', isTerrain: true },
  flagstones: { title: 'Flagstones', color: '#a39d90' },
  'bare-rock': { title: 'Bare rock', color: '#8a8073' },
  dirt: { title: 'Dirt', color: '#8f6e4c' },
  sand: { title: 'Sand', color: '#e0c890' },
  road: { title: 'Road', color: '#bb9d70' },
  cobbles: { title: 'Cobbles', color: '#918d86' },
  grass: { title: 'Grass', color: '#769e4b' },
  snow: { title: 'Snow', color: '#e9f0f5' },
  rubble: { title: 'Rubble', color: '#827a6f' },
  'shallow-water': { title: 'Shallow water', color: '#5aa7b5' },
  'deep-water': { title: 'Deep water', color: '#2c6a92' },
  lava: { title: 'Lava', color: '#ef6418' },
  chasm: { title: 'Chasm', color: '#0e0c12' },
  planks: { title: 'Planks', color: '#a67b4e' },
  'raised-floor': { title: 'Raised floor', color: '#b5ae9f' },
  carpet: { title: 'Carpet', color: '#8f2b30' },
};
