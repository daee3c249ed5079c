/** The symbols that mark for the game master what an entry of the key tells of. */
export const SIGNS: ReadonlySet<string> = new Set(['monster', 'trap', 'treasure', 'clue']);
