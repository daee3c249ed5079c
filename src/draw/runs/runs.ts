import { growBox, type Point } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { growRect, intersectRects, isNearRect, rectRound } from '../../grid/rect.ts';
import type { Tilex } from '../../model/records.ts';
import { isRun, runLine, type RunTilex } from '../../model/run-line.ts';
import { RUNS, type RunKind } from '../../model/runs.ts';
import type { Sheet } from '../materials/material.ts';
import { shoresOf } from '../materials/shores.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { paintBridge, paintCurtain, paintFence, paintLowWall, paintRail } from './built.ts';
import { stretchesIn, type Course } from './course.ts';
import {
  paintRiver,
  paintRiverBanks,
  paintRiverWater,
  paintRoad,
  paintRoadway,
  paintTrail,
} from './ways.ts';

const RUN_PAINTERS: Readonly<Record<RunKind, (course: Course) => void>> = {
  bridge: paintBridge,
  fence: paintFence,
  curtain: paintCurtain,
  rail: paintRail,
  'low-wall': paintLowWall,
  river: paintRiver,
  road: paintRoad,
  trail: paintTrail,
};

/** How far shadows and banks lie beside a run, in map units. */
const OVERHANG = 0.4;
/** How far a river runs on into open water, which covers the line of the shore. */
const MOUTH = 0.05;

function courseOf(scene: Scene, tilex: RunTilex): Course | null {
  const line = runLine(scene.plan.grid, tilex);
  if (line.length === 0) return null;
  const { width } = tilex.item;
  const seen = intersectRects(scene.seen, growRect(rectRound(line), width + OVERHANG));
  if (!seen || stretchesIn(line, growRect(seen, width + OVERHANG)).length === 0) return null;
  return { ...scene, seen, line, width, color: tilex.color };
}

export function paintRun(scene: Scene, tilex: Tilex): void {
  if (!isRun(tilex)) return;
  const course = courseOf(scene, tilex);
  if (!course) return;
  const { kind } = tilex.item;
  if (kind === 'river') paintOnLand(scene, course);
  else RUN_PAINTERS[kind](course);
  if (kind === 'river') openJunctions(scene, tilex, course, paintRiverWater);
  if (kind === 'road') openJunctions(scene, tilex, course, paintRoadway);
}

/** A river's banks end at a shore, and its water goes just far enough to open a mouth in it. */
function paintOnLand({ surface, plan, scale }: Scene, course: Course): void {
  const shores = shoresOf(plan, cellsUnder(plan.grid, course.seen), scale);
  if (shores.length === 0) return paintRiver(course);
  const land = (shift: Point) => {
    const path = new Path().rect(growRect(course.seen, 9));
    for (const loop of shores)
      path.polygon(loop.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y })).toReversed());
    return path;
  };
  surface.clip(land({ x: 0, y: 0 }), () => paintRiverBanks(course));
  const mouths = new Path();
  for (const x of [-MOUTH, MOUTH]) for (const y of [-MOUTH, MOUTH]) land({ x, y }).trace(mouths);
  surface.clip(mouths, () => paintRiverWater(course));
}

/** Where a run ends on another of its kind, the other's middle is drawn again over that end. */
function openJunctions(
  scene: Scene,
  tilex: RunTilex,
  course: Course,
  paint: (other: Course) => void,
): void {
  const { surface, plan } = scene;
  const radius = course.width + 0.15;
  for (const end of [course.line[0]!, course.line.at(-1)!]) {
    if (!isNearRect(course.seen, end.x, end.y, radius)) continue;
    const near = growBox({ ...plan.grid.cellAt(end), height: 1, width: 1 }, 1);
    const others = plan
      .tilexesIn(near)
      .filter(isRun)
      .filter((other) => other.id !== tilex.id && other.item.kind === tilex.item.kind);
    for (const other of others.flatMap((each) => courseOf(scene, each) ?? [])) {
      surface.clip(new Path().ellipse(end.x, end.y, radius), () => paint(other));
    }
  }
}

/** Draws a short length across what is seen, which is about one map unit, for a button or a legend. */
export function paintRunSample(sheet: Sheet, kind: RunKind): void {
  const { x, y, width, height } = sheet.seen;
  const { swing, width: usual } = RUNS[kind];
  const steps = swing ? 12 : 1;
  const line = Array.from({ length: steps + 1 }, (_, step) => ({
    x: x + width * (0.12 + (0.76 * step) / steps),
    y: y + height * (0.5 + (swing ? 0.14 * Math.sin((step / steps) * 2 * Math.PI) : 0)),
  }));
  const shown = kind === 'river' ? 0.36 : Math.min(0.6, swing ? usual * 2 : usual);
  RUN_PAINTERS[kind]({ ...sheet, line, width: shown, color: null });
}
