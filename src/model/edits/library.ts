import type { Draft } from '../draft.ts';
import type { NamedPattern } from '../named-patterns.ts';

export function addToLibrary(draft: Draft, { name, pattern }: NamedPattern): void {
  draft.library = [...draft.library, { name, pattern: draft.addPattern(pattern) }];
}

/** Tilexes that shared the old Pattern keep it. */
export function updateInLibrary(
  draft: Draft,
  index: number,
  { name, pattern }: NamedPattern,
): void {
  const id = draft.replacePattern(draft.library[index]!.pattern, pattern);
  draft.library = draft.library.with(index, { name, pattern: id });
}

export function deleteFromLibrary(draft: Draft, index: number): void {
  draft.releasePattern(draft.library[index]!.pattern);
  draft.library = draft.library.toSpliced(index, 1);
}
