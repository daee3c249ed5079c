import type { RoomKey, RoomKeyEntry } from '../../dungeon/room-key.ts';
import type { Point } from '../../grid/cell.ts';
import type { GridSpec } from '../../grid/grid.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { Door } from '../../model/marks.ts';
import { portalsOf, wallSegments, type Segment } from '../output/walls.ts';
import { escapeXml } from '../output/xml.ts';
import type { Frame } from '../picture/frame.ts';
import { backgroundOf } from '../../draw/looks/looks.ts';
import { FLAME_COLOR, type Light, toPixels } from './scene.ts';

// Documents in the layout of Foundry 12, which later versions migrate.

const STATS = { coreVersion: '12.331' };
const BLOCKS = 20;
const SOLID = { move: BLOCKS, sight: BLOCKS, light: BLOCKS, sound: BLOCKS, door: 0, ds: 0, dir: 0 };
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

/** Foundry shows names in HTML in some places and not in others, so no escape suits them all. */
function plainName(text: string): string {
  return text.replaceAll('<', '‹').replaceAll('>', '›');
}

/** Players see a pin that has no journal entry, so it holds a code and never a telling name. */
function pinLabel({ name }: RoomKeyEntry, at: number): string {
  return /^[A-Z]?\d+$/.test(name) ? name : `#${at + 1}`;
}

function pageTitle(entry: RoomKeyEntry, at: number): string {
  const label = pinLabel(entry, at);
  return label === entry.name ? entry.heading : `${label} ${entry.heading}`;
}

interface SceneParts {
  readonly name: string;
  readonly plan: FloorPlan;
  readonly frame: Frame;
  readonly key: RoomKey;
  readonly lights: readonly Light[];
  readonly picturePath: string;
  readonly dark: boolean;
}

export function foundryScene({ name, plan, frame, key, lights, picturePath, dark }: SceneParts) {
  const { level } = plan;
  const pixel = (point: Point) => {
    const { x, y } = toPixels(frame, point);
    // The nudge keeps a corner that lies on a half pixel the same for both of its walls.
    return { x: Math.round(x + 1e-6), y: Math.round(y + 1e-6) };
  };
  const wall = (ends: Segment) => ({ c: ends.map(pixel).flatMap(({ x, y }) => [x, y]), ...SOLID });
  const portals = portalsOf(plan).filter(({ door }) => door?.kind !== 'archway' || door.secret);
  return {
    name: plainName(name),
    width: frame.width,
    height: frame.height,
    padding: 0,
    background: { src: picturePath },
    backgroundColor: backgroundOf(level).slice(0, 7),
    grid: {
      type: gridType(level.grid),
      size: frame.cell,
      distance: level.distance,
      units: plainName(level.distanceUnit),
    },
    tokenVision: true,
    fog: { exploration: true },
    environment: { darknessLevel: Number(dark), globalLight: { enabled: !dark } },
    walls: [
      ...wallSegments(plan).map(wall),
      ...portals.map(({ ends, door }) => ({ ...wall(ends), ...portalFields(door) })),
    ],
    lights: lights.map(({ at, range }) => {
      const dim = range * level.distance;
      return { ...pixel(at), config: { dim, bright: dim / 2, color: FLAME_COLOR, alpha: 0.2 } };
    }),
    notes: key.entries.map((entry, at) => ({
      ...pixel(plan.grid.centre(entry.cell)),
      text: pinLabel(entry, at),
      iconSize: Math.max(32, Math.round(frame.cell / 2)),
      entryId: null,
      pageId: null,
    })),
    _stats: STATS,
  };
}

/** A word joiner keeps Foundry from taking the user's text for a roll or a link. */
function paragraph(text: string, label = ''): string {
  const inert = text.replaceAll(/\[(?=\[)|[@&](?=\w+\[)|:(?=\/\/)/g, '$&\u{2060}');
  const lines = inert.split('\n').map(escapeXml).join('<br>');
  return text && `<p>${label && `<strong>${label}:</strong> `}${lines}</p>`;
}

/** The room key as a journal, which only the game master can read. */
export function foundryJournal(name: string, { notes, entries }: RoomKey) {
  const pages = entries.map((entry, at) => ({
    title: pageTitle(entry, at),
    html:
      paragraph(entry.description) +
      entry.details.map(({ text, label }) => paragraph(text, label)).join(''),
  }));
  if (notes) pages.unshift({ title: 'Notes', html: paragraph(notes) });
  return {
    name: plainName(name),
    pages: pages.map(({ title, html }, sort) => ({
      name: plainName(title).trim() || 'Room',
      type: 'text',
      sort,
      text: { format: 1, content: html },
    })),
    _stats: STATS,
  };
}
