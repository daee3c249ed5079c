import type { Pattern } from '../../grid/pattern.ts';
import { forEachRun, placePattern } from '../../grid/region.ts';

export function PatternThumbnail({ pattern }: { readonly pattern: Pattern }) {
  let outline = '';
  forEachRun(placePattern(pattern, { row: 0, col: 0 }), (row, start, end) => {
    outline += `M${start} ${row}H${end}v1H${start}z`;
  });
  return (
    <svg
      className="pattern-thumbnail"
      viewBox={`0 0 ${pattern.width} ${pattern.height}`}
      aria-hidden
    >
      <path d={outline} fill="currentColor" shapeRendering="crispEdges" />
    </svg>
  );
}
