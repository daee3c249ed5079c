import type { Path } from '../../draw/path.ts';
import { rounded } from './xml.ts';

type Operators = readonly [move: string, line: string, curve: string, close: string];

/** A path's steps under a file format's own names, with their numbers written out. */
export function pathSteps(path: Path, [move, line, curve, close]: Operators) {
  const steps: { operator: string; numbers: string }[] = [];
  const step =
    (operator: string) =>
    (...values: number[]) =>
      steps.push({ operator, numbers: plainNumbers(values, 3) });
  path.trace({
    moveTo: step(move),
    lineTo: step(line),
    bezierCurveTo: step(curve),
    closePath: step(close),
  });
  return steps;
}

/** Never with an exponent, which PDF cannot read. */
export function plainNumbers(values: readonly number[], digits = 5): string {
  return values.map((value) => rounded(Math.max(-1e9, Math.min(value, 1e9)), digits)).join(' ');
}
