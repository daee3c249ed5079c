import { ask } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { notify } from '../../editor/notices.ts';
import { centreOn, NATURAL_ZOOM, reveal, zoomBy } from '../../editor/viewport/camera.ts';
import { growBox, type Cell } from '../../grid/cell.ts';
import { gridOf } from '../../grid/grid.ts';
import { levelLabel } from '../../model/labels.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Play, Token } from '../../model/play.ts';
import { entranceOf, landingOf } from '../../plan/play/stairs.ts';
import { withLevelPlay } from '../../plan/play/state.ts';
import { freeTokenId, movedTo, withToken } from '../../plan/play/tokens.ts';
import { placesAround } from '../../plan/play/walking.ts';
import type { Stairs } from '../../plan/stairs-of.ts';
import {
  changeHere,
  commitPlay,
  currentPlay,
  lookingRound,
  partyPlan,
  playHere,
  playSession,
} from './session.ts';
import { playSettings, partyOn, type TokenKind } from './settings.ts';

/** So many cells round the party are brought into view. */
const SURROUNDINGS = 5;
/** A map that fits the window at this zoom is played whole, with no panning. */
const PLAYABLE_ZOOM = 0.6 * NATURAL_ZOOM;

export function chooseToken(editor: Editor, tokenId: number | null): void {
  playSession(editor).setState({ tokenId });
}

export function showCell(editor: Editor, { row, col }: Cell): void {
  reveal(editor, growBox({ row, col, height: 1, width: 1 }, SURROUNDINGS));
}

function newToken(editor: Editor, kind: TokenKind, { row, col }: Cell): Token {
  return { ...kind, id: freeTokenId(currentPlay(editor)), row, col };
}

export function addToken(editor: Editor, kind: TokenKind, cell: Cell): void {
  const token = newToken(editor, kind, cell);
  changeHere(editor, withToken(playHere(editor), token));
  chooseToken(editor, token.id);
}

/** Several of a kind round a cell, each with a number after its letter. */
export function addBand(editor: Editor, kind: TokenKind, count: number, cell: Cell): void {
  if (count === 1) return addToken(editor, kind, cell);
  const here = playHere(editor);
  const band = placesAround(partyPlan(editor), cell, count, here.tokens).map((place, at) => {
    const token = newToken(editor, kind, place);
    return { ...token, id: token.id + at, letter: `${kind.letter}${at + 1}` };
  });
  changeHere(editor, { ...here, tokens: [...here.tokens, ...band] });
}

/** Changes to one field, such as the keystrokes of a name, are one step. */
export function changeToken(editor: Editor, token: Token, fields: Partial<TokenKind>): void {
  const changed = { ...token, ...fields };
  const isTyped = !('hidden' in fields || 'party' in fields);
  const merge = isTyped ? `${token.id} ${Object.keys(fields).join()}` : null;
  changeHere(editor, withToken(playHere(editor), changed), merge);
  if (!changed.party && isTyped) {
    playSettings(editor).setState({ creature: { ...changed, hidden: true } });
  }
}

export function removeToken(editor: Editor, { id }: Token): void {
  const here = playHere(editor);
  changeHere(editor, { ...here, tokens: here.tokens.filter((token) => token.id !== id) });
}

/** Puts the party on the map's entrance. Returns false if it has none. */
export function startAtEntrance(editor: Editor): boolean {
  const entrance = entranceOf(editor.document.getState().committed);
  if (!entrance) return false;
  editor.viewport.update({ levelId: entrance.level });
  addToken(editor, partyOn(currentLevel(editor)), entrance);
  chooseToken(editor, null);
  const { zoom, fitted } = editor.viewport.camera.getState();
  if (fitted && zoom >= PLAYABLE_ZOOM) return true;
  zoomBy(editor, Math.max(1, NATURAL_ZOOM / zoom));
  centreOn(editor, partyPlan(editor).grid.centre(entrance));
  return true;
}

/** Moves tokens from the Level in view to where some stairs lead, as one step with `play`. */
export function takeStairs(
  editor: Editor,
  stairs: Stairs,
  tokens: readonly Token[],
  play: Play = currentPlay(editor),
): void {
  const { committed } = editor.document.getState();
  const landing = landingOf(committed, stairs)!;
  const here = playHere(editor, play);
  const staying = here.tokens.filter((token) => !tokens.some(({ id }) => id === token.id));
  const left = withLevelPlay(play, { ...here, tokens: staying });
  const there = playHere(editor, left, landing.level);
  const start = { row: landing.row, col: landing.col };
  const places = placesAround(partyPlan(editor, there), start, tokens.length, there.tokens);
  const arrived = [...there.tokens, ...tokens.map((token, at) => movedTo(token, places[at]!))];
  commitPlay(editor, lookingRound(editor, { ...there, tokens: arrived }, left));

  const level = getLevel(committed, landing.level);
  if (staying.some(({ party }) => party)) {
    return notify(editor, `${tokens[0]!.name || 'A token'} has gone on to ${levelLabel(level)}.`);
  }
  const { fitted, zoom } = editor.viewport.camera.getState();
  playSession(editor).setState({ keyCell: null });
  editor.viewport.update({ levelId: level.id });
  if (fitted) return;
  zoomBy(editor, zoom / editor.viewport.camera.getState().zoom);
  centreOn(editor, gridOf(level.grid).centre(landing));
}

export function setSight(editor: Editor, sight: boolean): void {
  commitPlay(editor, lookingRound(editor, playHere(editor), { ...currentPlay(editor), sight }));
}

export async function resetPlay(editor: Editor): Promise<void> {
  const agreed = await ask(editor, {
    title: 'Reset play?',
    message:
      'All is hidden again, the tokens are taken away, and the doors are as they were drawn. The map itself does not change.',
    action: 'Reset play',
  });
  if (agreed) commitPlay(editor, undefined);
}
