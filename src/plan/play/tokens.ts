import { growBox, type Cell, type Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { boxRegion, regionWhere, type Region } from '../../grid/region.ts';
import { between, distance } from '../../grid/vector.ts';
import type { LevelPlay, Play, Token } from '../../model/play.ts';

type Footing = Pick<Token, 'row' | 'col' | 'size'>;

export function tokenCentre(grid: Grid, token: Footing): Point {
  const { row, col, size } = token;
  if (grid.kind === 'hex') return grid.centre(token);
  return between(grid.centre(token), grid.centre({ row: row + size - 1, col: col + size - 1 }));
}

/** In map units. */
export function tokenRadius({ size }: Pick<Token, 'size'>): number {
  return size / 2 - 0.06;
}

export function tokenCells(grid: Grid, token: Footing): Region {
  const { row, col, size } = token;
  if (grid.kind === 'square') return boxRegion({ row, col, height: size, width: size });
  const reach = (size - 1) >> 1;
  const around = growBox({ row, col, height: 1, width: 1 }, reach);
  return regionWhere(around, (r, c) => grid.distance(token, { row: r, col: c }) <= reach);
}

/** From back to front: large ones lie under small ones, and the party on top of creatures. */
export function stackedTokens<Each extends Pick<Token, 'size' | 'party'>>(tokens: readonly Each[]) {
  return tokens.toSorted((a, b) => b.size - a.size || Number(a.party) - Number(b.party));
}

export function tokenAt(grid: Grid, { tokens }: LevelPlay, point: Point): Token | undefined {
  return stackedTokens(tokens).findLast(
    (token) => distance(tokenCentre(grid, token), point) <= token.size / 2,
  );
}

export function freeTokenId({ levels }: Play): number {
  return levels.flatMap(({ tokens }) => tokens).reduce((free, { id }) => Math.max(free, id + 1), 0);
}

/** Puts a token in place of the one with its number, or else adds it. */
export function withToken(here: LevelPlay, token: Token): LevelPlay {
  const at = here.tokens.findIndex(({ id }) => id === token.id);
  return { ...here, tokens: at < 0 ? [...here.tokens, token] : here.tokens.with(at, token) };
}

export function movedTo(token: Token, { row, col }: Cell): Token {
  return { ...token, row, col };
}
