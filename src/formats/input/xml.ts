import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../model/limits.ts';
import { formatNumber } from '../../model/words.ts';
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
  checkTagCount(path, original);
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
    const ownLine = line;
    const inner = element.children.filter((child) => child instanceof XmlElement);
    const children = inner.map((child) => convert(child, depth + 1));
    const content = inner.length === 0 ? element.text : '';
    // The parser's own tree is let go as it is copied, so that the two are never both held whole.
    element.children = [];
    return { name, attributes: { ...attributes }, line: ownLine, children, text: content };
  }
  return convert(parse(path, text), 1);
}

/** Any more could not be parsed in the 2 GB that a browser or Node may be limited to. */
const MAX_TAGS = 3_000_000;

function checkTagCount(path: string, text: string): void {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags <= MAX_TAGS) continue;
    const cause = `It has more than the limit of ${formatNumber(MAX_TAGS)} XML tags.`;
    throw new FileRefusal(path, null, cause);
  }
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
