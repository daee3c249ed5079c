import type { Point } from '../../grid/cell.ts';
import { lightness, mixed } from '../../model/color.ts';
import type { Token } from '../../model/play.ts';
import { tokenRadius } from '../../plan/play/tokens.ts';
import { letter } from '../lettering/lettering.ts';
import { canvasSurface } from '../surfaces/canvas.ts';

type Face = Pick<Token, 'letter' | 'color' | 'size' | 'party'>;

/** From the lit side to the shaded one. The party's rims are gold, and creatures' are iron. */
const RIMS = {
  party: ['#fff3c4', '#d9a93f', '#7d5716'],
  creature: ['#9aa0ab', '#41454f', '#15171c'],
};
const TURN = 2 * Math.PI;

function disc(target: CanvasRenderingContext2D, radius: number, fill: string | CanvasGradient) {
  target.beginPath();
  target.arc(0, 0, radius, 0, TURN);
  target.fillStyle = fill;
  target.fill();
}

/** Draws a token as a coin that is lit from the top left. The context is in map units. */
export function paintToken(
  target: CanvasRenderingContext2D,
  token: Face,
  at: Point,
  portrait: CanvasImageSource | null,
): void {
  const radius = tokenRadius(token);
  const face = 1 - (0.055 + 0.015 * token.size) / radius;
  target.save();
  target.transform(radius, 0, 0, radius, at.x, at.y);

  const shadow = target.createRadialGradient(0.06, 0.12, 0.8, 0.06, 0.12, 1.24);
  shadow.addColorStop(0, '#000000a0');
  shadow.addColorStop(1, '#00000000');
  disc(target, 1.4, shadow);
  disc(target, 1.03, '#14110ccc');
  const rim = target.createLinearGradient(-0.6, -0.8, 0.6, 0.8);
  RIMS[token.party ? 'party' : 'creature'].forEach((color, stop) =>
    rim.addColorStop(stop / 2, color),
  );
  disc(target, 1, rim);
  disc(target, face + 0.025, mixed(token.color, '#000000', 0.6));
  const enamel = target.createRadialGradient(-0.3, -0.4, 0, 0, 0, face * 1.15);
  enamel.addColorStop(0, mixed(token.color, '#ffffff', 0.28));
  enamel.addColorStop(0.55, token.color);
  enamel.addColorStop(1, mixed(token.color, '#000000', 0.4));
  disc(target, face, enamel);

  if (portrait) {
    // A ring of the token's colour is left round the picture.
    const shown = face - 0.05;
    target.beginPath();
    target.arc(0, 0, shown, 0, TURN);
    target.clip();
    target.imageSmoothingQuality = 'high';
    target.drawImage(portrait, -shown, -shown, 2 * shown, 2 * shown);
  } else paintLetter(target, token);
  target.restore();
}

function paintLetter(target: CanvasRenderingContext2D, token: Face): void {
  const surface = canvasSurface(target);
  const size = [1.3, 0.98, 0.72][token.letter.length - 1] ?? 0.72;
  const isPale = lightness(token.color) > 0.62;
  if (!isPale) letter(surface, token.letter, { x: 0.03, y: 0.05 }, { color: '#00000070', size });
  letter(surface, token.letter, { x: 0, y: 0 }, { color: isPale ? '#1f1d1a' : '#ffffff', size });
}
