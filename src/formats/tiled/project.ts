// A Tiled project holds the classes of its maps' objects. It is read, and never written.
import { dirname } from 'pathe';
import * as v from 'valibot';
import type { ObjectClass } from '../../model/classes.ts';
import { Refusal } from '../../model/refusal.ts';
import { parseJson } from '../input/json.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { readColor, readProperties } from './properties.ts';

/** Tiled's own, for a class that states none. */
const GREY = '#a0a0a4';

const typeSchema = v.object({
  type: v.optional(v.string(), 'enum'),
  name: v.string(),
  color: v.optional(v.string(), GREY),
  useAs: v.optional(v.array(v.string()), ['object']),
  members: v.optional(
    v.array(v.looseObject({ name: v.string(), propertyType: v.optional(v.string()) })),
    [],
  ),
});
const projectSchema = v.object({ propertyTypes: v.optional(v.array(typeSchema), []) });

function classesIn({ path, text }: Source): ObjectClass[] {
  const { propertyTypes } = parseShape(path, projectSchema, parseJson(path, text));
  const classes = propertyTypes
    .filter(({ type, useAs }) => type === 'class' && useAs.some((it) => /^(object|tile)$/.test(it)))
    .map(({ name, color, members }) => ({
      name,
      color: readColor(color) ?? GREY,
      properties: readProperties(members.map((it) => ({ ...it, propertytype: it.propertyType }))),
    }));
  return [...new Map(classes.map((it) => [it.name, it])).values()];
}

/** Of the projects that came with a file, the innermost that holds it, or else the first. */
function projectOf(file: Source): Source | undefined {
  const projects = file.companions('tiled-project');
  const depth = ({ path }: Source) => {
    const folder = dirname(path) === '.' ? '' : `${dirname(path)}/`;
    return file.path.startsWith(folder) ? folder.length : -1;
  };
  return projects.toSorted((a, b) => depth(b) - depth(a))[0];
}

/** A project that cannot be read does not keep its maps from opening. */
export function projectClasses(file: Source): { classes: ObjectClass[]; skipped: string[] } {
  const project = projectOf(file);
  try {
    return { classes: project ? classesIn(project) : [], skipped: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { classes: [], skipped: [error.message] };
  }
}
