import type { Point } from '../../grid/cell.ts';
import { edgeKey, type Edge } from '../../grid/edge.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Region } from '../../grid/region.ts';
import { mainTilex, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { arcOf, fitEllipse, ontoEllipse, shareOnEllipse } from './ellipse.ts';
import type { Figure } from './network.ts';
import { fitPolygon } from './polygon.ts';
import { rimsOf, type Gate } from './rim.ts';

/** A floor that is longer than this, or more ragged, is shaped piece by piece and not as a whole. */
const MAX_SIDE = 256;
const MAX_RUNS = 600;

/** Where a figure crosses one edge of a floor's rim. */
export interface Fitted {
  readonly edge: Edge;
  readonly figure: Figure;
  /** From the centre of the edge's own cell to that of the other. */
  readonly share: number;
  /** A polygon's corner, if it has one between this edge and the next. */
  readonly corner: Point | null;
}

/** By `edgeKey`. */
export type Figures = ReadonlyMap<number, Fitted>;

const NO_FIGURES: Figures = new Map();
const keyOf = ({ row, col, side }: Edge) => edgeKey(row, col, side);

function fitted(gate: Gate, figure: Figure, outward: number, corner: Point | null): Fitted {
  const share = gate.side === gate.edge.side ? outward : 1 - outward;
  return { edge: gate.edge, figure, share: Math.abs(share - 0.5) < 1e-9 ? 0.5 : share, corner };
}

function asEllipse(grid: Grid, gates: readonly Gate[]): Fitted[] {
  const ellipse = fitEllipse(grid, gates);
  if (!ellipse) return [];
  const figure: Figure = {
    bend: (_from, _to, start, finish) => arcOf(ellipse, start, finish),
    beside: (point) => ontoEllipse(ellipse, point),
  };
  return gates.map((gate) => fitted(gate, figure, shareOnEllipse(ellipse, gate), null));
}

function asPolygon(grid: Grid, gates: readonly Gate[], room: Room): Fitted[] {
  const passages = fitPolygon(grid, gates, room.kind === 'hallway');
  const places = new Map(gates.map((gate, at) => [gate.key, at]));
  const figure: Figure = {
    bend(from, to) {
      const [a, b] = [places.get(keyOf(from.link))!, places.get(keyOf(to.link))!];
      const { corner } = passages[(a + 1) % gates.length === b ? a : b]!;
      return corner ? [corner] : [];
    },
  };
  return passages.map(({ share, corner }, at) => fitted(gates[at]!, figure, share, corner));
}

function recognise(grid: Grid, region: Region, room: Room): Figures {
  if (Math.max(region.height, region.width) > MAX_SIDE) return NO_FIGURES;
  if (region.rows.reduce((sum, runs) => sum + runs.length / 2, 0) > MAX_RUNS) return NO_FIGURES;
  const fit = room.wallStyle === 'round' ? asEllipse : asPolygon;
  const all = rimsOf(grid, region).flatMap((gates) => fit(grid, gates, room));
  return new Map(all.map((each) => [keyOf(each.edge), each]));
}

interface Known {
  readonly grid: Grid;
  readonly room: Room;
  readonly figures: Figures;
}

/** By a floor's Tilex, and then by its Pattern, which can change by itself. */
const known = new WeakMap<Tilex, WeakMap<object, Known>>();

/** The ellipses or polygons of a Room's whole floor, including any part that other Rooms cover. */
export function figuresOf(game: Tables, grid: Grid, room: Room): Figures {
  const style = room.wallStyle;
  const floor = style === 'round' || style === 'angled' ? mainTilex(game, room) : null;
  if (!floor) return NO_FIGURES;
  const pattern = floor.pattern === null ? floor : game.patterns.records[floor.pattern]!;
  const byPattern = known.get(floor) ?? known.set(floor, new WeakMap()).get(floor)!;
  let entry = byPattern.get(pattern);
  if (entry?.grid !== grid || entry.room.wallStyle !== style || entry.room.kind !== room.kind) {
    entry = { grid, room, figures: recognise(grid, tilexRegion(game, floor), room) };
    byPattern.set(pattern, entry);
  }
  return entry.figures;
}
