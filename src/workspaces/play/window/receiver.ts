// The players' end of the line. This window opens no saved game: it knows only what it is sent.
import { createStore, type StoreApi } from 'zustand';
import { applyPatch } from '../../../draw/play/patches.ts';
import { createDocument } from '../../../editor/document/document.ts';
import { NO_HISTORY } from '../../../editor/document/history.ts';
import { createEditor, type Editor } from '../../../editor/editor.ts';
import { boxRect, gridOf } from '../../../grid/grid.ts';
import { growRect } from '../../../grid/rect.ts';
import { applyChanges } from '../../../model/changes.ts';
import { createGame } from '../../../model/edits/levels.ts';
import { findPicture, getLevel } from '../../../model/lookup.ts';
import { differences } from '../../../plan/damage.ts';
import type { Patch } from '../../../plan/play/explored/pixels.ts';
import type { Showing } from '../../../plan/play/feed.ts';
import { bitmaps, createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { pictureOf } from '../../../ui/stage/viewport-picture.ts';
import { lineToMaster, type ToPlayers } from '../line.ts';
import { showPing } from '../stage/pings.ts';

export interface Reception {
  /** Null before the game master has answered, and while the window is blanked. */
  readonly showing: Showing | null;
  readonly isAnswered: boolean;
  /** A view of `showing.map`. Each Level gets a new one, so that nothing of the last is left over. */
  readonly editor: Editor;
  /** How many editors there have been. */
  readonly starts: number;
}

export type Receiver = StoreApi<Reception>;

const NO_WORKSPACES = {
  startFor: () => ({ workspace: 'play' }),
  receivePictures: () => Promise.resolve(),
};

const editorFor = (game = createGame()) => createEditor(createDocument(game), NO_WORKSPACES);

function takeDisplay({ viewport }: Editor, { framing: { grid, animations } }: Showing): void {
  viewport.display.setState({ grid, animations });
}

export function listenToMaster(lineId: string): Receiver {
  const receiver = createStore<Reception>(() => ({
    showing: null,
    isAnswered: false,
    editor: editorFor(),
    starts: 0,
  }));
  const line = lineToMaster(lineId, hear);
  const canvases = new Map<string, CanvasRenderingContext2D>();

  function takePixels({ map }: Showing, patches: readonly Patch[]): void {
    for (const { fileName, width, height } of map.pictures) {
      const { canvas } = canvases.get(fileName) ?? {};
      if (canvas?.width === width && canvas.height === height) continue;
      canvases.set(fileName, createContext(Math.max(1, width), Math.max(1, height)));
    }
    for (const patch of patches) applyPatch(canvases.get(patch.picture)!, patch);
    const patched = new Set(patches.map(({ picture }) => picture));
    for (const [fileName, { canvas }] of canvases) {
      const picture = findPicture(map, fileName)!;
      if (patched.has(fileName) || !bitmaps.get(picture)) bitmaps.put(picture, canvas);
    }
  }

  function change(editor: Editor, before: Showing, showing: Showing, patches: readonly Patch[]) {
    takePixels(showing, patches);
    if (showing.map !== before.map) editor.document.replace(showing.map, NO_HISTORY);
    if (patches.length > 0) {
      const grid = gridOf(getLevel(showing.map, 0).grid);
      const boxes = differences(before.explored, showing.explored);
      const rects = boxes.map((box) => growRect(boxRect(grid, box), 0.5));
      pictureOf(editor).picture.refresh(rects.length > 0 ? rects : null);
    }
    // This also has the map's layer draw again.
    takeDisplay(editor, showing);
    receiver.setState({ showing });
  }

  function hear(message: ToPlayers): void {
    const { editor, showing, starts } = receiver.getState();
    if (message.type === 'call') line.send({ type: 'hello' });
    else if (message.type === 'ping') showPing(editor, message.at);
    else if (message.type === 'blank') receiver.setState({ showing: null, isAnswered: true });
    else if (message.type === 'start') {
      canvases.clear();
      takePixels(message.showing, message.patches);
      const next = editorFor(message.showing.map);
      takeDisplay(next, message.showing);
      receiver.setState({
        showing: message.showing,
        isAnswered: true,
        editor: next,
        starts: starts + 1,
      });
    } else if (showing)
      change(editor, showing, applyChanges(showing, message.changes), message.patches);
  }

  addEventListener('pagehide', () => line.send({ type: 'goodbye' }));
  line.send({ type: 'hello' });
  return receiver;
}
