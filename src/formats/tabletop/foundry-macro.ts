import { BLANK_DOCUMENT } from './foundry-blanks.ts';
import { plainName } from './foundry-journal.ts';

/** Runs in Foundry, after the line that declares `journals` and `scenes`. */
const SCRIPT = `
if (!game.user.isGM) return ui.notifications.warn("Only a game master can import a map.");
let added = 0;
for (const [type, present, documents] of [
  [JournalEntry, game.journal, journals],
  [Scene, game.scenes, scenes],
]) {
  for (const source of documents) {
    if (present.has(source._id)) continue;
    const migrated = await type.fromImport(source);
    await type.create({ ...migrated.toObject(), _id: source._id }, { keepId: true });
    added++;
  }
}
ui.notifications.info(added > 0 ? "The map is imported." : "This map was imported before.");
`;

/**
 * A macro that adds every scene and journal. Import Data gives a journal a new id, by which no pin
 * could find it, whereas the macro keeps ids. It never replaces a document that the world has.
 */
export function foundryMacro(name: string, journals: readonly object[], scenes: readonly object[]) {
  return {
    ...BLANK_DOCUMENT,
    name: `Import ${plainName(name)}`,
    type: 'script',
    scope: 'global',
    img: 'icons/svg/door-closed.svg',
    command: `const { journals, scenes } = ${JSON.stringify({ journals, scenes })};${SCRIPT}`,
  };
}
