import { useEffect, useState, type RefObject } from 'react';

/** Rows rendered beyond each end, so that a scroll shows no gap. */
const SPARE_ROWS = 4;

/** The indexes of the rows of one height that a scroller shows. It keeps the chosen row in sight. */
export function useRowsInSight(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  chosen: number,
): number[] {
  const [top, setTop] = useState(0);
  const [shown, setShown] = useState(0);

  useEffect(() => {
    const element = scroller.current!;
    function measure(): void {
      setTop(Math.floor(element.scrollTop / rowHeight));
      setShown(Math.ceil(element.clientHeight / rowHeight) + 1);
    }
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller, rowHeight]);

  useEffect(() => {
    if (chosen < 0) return;
    const element = scroller.current!;
    const lowest = (chosen + 1) * rowHeight - element.clientHeight;
    element.scrollTo({ top: Math.min(chosen * rowHeight, Math.max(element.scrollTop, lowest)) });
  }, [scroller, rowHeight, chosen]);

  const first = Math.max(0, top - SPARE_ROWS);
  const end = Math.min(count, top + shown + SPARE_ROWS);
  return Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
}
