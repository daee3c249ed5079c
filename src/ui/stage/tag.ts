import { FONT_FAMILY } from '../../draw/surfaces/surface.ts';
import { ACCENT } from '../../editor/viewport/overlays.ts';

/** A few words that point down at the origin. The context is in CSS pixels. */
export function paintTag(context: CanvasRenderingContext2D, text: string): void {
  const [height, padding, tip] = [28, 7, 5];
  Object.assign(context, { font: `600 13px ${FONT_FAMILY}`, textAlign: 'center' });
  const width = context.measureText(text).width + 2 * padding;
  const tag = new Path2D(`M0 0L${-tip} ${-tip}H${tip}Z`);
  tag.roundRect(-width / 2, -tip - height, width, height, 6);
  context.fillStyle = ACCENT;
  context.fill(tag);
  Object.assign(context, { fillStyle: '#ffffff', textBaseline: 'middle' });
  context.fillText(text, 0, -tip - height / 2);
}
