import { endOfString } from '../../input/json.ts';
import type { Node, Syntax } from './syntax.ts';

// The text has been through the real parser, so it is known to be well formed.

/** Where the comma or the bracket stands that follows a value. */
function endOfValue(text: string, start: number): number {
  let depth = 0;
  for (let at = start; ; at++) {
    const sign = text[at];
    if (sign === '"') at = endOfString(text, at);
    else if (sign === '{' || sign === '[') depth++;
    else if (sign === '}' || sign === ']') {
      if (depth-- === 0) return at;
    } else if (sign === undefined || (sign === ',' && depth === 0)) return at;
  }
}

const ENTRY = /^(\s*)(("(?:[^"\\]|\\.)*")\s*:\s*)?/;

function members({ text }: Node): Node[] {
  const found: Node[] = [];
  for (let at = 1; at < text.length;) {
    const end = endOfValue(text, at);
    const entry = text.slice(at, end).trimEnd();
    at = end + 1;
    if (entry === '') continue;
    const [start, space = '', label = '', key] = ENTRY.exec(entry)!;
    found.push({
      name: key ? String(JSON.parse(key)) : '',
      space,
      label,
      text: entry.slice(start.length),
    });
  }
  return found;
}

export const entry = (name: string, text: string): Node => ({
  name,
  space: null,
  label: `${JSON.stringify(name)}:`,
  text,
});

export const JSON_SYNTAX: Syntax = {
  members,

  withMembers({ text }, nodes) {
    const usual = nodes.findLast(({ space }) => space !== null)?.space ?? '';
    const inner = nodes.map((node) => (node.space ?? usual) + node.label + node.text);
    return text[0]! + inner.join(',') + text.slice(text.slice(0, -1).trimEnd().length);
  },

  scalar: (name, value) => entry(name, JSON.stringify(value)),
};
