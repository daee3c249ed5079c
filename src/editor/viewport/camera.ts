import { createStore, type StoreApi } from 'zustand';
import { sheetRect } from '../../draw/sheet.ts';
import type { Box, Point, Rect } from '../../grid/cell.ts';
import { boxRect, gridOf } from '../../grid/grid.ts';
import { middleOf } from '../../grid/rect.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { watch } from '../per-editor.ts';

export interface Camera {
  /** Where the map's origin is in the viewport, in CSS pixels. */
  readonly x: number;
  readonly y: number;
  /** CSS pixels per map unit as asked for. `frameOf` gives what is drawn. */
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  /** Whether the Level is kept fitted as the window changes. Any pan or zoom ends that. */
  readonly fitted: boolean;
}

/** The camera in whole device pixels, so that cells, grid lines and pixel art stay sharp. */
export interface Frame extends Rect {
  /** Device pixels per map unit. */
  readonly scale: number;
  /** The camera's own zoom, which goes on changing between whole steps of the scale. */
  readonly zoom?: number;
}

/** The zoom that is shown as 100%. */
export const NATURAL_ZOOM = 32;
const ZOOM_RANGE = [0.15, 256] as const;
const FIT_MARGIN = 24;
const LARGEST_FIT = 64;

export function createCamera(): StoreApi<Camera> {
  return createStore<Camera>(() => ({
    x: 0,
    y: 0,
    zoom: NATURAL_ZOOM,
    width: 0,
    height: 0,
    pixelRatio: 1,
    fitted: true,
  }));
}

function wholeScale(zoom: number, pixelRatio: number): number {
  const scale = zoom * pixelRatio;
  return scale >= 3 ? Math.floor(scale + 1e-6) : scale;
}

export function frameOf({ x, y, zoom, width, height, pixelRatio }: Camera): Frame {
  return {
    x: Math.round(x * pixelRatio),
    y: Math.round(y * pixelRatio),
    width: Math.ceil(width * pixelRatio),
    height: Math.ceil(height * pixelRatio),
    scale: wholeScale(zoom, pixelRatio),
    zoom,
  };
}

/** CSS pixels per map unit as drawn. */
export function shownZoom({ zoom, pixelRatio }: Camera): number {
  return wholeScale(zoom, pixelRatio) / pixelRatio;
}

export function toMap(camera: Camera, screen: Point): Point {
  const zoom = shownZoom(camera);
  return { x: (screen.x - camera.x) / zoom, y: (screen.y - camera.y) / zoom };
}

/** The part of the map that is in the viewport. */
export function visibleRect(camera: Camera): Rect {
  const zoom = shownZoom(camera);
  return {
    ...toMap(camera, { x: 0, y: 0 }),
    width: camera.width / zoom,
    height: camera.height / zoom,
  };
}

function viewportMiddle({ viewport }: Editor): Point {
  const { width, height } = viewport.camera.getState();
  return { x: width / 2, y: height / 2 };
}

/** Puts a point of the map under a point of the viewport. */
function pin(editor: Editor, point: Point, screen: Point, wanted: number, fitted = false): void {
  const zoom = Math.min(ZOOM_RANGE[1], Math.max(ZOOM_RANGE[0], wanted));
  const shown = shownZoom({ ...editor.viewport.camera.getState(), zoom });
  editor.viewport.camera.setState({
    zoom,
    x: screen.x - point.x * shown,
    y: screen.y - point.y * shown,
    fitted,
  });
}

export function panBy(editor: Editor, across: number, down: number): void {
  editor.viewport.camera.setState(({ x, y }) => ({ x: x + across, y: y + down, fitted: false }));
}

/** Zooms so that what is under `screen` stays there. */
export function zoomBy(editor: Editor, factor: number, screen = viewportMiddle(editor)): void {
  pin(
    editor,
    toMap(editor.viewport.camera.getState(), screen),
    screen,
    editor.viewport.camera.getState().zoom * factor,
  );
}

export function centreOn(editor: Editor, point: Point): void {
  pin(editor, point, viewportMiddle(editor), editor.viewport.camera.getState().zoom);
}

function zoomToHold(editor: Editor, { width, height }: Rect): number {
  const camera = editor.viewport.camera.getState();
  const room = (length: number) => Math.max(1, length - 2 * FIT_MARGIN);
  return Math.min(room(camera.width) / width, room(camera.height) / height, LARGEST_FIT);
}

export function fitLevel(editor: Editor): void {
  const rect = sheetRect(currentLevel(editor));
  pin(editor, middleOf(rect), viewportMiddle(editor), zoomToHold(editor, rect), true);
}

/** Brings cells into view, moving and zooming out no more than it has to. */
export function reveal(editor: Editor, box: Box): void {
  const rect = boxRect(gridOf(currentLevel(editor).grid), box);
  const seen = visibleRect(editor.viewport.camera.getState());
  const inView =
    rect.x >= seen.x &&
    rect.y >= seen.y &&
    rect.x + rect.width <= seen.x + seen.width &&
    rect.y + rect.height <= seen.y + seen.height;
  if (inView) return;
  pin(
    editor,
    middleOf(rect),
    viewportMiddle(editor),
    Math.min(editor.viewport.camera.getState().zoom, zoomToHold(editor, rect)),
  );
}

export function setViewport(
  editor: Editor,
  width: number,
  height: number,
  pixelRatio: number,
): void {
  editor.viewport.camera.setState({ width, height, pixelRatio });
  if (editor.viewport.camera.getState().fitted) fitLevel(editor);
}

/** Another game, or a Level of another shape, starts fitted. Storeys of one building share a view. */
export function refitOnChange(editor: Editor): void {
  function shape() {
    const { height, width, grid } = currentLevel(editor);
    return [editor.document.getState().gameId, height, width, grid.kind];
  }
  watch(editor, shape, () => fitLevel(editor));
  watch(
    editor,
    () => sheetRect(currentLevel(editor)),
    () => editor.viewport.camera.getState().fitted && fitLevel(editor),
  );
}
