import { createCanvas, Path2D } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { firstDifference } from '../../../draw/fixtures/likeness.ts';
import { openGame } from '../../../editor/open-game.ts';
import {
  cancelGesture,
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../../editor/tools/gestures.ts';
import { createRandom } from '../../../model/random.ts';
import { cellar } from '../../../plan/play/fixtures/cellar.ts';
import { drag, editor, pointerAt } from '../../paint/fixtures/drawing.ts';
import { changeToken } from '../actions.ts';
import { playHere, travel } from '../session.ts';
import { creatureTool, partyTool } from '../tools/place.ts';
import { playTool } from '../tools/play.ts';
import { drawStill } from './painting.ts';
import { pieces } from './pieces.ts';

const VIEW = { x: 0, y: 10, zoom: 12, width: 160, height: 128, pixelRatio: 1 };

function screen() {
  const painting = pieces(editor);
  const context = createCanvas(VIEW.width, VIEW.height).getContext('2d');
  return () => {
    drawStill(context, painting.next(), VIEW);
    return context.getImageData(0, 0, VIEW.width, VIEW.height);
  };
}

test('drawing only the tokens that changed gives the whole picture, through drags and undo', () => {
  vi.stubGlobal('Path2D', Path2D);
  openGame(editor, cellar());
  editor.viewport.camera.setState(VIEW);
  drag(partyTool, [3, 3]);
  for (const col of [5, 9]) drag(creatureTool, [4, col]);
  const random = createRandom('pieces');
  const anywhere = () => pointerAt([random.integer(2, 7), random.integer(2, 9)]);
  const kept = screen();
  const opening = kept();
  const check = () => expect(firstDifference(kept(), screen()())).toBeNull();

  for (let round = 0; round < 8; round++) {
    const token = random.pick(playHere(editor).tokens);
    setTool(editor, playTool);
    pressPointer(editor, pointerAt([token.row, token.col]));
    check();
    const way = [anywhere(), anywhere(), anywhere()];
    for (const pointer of way) {
      movePointer(editor, pointer);
      check();
    }
    if (round % 4 === 0) cancelGesture(editor);
    releasePointer(editor, way.at(-1));
    check();
    if (round % 4 === 1) travel(editor, 'past');
    if (round % 4 === 2) changeToken(editor, token, { hidden: !token.hidden, size: 2 });
    check();
  }
  expect(firstDifference(kept(), opening)).not.toBeNull();
});
