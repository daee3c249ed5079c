// Every field of Foundry 12's documents, at its default. Later versions migrate a document on
// import, and ask for a complete one.

/** Foundry refuses a stamp that is newer than itself, and this is the oldest with this layout. */
const STATS = {
  coreVersion: '12.325',
  systemId: null,
  systemVersion: null,
  createdTime: null,
  modifiedTime: null,
  lastModifiedBy: null,
  compendiumSource: null,
  duplicateSource: null,
};

const PERMISSION = { inherited: -1, none: 0 };

/** What every document in a sidebar has. Only the game master may read it. */
export const BLANK_DOCUMENT = {
  _id: null,
  folder: null,
  sort: 0,
  ownership: { default: PERMISSION.none },
  flags: {},
  _stats: STATS,
};

const TEXTURE = {
  anchorX: 0,
  anchorY: 0,
  offsetX: 0,
  offsetY: 0,
  fit: 'fill',
  scaleX: 1,
  scaleY: 1,
  rotation: 0,
  tint: '#ffffff',
  alphaThreshold: 0,
};

const AMBIENCE = { hue: 0, intensity: 0, luminosity: 0, saturation: 0, shadows: 0 };
const SHADING = {
  alpha: 0.5,
  color: null,
  coloration: 1,
  luminosity: 0,
  saturation: 0,
  contrast: 0,
  shadows: 0,
  darkness: { min: 0, max: 1 },
};

export const BLANK_SCENE = {
  ...BLANK_DOCUMENT,
  active: false,
  navigation: true,
  navOrder: 0,
  navName: '',
  background: TEXTURE,
  foreground: null,
  foregroundElevation: null,
  thumb: null,
  padding: 0,
  initial: { x: null, y: null, scale: null },
  grid: { style: 'solidLines', thickness: 1, color: '#000000', alpha: 0.2 },
  tokenVision: true,
  fog: { exploration: true, overlay: null, colors: { explored: null, unexplored: null } },
  environment: {
    darknessLevel: 0,
    darknessLock: false,
    globalLight: { ...SHADING, enabled: true, bright: false },
    cycle: true,
    base: AMBIENCE,
    dark: { ...AMBIENCE, hue: 257 / 360, luminosity: -0.25 },
  },
  drawings: [],
  tokens: [],
  sounds: [],
  regions: [],
  templates: [],
  tiles: [],
  playlist: null,
  playlistSound: null,
  journal: null,
  journalEntryPage: null,
  weather: '',
};

const BLOCKS = 20;

export const BLANK_WALL = {
  move: BLOCKS,
  sight: BLOCKS,
  light: BLOCKS,
  sound: BLOCKS,
  door: 0,
  ds: 0,
  dir: 0,
  threshold: { light: null, sight: null, sound: null, attenuation: false },
  flags: {},
};

export const BLANK_LIGHT = {
  elevation: 0,
  rotation: 0,
  walls: true,
  vision: false,
  hidden: false,
  config: {
    ...SHADING,
    negative: false,
    priority: 0,
    angle: 360,
    attenuation: 0.5,
    luminosity: 0.5,
    animation: { type: null, speed: 5, intensity: 5, reverse: false },
  },
  flags: {},
};

export const BLANK_PIN = {
  elevation: 0,
  sort: 0,
  texture: { ...TEXTURE, src: 'icons/svg/book.svg', anchorX: 0.5, anchorY: 0.5, fit: 'contain' },
  fontFamily: 'Signika',
  fontSize: 32,
  textAnchor: 1,
  textColor: '#ffffff',
  global: false,
  flags: {},
};

export const BLANK_PAGE = {
  type: 'text',
  system: {},
  title: { show: true, level: 1 },
  image: {},
  video: { controls: true, volume: 0.5 },
  src: null,
  ownership: { default: PERMISSION.inherited },
  flags: {},
  _stats: STATS,
};
