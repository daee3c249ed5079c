import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../model/limits.ts';
import { FileRefusal, tooDeep } from './problems.ts';
import type { Source } from './source.ts';

export interface XmlNode {
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlNode[];
  /** Empty where there are child elements. */
  readonly text: string;
}

/** The root element. Entities are never defined or fetched. */
export function readXml({ path, text: original }: Source): XmlNode {
  // The declaration says nothing that is still needed, and editors leave blanks before it.
  const text = original.replace(/<\?xml[^>]*>/, '').replaceAll(/\r\n?/g, '\n');
  let line = 1;
  let nextBreak = text.indexOf('\n');

  function convert(element: XmlElement, depth: number): XmlNode {
    while (nextBreak >= 0 && nextBreak < element.start) {
      line++;
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    if (depth > LIMITS.nesting) throw tooDeep(path, line);
    const { name, attributes } = element;
    const own = { name, attributes, line };
    const inner = element.children.filter((child) => child instanceof XmlElement);
    const children = inner.map((child) => convert(child, depth + 1));
    return { ...own, children, text: inner.length === 0 ? element.text : '' };
  }
  return convert(parse(path, text), 1);
}

function parse(path: string, text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root!;
  } catch (error) {
    // The parser recurses, so only great depth overflows the stack.
    if (error instanceof RangeError) throw tooDeep(path, null);
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column [^]*/, '').slice(0, 100);
    const isCut = !text.includes('>', error.pos);
    const opening = isCut ? 'The file was probably cut short' : 'The XML is damaged';
    throw new FileRefusal(path, error.line, `${opening} (${cause.replaceAll(/\s+/g, ' ')}).`);
  }
}
