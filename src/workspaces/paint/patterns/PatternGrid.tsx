import { useRef, type PointerEvent } from 'react';
import type { Cell } from '../../../grid/cell.ts';
import { boxRect, corner, type Grid } from '../../../grid/grid.ts';
import { patternHas, patternWhere, type Pattern } from '../../../grid/pattern.ts';
import { boxRegion, regionCells, regionFromCells, regionHas } from '../../../grid/region.ts';
import { lineCells } from '../../../grid/shapes.ts';

interface Props {
  readonly grid: Grid;
  readonly pattern: Pattern;
  readonly onChange: (pattern: Pattern) => void;
}

/** A Pattern's cells, to click or drag over. A drag sets or clears, as its first cell decides. */
export function PatternGrid({ grid, pattern, onChange }: Props) {
  const drag = useRef<{ sets: boolean; last: Cell; pattern: Pattern } | null>(null);
  const box = { row: 0, col: 0, height: pattern.height, width: pattern.width };
  const { x, y, width, height } = boxRect(grid, box);

  function cellUnder(event: PointerEvent<SVGSVGElement>): Cell {
    const toPattern = event.currentTarget.getScreenCTM()?.inverse();
    return grid.cellAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(toPattern));
  }

  function reach(cell: Cell): void {
    if (!drag.current) return;
    const { sets, last, pattern: old } = drag.current;
    const passed = regionFromCells(lineCells(grid, last, cell));
    const next = patternWhere(old.height, old.width, (row, col) =>
      regionHas(passed, row, col) ? sets : patternHas(old, row, col),
    );
    drag.current = { sets, last: cell, pattern: next };
    onChange(next);
  }

  function press(event: PointerEvent<SVGSVGElement>): void {
    const cell = cellUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { sets: !patternHas(pattern, cell.row, cell.col), last: cell, pattern };
    reach(cell);
  }

  const outline = (cell: Cell) =>
    grid.corners.map((_, at) => `${corner(grid, cell, at).x},${corner(grid, cell, at).y}`);
  return (
    // The ones and zeroes beside it are the same Pattern, for the keyboard and screen readers.
    <svg
      className="pattern-grid"
      viewBox={`${x} ${y} ${width} ${height}`}
      aria-hidden
      onPointerDown={press}
      onPointerMove={(event) => reach(cellUnder(event))}
      onLostPointerCapture={() => (drag.current = null)}
    >
      {regionCells(boxRegion(box)).map((cell) => (
        <polygon
          key={`${cell.row} ${cell.col}`}
          className={patternHas(pattern, cell.row, cell.col) ? 'set' : undefined}
          points={outline(cell).join(' ')}
        />
      ))}
    </svg>
  );
}
