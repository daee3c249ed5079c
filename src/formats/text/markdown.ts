import { roomKeyOf, type RoomKey, type RoomKeyEntry } from '../../dungeon/room-key.ts';
import type { Writer } from '../format.ts';
import { encodeText, LINE_BREAK } from '../input/text.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** One line of a user's text, which can then start no list, heading, link, picture or tag. */
function escapeLine(line: string): string {
  return line
    .trim()
    .replaceAll(/[<>]|&(?=#?\w+;)/g, (sign) => ENTITIES[sign]!)
    .replaceAll(/[\\`*_[\]#|~$]|:(?=\/\/)|(?<=\bwww)\./g, String.raw`\$&`)
    .replace(/^[-+=]|(?<=^\d{1,9})[.)]/, String.raw`\$&`);
}

function heading(depth: number, text: string): string {
  return `${'#'.repeat(depth)} ${escapeLine(text.replaceAll(/\s+/g, ' '))}`;
}

/** Keeps the text's own line breaks. `indent` holds it inside a list item. */
function block(text: string, indent = ''): string {
  return text.split(LINE_BREAK).map(escapeLine).filter(Boolean).join(`  \n${indent}`);
}

function entryBlocks(entry: RoomKeyEntry, depth: number): string[] {
  const details = entry.details.map(({ label, text }) => `- **${label}:** ${block(text, '  ')}`);
  return [heading(depth, entry.heading), block(entry.description), details.join('\n')];
}

function levelBlocks(key: RoomKey, hasHeading: boolean): string[] {
  return [
    hasHeading ? heading(2, key.levelName) : '',
    ...key.notes.split('\n\n').map((paragraph) => block(paragraph)),
    ...key.entries.flatMap((entry) => entryBlocks(entry, hasHeading ? 3 : 2)),
    key.entries.length === 0 ? 'This level has no named rooms.' : '',
  ];
}

export const writeMarkdown: Writer = (game, options) => {
  const hasHeadings = game.levelOrder.length > 1;
  const levels = options.levels.flatMap((id) =>
    levelBlocks(roomKeyOf(game, id, options.area), hasHeadings),
  );
  const text = [heading(1, game.name), ...levels].filter(Boolean).join('\n\n');
  return { files: [{ path: `${options.stem}.md`, bytes: encodeText(`${text}\n`) }] };
};
