import type { Arguments, Flag } from './command.ts';

/** How a printed sheet is laid out, for each command that can write one. */
export const SHEET_FLAGS: Record<string, Flag> = {
  paper: { value: 'SIZE', help: 'For PDF and the page layout: a4 (default) or letter' },
  layout: {
    value: 'KIND',
    help: 'key (default), page (map and notes on one sheet), inch (a PDF to play on) or poster (a farm)',
  },
};

export function readSheet(args: Arguments) {
  return {
    paper: args.choice('paper', ['a4', 'letter']),
    layout: args.choice('layout', ['key', 'inch', 'page', 'poster']),
  };
}
