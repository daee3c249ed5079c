import type { Writer } from './format.ts';

/**
 * The code behind each format that is written, by its id. It is kept out of `EXPORT_FORMATS`
 * because the page lists that table, and would otherwise be built with its own copy of every writer.
 */
export const WRITERS: Readonly<Record<string, () => Promise<Writer>>> = {
  png: async () => (await import('./picture/bitmap.ts')).writePng,
  jpeg: async () => (await import('./picture/bitmap.ts')).writeJpeg,
  svg: async () => (await import('./picture/svg.ts')).writeSvg,
  pdf: async () => (await import('./pdf/write.ts')).writePdf,
  markdown: async () => (await import('./text/markdown.ts')).writeMarkdown,
  uvtt: async () => (await import('./tabletop/universal.ts')).writeUniversal,
  foundry: async () => (await import('./tabletop/foundry.ts')).writeFoundry,
  tmx: async () => (await import('./tiled/write.ts')).writeTmx,
  tmj: async () => (await import('./tiled/write.ts')).writeTmj,
  gridwright: async () => (await import('./native/write.ts')).writeNative,
  pygridz: async () => (await import('./pygridz/write.ts')).writePygridz,
  text: async () => (await import('./text/write.ts')).writeTextGrid,
  csv: async () => (await import('./text/write.ts')).writeSpreadsheet,
};
