// All that the players' window is sent. Nothing else in the program speaks to it.
import type { Point, Rect } from '../../grid/cell.ts';
import { intersect, regionsOverlap, type Region } from '../../grid/region.ts';
import { diff, type Change } from '../../model/changes.ts';
import { getLevel } from '../../model/lookup.ts';
import type { LevelPlay, Play, Token } from '../../model/play.ts';
import type { Game, Picture } from '../../model/records.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { ExploredLevel } from './explored/explored-level.ts';
import { ExploredPixels, type Patch, type PixelSource } from './explored/pixels.ts';
import { orSame } from './explored/same.ts';
import { playersPlanFollower } from './players-plan.ts';
import { partySight } from './seeing.ts';
import { levelPlayOf } from './state.ts';
import { tokenCells } from './tokens.ts';

/** A token as the players know it. Its number tells only when they first saw it. */
export type ShownToken = Omit<Token, 'name' | 'hidden'>;

/** Which part of the map to show. */
export interface Framing {
  readonly rect: Rect;
  /** The screen's diagonal in inches, if a cell is to be one inch. Only the rect's middle counts then. */
  readonly diagonal: number | null;
  readonly grid: boolean;
  readonly animations: boolean;
}

export interface Showing {
  /** Its one Level has the number 0. */
  readonly map: Game;
  readonly explored: Region;
  /** Whether what the party does not see now is dim. */
  readonly sight: boolean;
  readonly tokens: readonly ShownToken[];
  readonly framing: Framing;
}

export type Message =
  | { readonly type: 'start'; readonly showing: Showing; readonly patches: readonly Patch[] }
  | {
      readonly type: 'change';
      readonly changes: readonly Change[];
      readonly patches: readonly Patch[];
    }
  | { readonly type: 'ping'; readonly at: Point }
  | { readonly type: 'blank' };

/** The tokens that the players see: the party, and the shown creatures that it has in sight. */
export function tokensInSight(plan: FloorPlan, here: LevelPlay, sight: boolean): Token[] {
  const seen = sight ? intersect(partySight(plan, here), here.explored) : here.explored;
  return here.tokens.filter(
    (token) => !token.hidden && (token.party || regionsOverlap(tokenCells(plan.grid, token), seen)),
  );
}

/** Turns each state of a game into the message that brings the players' window up to date. */
export class PlayersFeed {
  readonly #pixelsOf: (picture: Picture) => PixelSource | null;
  readonly #followPlan = playersPlanFollower();
  /** Which Level is shown, in which shape, and whether in a skin. With another, the window starts afresh. */
  #subject = '';
  #level = new ExploredLevel();
  #pixels = new ExploredPixels();
  #tokenIds = new Map<number, number>();
  #showing: Showing | null = null;

  constructor(pixelsOf: (picture: Picture) => PixelSource | null) {
    this.#pixelsOf = pixelsOf;
  }

  /** Null if the players would see no difference. */
  next(game: Game, play: Play, levelId: number, framing: Framing): Message | null {
    const { height, width, grid, lookSettings } = getLevel(game, levelId);
    const here = levelPlayOf(game, play, levelId);
    const subject = JSON.stringify([
      levelId,
      height,
      width,
      grid,
      here.origin,
      lookSettings?.skinned,
    ]);
    if (subject !== this.#subject) this.#restart(subject);

    const old = this.#showing;
    const plan = this.#followPlan(game, here);
    const showing: Showing = {
      map: this.#level.follow(plan, here),
      explored: orSame(here.explored, old?.explored),
      sight: play.sight && here.tokens.some(({ party, hidden }) => party && !hidden),
      tokens: this.#shownTokens(tokensInSight(plan, here, play.sight)),
      framing,
    };
    this.#showing = showing;
    const patches = this.#pixels.follow(showing.map, 0, showing.explored, (picture) =>
      this.#level.pixelsBehind(picture, this.#pixelsOf),
    );
    if (!old) return { type: 'start', showing, patches };
    const changes = diff(old, showing);
    return changes.length + patches.length > 0 ? { type: 'change', changes, patches } : null;
  }

  #restart(subject: string): void {
    this.#subject = subject;
    this.#level = new ExploredLevel();
    this.#pixels = new ExploredPixels();
    this.#tokenIds = new Map();
    this.#showing = null;
  }

  /** A creature that leaves sight loses its number, so its return does not show it to be the same. */
  #shownTokens(tokens: readonly Token[]): ShownToken[] {
    const ids = new Map(
      [...this.#tokenIds].filter(([id]) => tokens.some((each) => each.id === id)),
    );
    let free = Math.max(-1, ...this.#tokenIds.values()) + 1;
    const byPlace = (a: Token, b: Token) =>
      a.row - b.row || a.col - b.col || (a.letter + a.color < b.letter + b.color ? -1 : 1);
    const shown = tokens.toSorted(byPlace).map((token): ShownToken => {
      const { letter, color, portrait, row, col, size, party } = token;
      const id = ids.get(token.id) ?? free++;
      ids.set(token.id, id);
      const old = this.#showing?.tokens.find((each) => each.id === id);
      const light = party ? token.light : 0;
      const next = { id, letter, color, portrait, row, col, size, party, light };
      return old && diff(old, next).length === 0 ? old : next;
    });
    this.#tokenIds = ids;
    return shown.toSorted((a, b) => a.id - b.id);
  }
}
