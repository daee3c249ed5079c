import { useEffect, useState } from 'react';
import { loadArt } from '../../draw/art.ts';
import { connectionOf } from '../../editor/saving/state.ts';
import { updateSummary, type Entry } from '../../storage/library.ts';
import { loadGame } from '../../storage/read.ts';
import { useEditor } from '../editor-context.ts';
import { bitmaps } from '../stage/browser-bitmaps.ts';
import { paintPreview } from '../stage/paint-preview.ts';

const SIDE = 440;

/** Games are read one at a time, however many lack a picture. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * A game's picture, or '' if the game cannot be read. It is made when it is first shown, so that
 * editing never pays for it.
 */
export function useThumbnail({ id, savedAt, thumbnail }: Entry): string | null {
  const editor = useEditor();
  const [made, setMade] = useState<string | null>(thumbnail);
  useEffect(() => {
    if (thumbnail) return;
    let wanted = true;
    async function make(): Promise<void> {
      if (!wanted) return;
      const database = await connectionOf(editor).open();
      const loaded = await loadGame(database, id);
      if (loaded.kind !== 'read') return setMade('');
      const { game } = loaded.head;
      const canvas = document.createElement('canvas');
      await Promise.all([bitmaps.load(game.pictures), loadArt(game)]);
      paintPreview(canvas, game, game.levelOrder[0]!, SIDE);
      const image = canvas.toDataURL('image/webp');
      setMade(image);
      await updateSummary(database, id, (now) =>
        now.savedAt === savedAt ? { thumbnail: image } : {},
      );
    }
    // A card without its picture still works.
    queue = queue.then(make).catch(() => null);
    return () => void (wanted = false);
  }, [editor, id, savedAt, thumbnail]);
  return thumbnail ?? made;
}
