import type { KeyboardEvent, PointerEvent } from 'react';

const LEAST = 260;
const KEY_STEP = 40;
/** The map keeps at least this many pixels. */
const LEAST_MAP = 320;

interface Props {
  readonly label: string;
  readonly width: number;
  /** Null goes back to the usual width. */
  readonly onResize: (width: number | null) => void;
}

/** The left edge of a column beside the map. Dragging it, or the arrow keys, set its width. */
export function Splitter({ label, width, onResize }: Props) {
  function resize(edge: Element, wanted: (column: DOMRect) => number): void {
    const column = edge.parentElement!.getBoundingClientRect();
    const spare = edge.closest('.work-area')!.firstElementChild!.clientWidth - LEAST_MAP;
    onResize(Math.round(Math.max(LEAST, Math.min(column.width + spare, wanted(column)))));
  }
  function drag({ currentTarget: edge, pointerId, clientX }: PointerEvent): void {
    if (edge.hasPointerCapture(pointerId)) resize(edge, ({ right }) => right - clientX);
  }
  function step(event: KeyboardEvent): void {
    const by = { ArrowLeft: KEY_STEP, ArrowRight: -KEY_STEP }[event.key];
    if (!by) return;
    event.preventDefault();
    resize(event.currentTarget, (column) => column.width + by);
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- one with a value is a widget
    <hr
      className="splitter"
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={LEAST}
      aria-valuemax={innerWidth}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={step}
      onDoubleClick={() => onResize(null)}
    />
  );
}
