// Runs in the page. Gives it one event in each frame.
import Konva from 'konva';

interface Point {
  x: number;
  y: number;
}

const FRAMES = 60;
/** After a gesture, frames are counted until the map has had nothing to do for this many. */
const QUIET_FRAMES = 30;

const map = () => document.querySelector<HTMLElement>('.map')!;
const finish = (canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Each frame starts with a mark in the browser's trace, by which `traceFrames` knows it. */
async function frames(phase: string, count: number, step?: (frame: number) => void) {
  for (let frame = 0; frame < count; frame++) {
    await frameEnd();
    console.timeStamp(`frame ${phase}`);
    step?.(frame);
  }
}

/** The frames in which work that was put off is done: painting, saving, panels and the minimap. */
export async function settle(): Promise<void> {
  for (let quiet = 0; quiet < QUIET_FRAMES; quiet++) {
    await frames('after', 1);
    if (map().dataset.work !== 'nothing') quiet = 0;
  }
}

export const end = () => frames('end', 1);

function timeCalls(call: (frame: number) => void, count: number): number[] {
  return Array.from({ length: count }, (_, frame) => {
    const start = performance.now();
    call(frame);
    return performance.now() - start;
  });
}

/** Two canvases of the window's size. The first holds the map. */
function windowCanvases(): HTMLCanvasElement[] {
  const [source, target] = [0, 1].map(() =>
    Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight }),
  );
  source
    .getContext('2d')!
    .drawImage(document.querySelector<HTMLCanvasElement>('.map canvas')!, 0, 0);
  return [source, target];
}

/** Frames that do nothing, and frames that copy one picture to a window-sized canvas on screen. */
export async function yardstick(): Promise<void> {
  const [source, target] = windowCanvases();
  const context = target.getContext('2d')!;
  Object.assign(target.style, { position: 'fixed', inset: '0', zIndex: '99' });
  document.body.append(target);
  await frames('copy', FRAMES / 2, (frame) =>
    requestAnimationFrame(() => {
      context.clearRect(0, 0, innerWidth, innerHeight);
      context.drawImage(source, -(frame % 2), 0);
    }),
  );
  await frames('empty', FRAMES / 2);
  target.remove();
}

/** The call alone, in a tight loop off screen, where no frame is ever shown. */
export function bareDrawImage(): number[] {
  const [source, target] = windowCanvases();
  return timeCalls((call) => {
    target.getContext('2d')!.drawImage(source, -(call % 2), 0);
    finish(target);
  }, FRAMES);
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

async function drag(button: number, path: (frame: number) => Point): Promise<void> {
  await frames('press', 1, () => point('pointerdown', path(-1), button));
  await frames('move', FRAMES, (frame) => point('pointermove', path(frame), button));
  await frames('release', 1, () => point('pointerup', path(FRAMES - 1), button));
  await settle();
}

/** Six pixels across and three down in each frame, always onto ground not yet seen. */
export function pan(): Promise<void> {
  const { x, y } = middle();
  return drag(1, (frame) => ({ x: x - 6 * frame, y: y - 3 * frame }));
}

/** A pan ten times as fast, which outruns the tiles that were painted ahead. */
export function fling(): Promise<void> {
  const { x, y } = middle();
  return drag(1, (frame) => ({ x: x + 60 * frame, y: y + 30 * frame }));
}

/** A pinch: in to about twice the size, and half of the way out again, to a scale that is new. */
export async function zoom(): Promise<void> {
  const { x, y } = middle();
  await frames('move', FRAMES, (frame) => {
    const deltaY = frame < FRAMES / 2 ? -3 : 1.5;
    const init = { clientX: x, clientY: y, deltaY, ctrlKey: true, cancelable: true };
    map().dispatchEvent(new WheelEvent('wheel', init));
  });
  await settle();
}

/** A brush stroke to and fro that reaches a new cell in every frame. */
export function paint(): Promise<void> {
  const { x, y } = middle();
  const step = Math.max(6, Number(map().dataset.camera!.split(' ')[2]));
  return drag(0, (frame) => {
    const [row, col] = [Math.floor((frame + 1) / 12), (frame + 1) % 12];
    return { x: x + ((row % 2 ? 11 - col : col) - 6) * step, y: y + (row - 3) * step };
  });
}

/** The points in the window of one press and 60 moves, which a bench sets before `follow`. */
export const route: Point[] = [];

export function follow(): Promise<void> {
  return drag(0, (frame) => route[frame + 1]);
}

/** Selects the whole Level and flips it. */
export async function flipAll(): Promise<void> {
  const keys = [{ key: 'a', ctrlKey: true }, { key: 'x' }];
  await frames('press', keys.length, (frame) =>
    map().dispatchEvent(new KeyboardEvent('keydown', { ...keys[frame], bubbles: true })),
  );
  await settle();
}

/** Steps the slider that has the focus up and down, and waits each time until the map is drawn. */
export async function slide(): Promise<void> {
  const slider = document.activeElement as HTMLInputElement;
  for (let step = 0; step < 12; step++) {
    await frames('press', 1, () => {
      slider.stepUp(step % 2 ? -20 : 25);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    do await frames('after', 1);
    while (map().dataset.work !== 'nothing');
  }
}

export function walkTree(): Promise<void> {
  const init = { key: 'ArrowDown', bubbles: true, cancelable: true };
  return frames('move', FRAMES, () =>
    document.querySelector('.tree')!.dispatchEvent(new KeyboardEvent('keydown', init)),
  );
}
