import { lightsOf } from '../../draw/lights.ts';
import { backgroundOf } from '../../draw/looks/looks.ts';
import type { Point } from '../../grid/cell.ts';
import type { GridSpec } from '../../grid/grid.ts';
import type { Door } from '../../model/marks.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { portalsOf, wallSegments, type Segment } from '../output/walls.ts';
import { BLANK_LIGHT, BLANK_PIN, BLANK_SCENE, BLANK_WALL } from './foundry-blanks.ts';
import { plainName, type Pin } from './foundry-journal.ts';
import { toPixels, type Scene } from './scene.ts';

const DOOR = { plain: 1, secret: 2 };
const STATE = { closed: 0, open: 1, locked: 2 };

/** Foundry's odd and even are the other way round, because its first hex may be a half. */
function gridType(spec: GridSpec): number {
  if (spec.kind === 'square') return 1;
  return { rows: { even: 2, odd: 3 }, cols: { even: 4, odd: 5 } }[spec.axis][spec.parity];
}

function portalFields(door: Door | null) {
  if (!door) return { sight: 0, light: 0 };
  const isStuck = door.locked || door.jammed || door.blocked;
  const isShut = door.closed || door.secret;
  return {
    door: door.secret ? DOOR.secret : DOOR.plain,
    ds: isStuck ? STATE.locked : isShut ? STATE.closed : STATE.open,
    ...(door.kind === 'portcullis' && !door.secret && { sight: 0, light: 0, sound: 0 }),
  };
}

interface SceneParts {
  readonly name: string;
  readonly pictured: Scene;
  /** The Level whose walls and doors the scene gets. It may have secrets that the picture lacks. */
  readonly walled: FloorPlan;
  readonly pins: readonly Pin[];
  readonly picturePath: string;
  readonly dark: boolean;
}

export function foundryScene(parts: SceneParts, newId: () => string) {
  const { name, pictured, walled, pins, picturePath, dark } = parts;
  const { plan, frame } = pictured;
  const { level } = plan;
  const pixel = (point: Point) => {
    const { x, y } = toPixels(frame, point);
    // The nudge keeps a corner that lies on a half pixel the same for both of its walls.
    return { x: Math.round(x + 1e-6), y: Math.round(y + 1e-6) };
  };
  const wall = (ends: Segment) => ({
    _id: newId(),
    c: ends.map(pixel).flatMap(({ x, y }) => [x, y]),
    ...BLANK_WALL,
  });
  const portals = portalsOf(walled).filter(({ door }) => door?.kind !== 'archway' || door.secret);
  const { background, grid, environment } = BLANK_SCENE;
  return {
    ...BLANK_SCENE,
    _id: newId(),
    name: plainName(name),
    width: frame.width,
    height: frame.height,
    background: { ...background, src: picturePath },
    backgroundColor: backgroundOf(level).slice(0, 7),
    grid: {
      ...grid,
      type: gridType(level.grid),
      size: frame.cell,
      distance: level.distance,
      units: plainName(level.distanceUnit),
    },
    environment: {
      ...environment,
      darknessLevel: Number(dark),
      globalLight: { ...environment.globalLight, enabled: !dark },
    },
    walls: [
      ...wallSegments(walled).map(wall),
      ...portals.map(({ ends, door }) => ({ ...wall(ends), ...portalFields(door) })),
    ],
    lights: lightsOf(plan.game, level.id).map(({ at, radius, color }) => {
      const dim = radius * level.distance;
      const config = {
        ...BLANK_LIGHT.config,
        dim,
        bright: dim / 2,
        color: color.slice(0, 7),
        alpha: 0.2,
      };
      return { _id: newId(), ...pixel(at), ...BLANK_LIGHT, config };
    }),
    notes: pins.map(({ cell, link }) => ({
      _id: newId(),
      ...pixel(plan.grid.centre(cell)),
      ...link,
      ...BLANK_PIN,
      iconSize: Math.max(32, Math.round(frame.cell / 2)),
    })),
  };
}
