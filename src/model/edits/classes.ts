import type { ObjectClass } from '../classes.ts';
import type { Draft } from '../draft.ts';

/** Adds a class, or replaces the one of its name. */
export function putClass(draft: Draft, objectClass: ObjectClass): void {
  const at = draft.classes.findIndex(({ name }) => name === objectClass.name);
  draft.classes = at < 0 ? [...draft.classes, objectClass] : draft.classes.with(at, objectClass);
}

/** Takes in another game's classes. Where both have one of a name, this game's stands. */
export function adoptClasses(draft: Draft, classes: readonly ObjectClass[]): void {
  const added = classes.filter(({ name }) => !draft.classes.some((it) => it.name === name));
  if (added.length > 0) draft.classes = [...draft.classes, ...added];
}

/** Its markers and sprites keep the name, and their own properties. */
export function deleteClass(draft: Draft, name: string): void {
  draft.classes = draft.classes.filter((each) => each.name !== name);
}
