import type { Scalars } from '../document.ts';

/**
 * A piece of an XML or a JSON file, as the text that it was. It is split one level deep when it is
 * edited, so whatever an edit does not touch keeps every character.
 */
export interface Node {
  /** A tag, an attribute or a key. An element of a JSON array has none. */
  readonly name: string;
  /** The blanks and comments before it. Null until a new node is given its place. */
  readonly space: string | null;
  /** An attribute's or a key's name as it was written, with its `=` or `:`. */
  readonly label: string;
  readonly text: string;
}

export type Scalar = NonNullable<Scalars[string]>;

export interface Syntax {
  /** An element's attributes and children, an object's entries, or an array's elements. */
  members(node: Node): Node[];
  withMembers(node: Node, members: readonly Node[]): string;
  scalar(name: string, value: Scalar): Node;
}
