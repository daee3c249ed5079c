import type { RoomKey, RoomKeyEntry } from '../../dungeon/room-key.ts';
import { escapeXml } from '../output/xml.ts';
import { BLANK_DOCUMENT, BLANK_PAGE } from './foundry-blanks.ts';

const HTML = 1;

/** Foundry shows names in HTML in some places and not in others, so no escape suits them all. */
export function plainName(text: string): string {
  return text.replaceAll('<', '‹').replaceAll('>', '›');
}

/** Players see a pin whose journal is missing, so it holds a code and never a telling name. */
function pinLabel({ name }: RoomKeyEntry, at: number): string {
  return /^([A-Z]?\d+|\d+[a-z])$/.test(name) ? name : `#${at + 1}`;
}

/** A word joiner keeps Foundry from taking the user's text for a roll or a link. */
function paragraph(text: string, label = ''): string {
  const inert = text.replaceAll(/\[(?=\[)|[@&](?=\w+\[)|:(?=\/\/)/g, '$&\u{2060}');
  const lines = inert.split('\n').map(escapeXml).join('<br>');
  return text && `<p>${label && `<strong>${label}:</strong> `}${lines}</p>`;
}

function page(id: string, title: string, content: string, sort: number) {
  const name = plainName(title).trim() || 'Room';
  return { ...BLANK_PAGE, _id: id, name, sort, text: { format: HTML, content } };
}

/** The room key as a journal, with a pin that opens each room's page. Null if the key is empty. */
export function foundryJournal(name: string, { notes, entries }: RoomKey, newId: () => string) {
  if (entries.length === 0 && notes === '') return null;
  const entryId = newId();
  const pins = entries.map((entry, at) => ({
    cell: entry.cell,
    link: { text: pinLabel(entry, at), entryId, pageId: newId() },
  }));
  const pages = entries.map(({ name: room, heading, description, details }, at) => {
    const { text: code, pageId } = pins[at]!.link;
    const paragraphs = details.map(({ text, label }) => paragraph(text, label));
    const title = code === room ? heading : `${code} ${heading}`;
    return page(pageId, title, paragraph(description) + paragraphs.join(''), at + 1);
  });
  if (notes) pages.unshift(page(newId(), 'Notes', paragraph(notes), 0));
  return { document: { ...BLANK_DOCUMENT, _id: entryId, name: plainName(name), pages }, pins };
}

export type Pin = NonNullable<ReturnType<typeof foundryJournal>>['pins'][number];
