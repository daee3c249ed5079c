import * as v from 'valibot';
import { FileRefusal } from './problems.ts';
import { quoted } from './text.ts';

/** Checks another program's data against the shape that its reader relies on. */
export function parseShape<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  data: unknown,
  owner = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [owner, v.getDotPath(issue)].filter(Boolean).join('.') || 'its content';
  const value = issue.path?.at(-1)?.value ?? issue.input;
  const shown = typeof value === 'object' ? '' : `: ${quoted(JSON.stringify(value ?? ''))}`;
  const cause = value === undefined ? 'is missing' : `is not valid${shown.replaceAll('""', '"')}`;
  throw new FileRefusal(path, lineOf(issue), `The value of ${place} ${cause}.`);
}

/** Data that came from XML carries the line of each element. */
function lineOf(issue: v.BaseIssue<unknown>): number | null {
  const located = v.object({ line: v.number() });
  const holders = issue.path?.map((step): unknown => step.input) ?? [];
  return holders.findLast((holder) => v.is(located, holder))?.line ?? null;
}
