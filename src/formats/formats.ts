import type { Format } from './format.ts';

/** Every format. A file is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [
  {
    id: 'gridwright',
    name: 'Gridwright',
    extensions: ['gridwright'],
    reading: {
      recognises: (source) => source.json?.format === 'gridwright',
      load: async () => (await import('./native/read.ts')).readNative,
    },
    writing: { load: async () => (await import('./native/write.ts')).writeNative },
  },
];
