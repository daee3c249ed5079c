import { XmlElement } from '@rgrove/parse-xml';
import type { Cell } from '../../grid/cell.ts';

// Names recur at every depth of a save, so a path is only ever followed through direct children.

export function elementsAt(parent: XmlElement, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) =>
          children.filter(
            (child): child is XmlElement => child instanceof XmlElement && child.name === name,
          ),
        ),
      [parent],
    );
}

/** The text at the first of the paths that has any. */
export function textAt(parent: XmlElement, ...paths: string[]): string {
  return paths.map((path) => elementsAt(parent, path)[0]?.text.trim()).find(Boolean) ?? '';
}

/** NaN where there is none. */
export function numberAt(parent: XmlElement, ...paths: string[]): number {
  return Number(textAt(parent, ...paths) || NaN);
}

export function flagAt(parent: XmlElement, path: string): boolean {
  return textAt(parent, path).toLowerCase() === 'true';
}

export function cellAt(parent: XmlElement, path: string): Cell {
  return { row: numberAt(parent, `${path}/Y`), col: numberAt(parent, `${path}/X`) };
}

/** The subclass that an element names, under whatever prefix. */
export function classOf({ attributes }: XmlElement): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(':type'))?.[1] ?? '';
}
