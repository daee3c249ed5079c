import type { ObjectClass } from '../classes.ts';
import type { Draft } from '../draft.ts';

/** Adds a class, or replaces the one of its name. */
export function putClass(draft: Draft, objectClass: ObjectClass): void {
  const at = draft.classes.findIndex(({ name }) => name === objectClass.name);
  draft.classes = at < 0 ? [...draft.classes, objectClass] : draft.classes.with(at, objectClass);
}

/** Its markers and sprites keep the name, and their own properties. */
export function deleteClass(draft: Draft, name: string): void {
  draft.classes = draft.classes.filter((each) => each.name !== name);
}
