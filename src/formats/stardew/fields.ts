import type { Cell } from '../../grid/cell.ts';
import type { XmlNode } from '../input/xml.ts';

// Names recur at every depth of a save, so a path is only ever followed through direct children.

export function elementsAt(parent: XmlNode, path: string): XmlNode[] {
  return path
    .split('/')
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) => children.filter((child) => child.name === name)),
      [parent],
    );
}

/** The text at the first of the paths that has any. */
export function textAt(parent: XmlNode, ...paths: string[]): string {
  return paths.map((path) => elementsAt(parent, path)[0]?.text.trim()).find(Boolean) ?? '';
}

/** NaN where there is none. */
export function numberAt(parent: XmlNode, ...paths: string[]): number {
  return Number(textAt(parent, ...paths) || NaN);
}

export function flagAt(parent: XmlNode, path: string): boolean {
  return textAt(parent, path).toLowerCase() === 'true';
}

export function cellAt(parent: XmlNode, path: string): Cell {
  return { row: numberAt(parent, `${path}/Y`), col: numberAt(parent, `${path}/X`) };
}

/** The subclass that an element names, under whatever prefix. */
export function classOf({ attributes }: XmlNode): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(':type'))?.[1] ?? '';
}

export function findLocation(save: XmlNode, id: string): XmlNode | undefined {
  return elementsAt(save, 'locations/GameLocation').find((each) => textAt(each, 'name') === id);
}
