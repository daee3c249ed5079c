/**
 * Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Encoding detectors guess
 * from a language's letters, which a map hardly has: docs/formats.md lists what each one misreads.
 */
export function decodeText(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1.
  const read = (encoding: string, stream = false) =>
    new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes, { stream });
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && d === 0)) return read('utf-16le');
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0)) return read('utf-16be');
  try {
    return read('utf-8');
  } catch {
    return read('windows-1252', true);
  }
}

/** Text that was copied from a chat comes between two lines of backticks. */
export function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replaceAll(/^```\w*$/gm, '') : text;
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export const LINE_BREAK = /\r\n|\r|\n/;

/** The number, from 1, of the line that holds a position. */
export function lineAt(text: string, position: number): number {
  const breaks = new RegExp(LINE_BREAK, 'g');
  let line = 1;
  while ((breaks.exec(text)?.index ?? Infinity) < position) line++;
  return line;
}

/** A piece of a file as a message quotes it: short, and on one line. */
export function quoted(text: string): string {
  const shown = text.slice(0, 60).replaceAll(/\p{Cc}+/gu, ' ');
  return `"${shown}${text.length > 60 ? '…' : ''}"`;
}
