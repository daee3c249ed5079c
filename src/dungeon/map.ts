import type { Cell } from '../grid/cell.ts';
import { edgeCells, edgeOf, type Edge } from '../grid/edge.ts';
import { gridOf, neighbours, type GridSpec } from '../grid/grid.ts';
import { shiftMotion } from '../grid/motion.ts';
import { regionCells, regionFromCells, regionsOverlap } from '../grid/region.ts';
import { FloorPlan, type EdgeKind } from '../plan/floor-plan.ts';
import { floorRegion, roomsOf } from '../model/lookup.ts';
import type { Door } from '../model/marks.ts';
import type { Game, Room, Tilex } from '../model/records.ts';
import { isPassage } from '../plan/zones.ts';

/** A Level, cell by cell and room by room, for callers that draw it or play on it. */
export interface DungeonMap {
  readonly rows: number;
  readonly cols: number;
  readonly grid: GridSpec;
  readonly rooms: readonly MapSpace[];
  readonly hallways: readonly MapSpace[];
  cellAt(row: number, col: number): MapCell;
}

export interface MapCell extends Cell {
  /** Solid rock, not floor. */
  readonly filled: boolean;
  readonly space: MapSpace | null;
  /** The items that stand on it. */
  readonly contents: readonly Tilex[];
  /** Four or six, clockwise. */
  readonly edges: readonly MapEdge[];
}

export interface MapEdge {
  /** The cell that it is seen from, then the one beyond, which may lie outside the Level. */
  readonly cells: readonly [Cell, Cell];
  readonly kind: EdgeKind;
  readonly door: Door | null;
}

/** A room or a hallway. */
export interface MapSpace {
  readonly name: string;
  readonly grid: GridSpec;
  readonly cells: readonly Cell[];
  readonly entrances: readonly MapEdge[];
  /** A hallway's cells in order, from its start to its end. Empty for a room. */
  readonly path: readonly Cell[];
  readonly start: Cell | null;
  readonly end: Cell | null;
}

export function dungeonMap(game: Game, levelId = game.levelOrder[0]!): DungeonMap {
  const plan = new FloorPlan(game, levelId);
  const { level, grid } = plan;
  const edgeFrom = (cells: [Cell, Cell], { row, col, side }: Edge): MapEdge => {
    const mark = plan.markAt(row, col, side);
    return {
      cells,
      kind: plan.edgeAt(row, col, side),
      door: mark?.kind === 'door' ? mark.door : null,
    };
  };
  const floored = roomsOf(game, level).filter((room) => room.kind !== 'area' && !room.hidden);
  const spaces = new Map(floored.map((room) => [room, spaceOf(plan, room)]));
  for (const mark of level.marks.filter(isPassage)) {
    const [a, b] = edgeCells(grid, mark);
    spaces.get(plan.roomAt(a)!)?.entrances.push(edgeFrom([a, b], mark));
    spaces.get(plan.roomAt(b)!)?.entrances.push(edgeFrom([b, a], mark));
  }
  const ofKind = (kind: Room['kind']) =>
    floored
      .filter((room) => room.kind === kind)
      .map((room) => spaces.get(room)!)
      .toReversed();

  return {
    rows: level.height,
    cols: level.width,
    grid: level.grid,
    rooms: ofKind('room'),
    hallways: ofKind('hallway'),
    cellAt(row, col) {
      const cell = { row, col };
      const room = plan.roomAt(cell);
      return {
        ...cell,
        filled: !room,
        space: room && spaces.get(room)!,
        contents: plan.tilexesAt(cell).filter((tilex) => tilex.item),
        edges: neighbours(grid, cell).map((next, side) =>
          edgeFrom([cell, next], edgeOf(grid, cell, side)),
        ),
      };
    },
  };
}

function spaceOf({ game, level }: FloorPlan, room: Room): MapSpace & { entrances: MapEdge[] } {
  const path = room.path ?? [];
  const cells = regionCells(floorRegion(game, room));
  return {
    name: room.name,
    grid: level.grid,
    cells,
    entrances: [],
    path,
    start: path[0] ?? null,
    end: path.at(-1) ?? null,
  };
}

/** A copy whose first cell lies some rows down and columns across. On hexes it keeps its form. */
export function shiftSpace(space: MapSpace, down: number, across: number): MapSpace {
  const from = space.cells[0] ?? { row: 0, col: 0 };
  const motion = shiftMotion(gridOf(space.grid), from, {
    row: from.row + down,
    col: from.col + across,
  });
  const move = (cell: Cell) => motion.cell(cell);
  return {
    ...space,
    cells: space.cells.map(move),
    entrances: space.entrances.map((edge) => ({
      ...edge,
      cells: [move(edge.cells[0]), move(edge.cells[1])],
    })),
    path: space.path.map(move),
    start: space.start && move(space.start),
    end: space.end && move(space.end),
  };
}

export function spacesOverlap(a: MapSpace, b: MapSpace): boolean {
  return regionsOverlap(regionFromCells(a.cells), regionFromCells(b.cells));
}
