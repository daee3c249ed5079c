import type { Page } from '@playwright/test';
import { Editor } from './editor.ts';

/** The players' window, read as the editor's map is. */
export class Players extends Editor {
  /** Goes to the Play toolbar, and opens the window from there. */
  static async open(master: Editor): Promise<Players> {
    await master.workspace('Play');
    const opening: Promise<Page> = master.page.context().waitForEvent('page');
    await master.button('Open players’ window').click();
    const players = new Players(await opening);
    players.grid = master.grid;
    await players.settled();
    return players;
  }

  /** The colour at a place with the fog and the tokens over it, as red, green and blue. */
  async seenAt(place: Parameters<Editor['pointOf']>[0]): Promise<number[]> {
    await this.settled();
    const point = await this.pointOf(place);
    return this.page.locator('canvas').evaluateAll((layers: HTMLCanvasElement[], { x, y }) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      for (const layer of layers) context.drawImage(layer, -x, -y, innerWidth, innerHeight);
      return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3));
    }, point);
  }
}
