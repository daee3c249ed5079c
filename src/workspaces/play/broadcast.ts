// The game master's end of the line to the players' window.
import * as v from 'valibot';
import { shallow } from 'zustand/shallow';
import type { Editor } from '../../editor/editor.ts';
import { report } from '../../editor/notices.ts';
import { editorStore, perEditor } from '../../editor/per-editor.ts';
import { visibleRect } from '../../editor/viewport/camera.ts';
import type { Point, Rect } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { encloseRects, growRect } from '../../grid/rect.ts';
import { getLevel } from '../../model/lookup.ts';
import { real } from '../../model/values.ts';
import { pixelReader } from '../../draw/play/pixel-reader.ts';
import { PlayersFeed } from '../../plan/play/feed.ts';
import { isWatching, sightRange } from '../../plan/play/seeing.ts';
import { NEW_PLAY } from '../../plan/play/state.ts';
import { tokenCentre } from '../../plan/play/tokens.ts';
import { randomId } from '../../storage/records.ts';
import { bitmaps, createContext } from '../../ui/stage/browser-bitmaps.ts';
import { lineToPlayers, type FromPlayers } from './line.ts';
import { currentPlay, playHere, subscribeToPlay } from './session.ts';

export const DIAGONALS = { min: 10, max: 120 };

/** Kept for the life of the tab, so that a reload changes nothing on the television. */
const screenSchema = v.object({
  line: v.string(),
  follows: v.picklist(['view', 'party', 'nothing']),
  isBlank: v.boolean(),
  isTrueSize: v.boolean(),
  diagonal: real,
  /** What the window was last told to show. */
  place: v.nullable(
    v.object({ levelId: real, rect: v.object({ x: real, y: real, width: real, height: real }) }),
  ),
});
export type Screen = v.InferOutput<typeof screenSchema>;

/** The place is left out: it follows from the rest, and changes with every frame of a pan. */
const isSameChoice = (a: Screen, b: Screen) =>
  shallow({ ...a, place: null }, { ...b, place: null });

const SCREEN_KEY = 'gridwright-players';

function storedScreen(): Screen {
  try {
    return v.parse(screenSchema, JSON.parse(sessionStorage.getItem(SCREEN_KEY) ?? ''));
  } catch {
    const usual = { isBlank: false, isTrueSize: false, diagonal: 43, place: null };
    return { ...usual, line: randomId(), follows: 'view' };
  }
}

export const playersScreen = editorStore(storedScreen, (_, screen) => {
  function keep(): void {
    try {
      sessionStorage.setItem(SCREEN_KEY, JSON.stringify(screen.getState()));
    } catch {
      // Without it, the players' window has to be opened again after a reload.
    }
  }
  keep();
  screen.subscribe((now, before) => {
    if (!isSameChoice(now, before) || now.place?.levelId !== before.place?.levelId) keep();
  });
  addEventListener('pagehide', keep);
});

export const connection = editorStore(() => ({ isOpen: false }));

/** What the party could see. It waits for the end of a drag, so the picture holds still during one. */
function partyRect(editor: Editor, levelId: number): Rect | null {
  const { committed } = editor.document.getState();
  const grid = gridOf(getLevel(committed, levelId).grid);
  const rects = playHere(editor, committed.play ?? NEW_PLAY, levelId)
    .tokens.filter(isWatching)
    .map((token) =>
      growRect(
        { ...tokenCentre(grid, token), width: 0, height: 0 },
        Math.max(6, sightRange(token)),
      ),
    );
  return rects.length > 0 ? rects.reduce(encloseRects) : null;
}

/** The game master may look at a Level that the players have not reached, or edit, unfollowed. */
function placeToShow(editor: Editor): NonNullable<Screen['place']> {
  const { follows, place: last } = playersScreen(editor).getState();
  const { levelId } = editor.viewport.getState();
  const own = { levelId, rect: visibleRect(editor.viewport.camera.getState()) };
  const { levels, levelOrder } = editor.document.getState().committed;
  const held = last && levels.records[last.levelId] ? last : own;
  if (follows === 'nothing') return held;
  if (follows === 'party') {
    const places = [levelId, held.levelId, ...levelOrder].flatMap((id) => {
      const rect = partyRect(editor, id);
      return rect ? { levelId: id, rect } : [];
    });
    if (places[0]) return places[0];
  }
  const isPlaying = editor.shell.getState().workspace === 'play';
  return isPlaying && playHere(editor).explored.height > 0 ? own : held;
}

/** Starts with the first use, and goes on in every workspace, so that the map can be edited in play. */
export const broadcast = perEditor((editor) => {
  const screen = playersScreen(editor);
  const line = lineToPlayers(screen.getState().line, hear);
  const newFeed = () => new PlayersFeed(pixelReader(bitmaps, createContext));
  let feed = newFeed();
  let isDue = false;

  function send(): void {
    isDue = false;
    const { isBlank, isTrueSize, diagonal } = screen.getState();
    if (!connection(editor).getState().isOpen || isBlank) return;
    const place = placeToShow(editor);
    screen.setState({ place });
    const { grid, animations } = editor.viewport.display.getState();
    const framing = { rect: place.rect, diagonal: isTrueSize ? diagonal : null, grid, animations };
    const { committed } = editor.document.getState();
    const message = feed.next(committed, currentPlay(editor), place.levelId, framing);
    if (message) line.send(message);
  }

  /** Not at the next frame: a tab that lies behind the players' window has none. */
  function sendSoon(): void {
    if (!isDue)
      Promise.resolve()
        .then(send)
        .catch((error) => report(editor, error));
    isDue = true;
  }

  function startAfresh(): void {
    feed = newFeed();
    if (screen.getState().isBlank) line.send({ type: 'blank' });
    void bitmaps.load(editor.document.getState().committed.pictures).then(sendSoon);
  }

  function hear({ type }: FromPlayers): void {
    connection(editor).setState({ isOpen: type === 'hello' });
    // Another window may still be there.
    if (type === 'goodbye') line.send({ type: 'call' });
    else startAfresh();
  }

  subscribeToPlay(editor, sendSoon);
  for (const store of [editor.viewport.camera, editor.viewport.display]) store.subscribe(sendSoon);
  editor.document.subscribe(({ committed: { pictures }, gameId }, before) => {
    if (gameId !== before.gameId) screen.setState({ place: null });
    if (gameId !== before.gameId || pictures !== before.committed.pictures) startAfresh();
  });
  screen.subscribe((now, before) => {
    if (now.isBlank !== before.isBlank) startAfresh();
    else if (!isSameChoice(now, before)) sendSoon();
  });
  line.send({ type: 'call' });

  return {
    ping(at: Point): void {
      const { isBlank, place } = screen.getState();
      const isWatched = !isBlank && place?.levelId === editor.viewport.getState().levelId;
      if (isWatched) line.send({ type: 'ping', at });
    },
  };
});

export function openPlayersWindow(editor: Editor): void {
  const address = `${location.pathname}?players=${playersScreen(editor).getState().line}`;
  // With no opener it cannot reach this page, and the browser runs it in a process of its own.
  window.open(address, '_blank', 'popup,noopener,width=1280,height=720');
}
