// Runs in the page. Times the work of single frames, with drawing forced to finish inside each.
import Konva from 'konva';

interface Point {
  x: number;
  y: number;
}

declare global {
  interface Window {
    /** Milliseconds spent in animation frames, counted by `countFrameWork`. */
    frameWork: number;
  }
}

const FRAMES = 60;

const finish = (canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function timeFrames(step: (frame: number) => void, frames = FRAMES): Promise<number[]> {
  const times: number[] = [];
  for (let frame = 0; frame < frames; frame++) {
    await frameEnd();
    window.frameWork = 0;
    const start = performance.now();
    step(frame);
    // React renders in a microtask, and its changes need a layout.
    await Promise.resolve();
    document.body.getBoundingClientRect();
    const handling = performance.now() - start;
    await frameEnd();
    times.push(handling + window.frameWork);
  }
  return times;
}

function timeCalls(call: (frame: number) => void, frames = FRAMES): number[] {
  return Array.from({ length: frames }, (_, frame) => {
    const start = performance.now();
    call(frame);
    return performance.now() - start;
  });
}

/** The floor: frames that do nothing but copy one picture to a window-sized canvas on screen. */
export async function fullWindowDrawImage(): Promise<number[]> {
  const [source, target] = [0, 1].map(() =>
    Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight }),
  );
  source
    .getContext('2d')!
    .drawImage(document.querySelector<HTMLCanvasElement>('.map canvas')!, 0, 0);
  const context = target.getContext('2d')!;
  Object.assign(target.style, { position: 'fixed', inset: '0', zIndex: '99' });
  document.body.append(target);
  const times = await timeFrames((frame) =>
    requestAnimationFrame(() => {
      context.clearRect(0, 0, innerWidth, innerHeight);
      context.drawImage(source, -(frame % 2), 0);
    }),
  );
  target.remove();
  return times;
}

/** Panning a Konva stage that has a Rect for each cell. */
export function rectPerCell(side: number, cell: number): number[] {
  const container = document.createElement('div');
  const stage = new Konva.Stage({ container, width: innerWidth, height: innerHeight });
  const layer = new Konva.Layer({ listening: false });
  for (let index = 0; index < side * side; index++) {
    const place = { x: (index % side) * cell, y: Math.floor(index / side) * cell };
    const style = { fill: index % 3 ? '#fffdf8' : '#ece8df', perfectDrawEnabled: false };
    layer.add(new Konva.Rect({ ...place, ...style, width: cell, height: cell }));
  }
  stage.add(layer);
  const times = timeCalls((frame) => {
    stage.x(-4 * frame);
    layer.draw();
    finish(layer.getNativeCanvasElement());
  }, 9);
  stage.destroy();
  return times;
}

const map = () => document.querySelector<HTMLElement>('.map')!;

function middle(): Point {
  const { x, y, width, height } = map().getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function point(type: string, { x, y }: Point, button: number): void {
  const init = {
    clientX: x,
    clientY: y,
    button,
    pointerId: 1,
    pointerType: 'mouse',
    bubbles: true,
  };
  map().dispatchEvent(new PointerEvent(type, init));
}

/** The times of the press, of each move, and of the release. */
async function drag(button: number, path: (frame: number) => Point): Promise<number[]> {
  const press = await timeFrames(() => point('pointerdown', path(-1), button), 1);
  const moves = await timeFrames((frame) => point('pointermove', path(frame), button));
  const release = await timeFrames(() => point('pointerup', path(FRAMES - 1), button), 1);
  return [...press, ...moves, ...release];
}

/** Six pixels across and three down in each frame, always onto ground not yet seen. */
export function pan(): Promise<number[]> {
  const { x, y } = middle();
  return drag(1, (frame) => ({ x: x - 6 * frame, y: y - 3 * frame }));
}

/** A pinch: in to about twice the size, and out again. */
export function zoom(): Promise<number[]> {
  const { x, y } = middle();
  return timeFrames((frame) => {
    const deltaY = frame < FRAMES / 2 ? -3 : 3;
    const init = { clientX: x, clientY: y, deltaY, ctrlKey: true, cancelable: true };
    map().dispatchEvent(new WheelEvent('wheel', init));
  });
}

/** A brush stroke to and fro that reaches a new cell in every frame. */
export function paint(): Promise<number[]> {
  const { x, y } = middle();
  const step = Math.max(6, Number(map().dataset.camera!.split(' ')[2]));
  return drag(0, (frame) => {
    const [row, col] = [Math.floor((frame + 1) / 12), (frame + 1) % 12];
    return { x: x + ((row % 2 ? 11 - col : col) - 6) * step, y: y + (row - 3) * step };
  });
}

export function walkTree(): Promise<number[]> {
  const init = { key: 'ArrowDown', bubbles: true, cancelable: true };
  return timeFrames(() =>
    document.querySelector('.tree')!.dispatchEvent(new KeyboardEvent('keydown', init)),
  );
}
