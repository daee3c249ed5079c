export type Attributes = Readonly<Record<string, string | number | null | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** Characters that XML cannot hold in any form. */
const FORBIDDEN = /[^\t\n\r -\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

/** Safe in an element or a quoted attribute, in XML and in HTML. */
export function escapeXml(text: string): string {
  return text
    .replaceAll(FORBIDDEN, '\u{fffd}')
    .replaceAll(/[&<>"\t\n\r]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

/** Attributes with no value are left out. `content` is markup, already escaped. */
export function element(name: string, attributes: Attributes = {}, content = ''): string {
  let start = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) start += ` ${key}="${escapeXml(String(value))}"`;
  }
  return content === '' ? `<${start}/>` : `<${start}>${content}</${name}>`;
}

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** Without the noise of binary fractions, and never minus zero. */
export function rounded(value: number, digits = 4): number {
  return Math.round(value * 10 ** digits) / 10 ** digits + 0;
}
