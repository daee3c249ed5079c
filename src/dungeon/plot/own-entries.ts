import { purpose, type Purpose } from '../stock/theme.ts';

/** A bullet, or a die roll such as "3.", "(3)", "01–05:" or a number in a column of its own. */
const LIST_MARK = /^(?:[-*•–]\s+|\(?\d+(?:\s?[-–]\s?\d+)?(?:[.):]\s+|\t)|\d+[-–]\d+\s+(?=\p{Lu}))/u;

/** The entries in text that was pasted from a list, a table or a spreadsheet. */
export function ownLines(text = ''): string[] {
  const lines = text.split(/[\n\r]/).map((line) => line.trim().replace(LIST_MARK, ''));
  return [...new Set(lines.map((line) => line.trim().replaceAll(/\s*\t\s*/g, ': ')))].filter(
    Boolean,
  );
}

/** A line of a list often has no full stop, and needs one where another sentence follows it. */
export function asSentence(line: string): string {
  return /[\p{Sentence_Terminal}…][”’"')]*$/u.test(line) ? line : `${line}.`;
}

/** Each line is a room's name, and after a colon what is read aloud there. */
export function ownPurposes(text?: string): Purpose[] {
  return ownLines(text).map((line) => {
    const [name = '', ...rest] = line.split(/:\s+/);
    return purpose(name, {}, ...(rest.length > 0 ? [rest.join(': ')] : []));
  });
}
