import { create } from 'zustand';
import { levelRect } from '../draw/painter.ts';
import type { Box, Point, Rect } from '../grid/cell.ts';
import { boxRect, gridOf } from '../grid/grid.ts';
import { middleOf } from '../grid/rect.ts';
import { currentLevel, useEditor } from './store.ts';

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

export const useCamera = create<Camera>(() => ({
  x: 0,
  y: 0,
  zoom: NATURAL_ZOOM,
  width: 0,
  height: 0,
  pixelRatio: 1,
  fitted: true,
}));

function wholeScale(zoom: number, pixelRatio: number): number {
  const scale = zoom * pixelRatio;
  return scale >= 3 ? Math.floor(scale + 1e-6) : scale;
}

export function frameOf(
  { x, y, zoom, width, height, pixelRatio }: Camera = useCamera.getState(),
): Frame {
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
export function shownZoom({ zoom, pixelRatio }: Camera = useCamera.getState()): number {
  return wholeScale(zoom, pixelRatio) / pixelRatio;
}

export function toMap(screen: Point, camera = useCamera.getState()): Point {
  const zoom = shownZoom(camera);
  return { x: (screen.x - camera.x) / zoom, y: (screen.y - camera.y) / zoom };
}

/** The part of the map that is in the viewport. */
export function visibleRect(camera = useCamera.getState()): Rect {
  const zoom = shownZoom(camera);
  return {
    ...toMap({ x: 0, y: 0 }, camera),
    width: camera.width / zoom,
    height: camera.height / zoom,
  };
}

const viewportMiddle = ({ width, height }: Camera = useCamera.getState()): Point => ({
  x: width / 2,
  y: height / 2,
});

/** Puts a point of the map under a point of the viewport. */
function pin(point: Point, screen: Point, wanted: number, fitted = false): void {
  const zoom = Math.min(ZOOM_RANGE[1], Math.max(ZOOM_RANGE[0], wanted));
  const shown = shownZoom({ ...useCamera.getState(), zoom });
  useCamera.setState({
    zoom,
    x: screen.x - point.x * shown,
    y: screen.y - point.y * shown,
    fitted,
  });
}

export function panBy(across: number, down: number): void {
  useCamera.setState(({ x, y }) => ({ x: x + across, y: y + down, fitted: false }));
}

/** Zooms so that what is under `screen` stays there. */
export function zoomBy(factor: number, screen = viewportMiddle()): void {
  pin(toMap(screen), screen, useCamera.getState().zoom * factor);
}

export function centreOn(point: Point): void {
  pin(point, viewportMiddle(), useCamera.getState().zoom);
}

function zoomToHold({ width, height }: Rect): number {
  const camera = useCamera.getState();
  const room = (length: number) => Math.max(1, length - 2 * FIT_MARGIN);
  return Math.min(room(camera.width) / width, room(camera.height) / height, LARGEST_FIT);
}

export function fitLevel(): void {
  const rect = levelRect(currentLevel());
  pin(middleOf(rect), viewportMiddle(), zoomToHold(rect), true);
}

/** Brings cells into view, moving and zooming out no more than it has to. */
export function reveal(box: Box): void {
  const rect = boxRect(gridOf(currentLevel().grid), box);
  const seen = visibleRect();
  const inView =
    rect.x >= seen.x &&
    rect.y >= seen.y &&
    rect.x + rect.width <= seen.x + seen.width &&
    rect.y + rect.height <= seen.y + seen.height;
  if (inView) return;
  pin(middleOf(rect), viewportMiddle(), Math.min(useCamera.getState().zoom, zoomToHold(rect)));
}

export function setViewport(width: number, height: number, pixelRatio: number): void {
  useCamera.setState({ width, height, pixelRatio });
  if (useCamera.getState().fitted) fitLevel();
}

// Another game, or a Level of another shape, starts fitted. Storeys of one building share a view.
useEditor.subscribe((state, before) => {
  const [level, was] = [currentLevel(state), currentLevel(before)];
  const reshaped =
    level.height !== was.height || level.width !== was.width || level.grid.kind !== was.grid.kind;
  if (reshaped || state.gameId !== before.gameId) fitLevel();
});
