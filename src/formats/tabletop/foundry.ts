import { roomKeyOf } from '../../dungeon/room-key.ts';
import { createRandom } from '../../model/random.ts';
import type { Game } from '../../model/records.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions, NamedFile, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { cropped } from '../output/parts.ts';
import { foundryJournal } from './foundry-journal.ts';
import { foundryMacro } from './foundry-macro.ts';
import { foundryScene } from './foundry-scene.ts';
import { FOUNDRY_CELLS, scenePicture, scenesOf, type Scene } from './scene.ts';
import { foundrySteps, MACRO_FILE } from './steps.ts';

const ID_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'.split('');
const ID_LENGTH = 16;

/** A name that is the same in a folder and in a URL, as Foundry's picture paths are URLs. */
function slugOf(name: string): string {
  const letters = name.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[a-z0-9]+/g) ?? ['map']).join('-').slice(0, 50);
}

function jsonFile(path: string, data: object): NamedFile {
  return { path, bytes: encodeText(`${JSON.stringify(data, null, 1)}\n`) };
}

/** Ids follow from the content, so the macro can tell a changed Level from one that it has added. */
function withIds<T>(build: (newId: () => string) => T): T {
  const random = createRandom(JSON.stringify(build(() => '')));
  return build(() => Array.from({ length: ID_LENGTH }, () => random.pick(ID_LETTERS)).join(''));
}

/** The picture keeps the secrets, while the walls and the journal tell them to the game master. */
function documentsOf(
  pictured: Scene,
  known: Game,
  picturePath: string,
  { area, dark }: ExportOptions,
) {
  const { level } = pictured.plan;
  const walled = new FloorPlan(cropped(known, { levels: [level.id], area }), level.id);
  const key = roomKeyOf(known, level.id, area);
  const names = known.levelOrder.length > 1 ? [known.name, level.name] : [known.name];
  const name = names.filter((part) => part.trim()).join(': ') || 'Map';
  return withIds((newId) => {
    const { document: journal, pins = [] } = foundryJournal(name, key, newId) ?? {};
    const scene = foundryScene({ name, pictured, walled, pins, picturePath, dark }, newId);
    return { scene, journal };
  });
}

export const writeFoundry: Writer = async (game, options, host, known) => {
  const levels = scenesOf(game, options, FOUNDRY_CELLS);
  const folder = `gridwright-${slugOf(game.name)}`;
  const files: NamedFile[] = [];
  const scenes: object[] = [];
  const journals: object[] = [];
  for (const [done, pictured] of levels.entries()) {
    const { id, name } = pictured.plan.level;
    host.progress?.(done / levels.length, name);
    const stem = `${folder}/level-${game.levelOrder.indexOf(id) + 1}`;
    const picture = { path: `${stem}.png`, bytes: await scenePicture(pictured, options, host) };
    const { scene, journal } = documentsOf(pictured, known, picture.path, options);
    scenes.push(scene);
    files.push(jsonFile(`${stem}-scene.json`, scene), picture);
    if (!journal) continue;
    journals.push(journal);
    files.push(jsonFile(`${stem}-journal.json`, journal));
  }
  const steps = foundrySteps(folder).map((step, at) => `${at + 1}. ${step}\r\n`);
  files.push(jsonFile(`${folder}/${MACRO_FILE}`, foundryMacro(game.name, journals, scenes)), {
    path: `${folder}/README.txt`,
    bytes: encodeText(steps.join('')),
  });
  return { files };
};
