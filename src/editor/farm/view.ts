import type { Box } from '../../grid/cell.ts';
import { centreOn, reveal, shownZoom, zoomBy } from '../camera.ts';

/** Pixels a tile at which one sprinkler is told from another. */
const CLOSE_ZOOM = 24;

/** Centres the view on some tiles, and goes as near as still shows them all. */
export function closeInOn(box: Box): void {
  zoomBy(Math.max(1, CLOSE_ZOOM / shownZoom()));
  centreOn({ x: box.col + box.width / 2, y: box.row + box.height / 2 });
  reveal(box);
}
