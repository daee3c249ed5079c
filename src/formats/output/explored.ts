import { applyPatch } from '../../draw/play/patches.ts';
import { pixelReader } from '../../draw/play/pixel-reader.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { Game, Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { exploredGame } from '../../plan/play/explored/explored-game.ts';
import type { Patch } from '../../plan/play/explored/pixels.ts';
import type { ExportOptions, Graphics, Host } from '../format.ts';
import { loadBitmaps } from '../picture/paint.ts';

async function filled(picture: Picture, patches: readonly Patch[], graphics: Graphics) {
  const own = patches.filter((patch) => patch.picture === picture.fileName);
  if (own.length === 0) return picture;
  const { width, height } = picture;
  const merged = new Uint32Array(width * height);
  // Two Levels may show different parts of one picture, so a clear pixel replaces nothing.
  for (const patch of own) {
    new Uint32Array(
      patch.pixels!.buffer,
      patch.pixels!.byteOffset,
      patch.width * patch.height,
    ).forEach((pixel, at) => {
      const [x, y] = [patch.x + (at % patch.width), patch.y + Math.floor(at / patch.width)];
      if (pixel !== 0) merged[y * width + x] = pixel;
    });
  }
  const context = graphics.createContext(width, height);
  const pixels = new Uint8ClampedArray(merged.buffer);
  applyPatch(context, { picture: picture.fileName, x: 0, y: 0, width, height, pixels });
  return { ...picture, data: toBase64(await graphics.encode(context, 'png')) };
}

/**
 * The game that the players' window has, to be written in place of the whole one. A file may carry
 * its pictures along, so they too hold only what has been explored.
 */
export async function exploredExport(whole: Game, options: ExportOptions, host: Host) {
  const graphics = whole.pictures.length > 0 ? await host.graphics() : null;
  const read =
    graphics &&
    pixelReader(await loadBitmaps(whole, graphics), (...size) => graphics.createContext(...size));
  const explored = exploredGame(whole, options.levels, (picture) => read?.(picture) ?? null);
  if (!explored) {
    throw new Refusal('Nothing here has been explored yet. Reveal some of it in the Play toolbar.');
  }
  const { game, patches } = explored;
  const pictures = await Promise.all(
    game.pictures.map((picture) => filled(picture, patches, graphics!)),
  );
  const asHandout: ExportOptions = { ...options, view: 'handout', levels: game.levelOrder };
  return { game: { ...game, pictures }, options: asHandout };
}
