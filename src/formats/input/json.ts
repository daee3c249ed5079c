import { LIMITS } from '../../model/limits.ts';
import { messageOf } from '../../model/refusal.ts';
import { FileRefusal, tooDeep } from './problems.ts';
import { lineAt, quoted } from './text.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `JSON.parse` within the limit on nesting, with refusals that name the line. */
export function parseJson(path: string, text: string): unknown {
  const unclosed = checkNesting(path, text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const stated = /position (\d+)/.exec(messageOf(error))?.[1];
    const at = stated ? Number(stated) : firstStrayToken(text);
    const rest = text.slice(at, at + 20).trim();
    if (rest === '' || (unclosed && text.trimEnd().length - at < 'false'.length)) {
      const cause = 'The file ends in the middle of its data, so it was probably cut short.';
      throw new FileRefusal(path, lineAt(text, text.trimEnd().length), cause);
    }
    throw new FileRefusal(path, lineAt(text, at), `The JSON is damaged at ${quoted(rest)}.`);
  }
}

/** Returns whether a bracket is left open. */
function checkNesting(path: string, text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') at = endOfString(text, at);
    else if (sign === '}' || sign === ']') depth--;
    else if ((sign === '{' || sign === '[') && ++depth > LIMITS.nesting) {
      throw tooDeep(path, lineAt(text, at));
    }
  }
  return depth > 0;
}

export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text[at - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

/** For the errors to which the engine gives no position: a stray word, or a missing value. */
function firstStrayToken(text: string): number {
  const token = /[,:](?!\s*[,:\]}])|[\s{}[\]]|-?\d[\d.eE+-]*|true|false|null/y;
  let at = 0;
  while (at < text.length) {
    token.lastIndex = at;
    if (text[at] === '"') at = endOfString(text, at) + 1;
    else if (token.test(text)) at = token.lastIndex;
    else break;
  }
  return at;
}
