import type { Editor } from '../../../editor/editor.ts';
import { shownZoom } from '../../../editor/viewport/camera.ts';
import { middleOf } from '../../../grid/rect.ts';
import type { Framing } from '../../../plan/play/feed.ts';
import { Glide } from './glide.ts';

const CAMERA_LAG = 320;
const MAX_ZOOM = 256;

/** CSS pixels to a cell. */
function zoomFor({ rect, diagonal }: Framing, width: number, height: number): number {
  if (!diagonal) return Math.min(width / rect.width, height / rect.height, MAX_ZOOM);
  // Cells are a whole number of the screen's own pixels.
  const inch = (Math.hypot(screen.width, screen.height) / diagonal) * devicePixelRatio;
  return Math.round(inch) / devicePixelRatio;
}

/** Keeps the camera on what the game master wants shown. Call `aim` when that or the window changes. */
export function cameraOperator(
  { viewport: { camera } }: Editor,
  framing: () => Framing | undefined,
) {
  const glide = new Glide<'middle' | 'zoom'>(CAMERA_LAG);
  let frame = 0;
  function aim(): void {
    cancelAnimationFrame(frame);
    const wanted = framing();
    if (!wanted) return;
    const [width, height, pixelRatio] = [innerWidth, innerHeight, devicePixelRatio];
    const goal = zoomFor(wanted, width, height);
    const middle = glide.toward('middle', middleOf(wanted.rect));
    const zoom = Math.exp(glide.toward('zoom', { x: Math.log(goal), y: 0 }).x);
    const scale = shownZoom({ ...camera.getState(), zoom, pixelRatio });
    const [x, y] = [width / 2 - middle.x * scale, height / 2 - middle.y * scale];
    camera.setState({ x, y, zoom, width, height, pixelRatio, fitted: false });
    if (glide.isMoving) frame = requestAnimationFrame(aim);
  }
  return { aim, stop: () => cancelAnimationFrame(frame) };
}
