/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function utf16Order(bytes: Uint8Array): string | null {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) {
    return 'utf-16le';
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) {
    return 'utf-16be';
  }
  return null;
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
