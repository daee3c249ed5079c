import type { Section } from '../../farm/report/sheet.ts';

export const COLUMNS = 3;
const LETTERS_PER_LINE = 42;

export interface Line {
  readonly text: string;
  readonly bold: boolean;
}

const GAP: Line = { text: '', bold: false };

/** Breaks a long line after its commas. */
function wrap(text: string): Line[] {
  const lines = [''];
  for (const part of text.split(/(?<=,) /)) {
    if (lines.at(-1) && lines.at(-1)!.length + part.length >= LETTERS_PER_LINE) lines.push('   ');
    lines[lines.length - 1] += `${part} `;
  }
  return lines.map((line) => ({ text: line.trimEnd(), bold: false }));
}

/** The shortest columns that hold the sections. */
export function intoColumns(sections: readonly Section[]): Line[][] {
  const entries = sections.reduce((sum, { lines }) => sum + lines.length, 0);
  for (let length = Math.ceil(entries / COLUMNS); ; length++) {
    const columns = fillColumns(sections, length);
    if (columns.length <= COLUMNS) return columns;
  }
}

/** A section that runs on into another column repeats its heading there. No entry is split. */
function fillColumns(sections: readonly Section[], length: number): Line[][] {
  const columns: Line[][] = [];
  for (const { heading, lines } of sections) {
    lines.map(wrap).forEach((entry, at) => {
      const title = { text: at === 0 ? heading : `${heading} (more)`, bold: true };
      const added = at === 0 ? [GAP, title, ...entry] : entry;
      const column = columns.at(-1);
      if (column && column.length + added.length <= length) column.push(...added);
      else columns.push([title, ...entry]);
    });
  }
  return columns;
}
