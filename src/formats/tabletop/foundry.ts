import { roomKeyOf } from '../../dungeon/room-key.ts';
import { viewOf } from '../../plan/views.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import type { ExportOptions, Host, NamedFile, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { cropped } from '../output/parts.ts';
import { foundryJournal, foundryScene } from './foundry-scene.ts';
import { lightsOf, scenePicture, SMALLEST_FOUNDRY_CELL } from './scene.ts';
import { foundrySteps } from './steps.ts';

/** A name that is the same in a folder and in a URL, as Foundry's picture paths are URLs. */
function slugOf(name: string): string {
  const letters = name.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[a-z0-9]+/g) ?? ['map']).join('-').slice(0, 50);
}

function jsonFile(path: string, data: object): NamedFile {
  return { path, bytes: encodeText(`${JSON.stringify(data, null, 1)}\n`) };
}

async function levelFiles(
  game: Game,
  id: number,
  folder: string,
  options: ExportOptions,
  host: Host,
) {
  const stem = `${folder}/level-${game.levelOrder.indexOf(id) + 1}`;
  const {
    plan: pictured,
    frame,
    png,
  } = await scenePicture(game, id, options, host, SMALLEST_FOUNDRY_CELL);
  // The picture keeps the secrets, while the walls and the journal tell them to the game master.
  const known = options.view === 'handout' ? viewOf(game, 'handout') : game;
  const plan = new FloorPlan(known, id);
  const key = roomKeyOf(known, id);
  const names = game.levelOrder.length > 1 ? [game.name, plan.level.name] : [game.name];
  const name = names.filter((part) => part.trim()).join(': ') || 'Map';
  const picturePath = `${stem}.png`;
  const lights = lightsOf(pictured);
  const scene = foundryScene({ name, plan, frame, key, lights, picturePath, dark: options.dark });
  const hasKey = key.entries.length > 0 || key.notes !== '';
  return [
    jsonFile(`${stem}-scene.json`, scene),
    { path: picturePath, bytes: png },
    ...(hasKey ? [jsonFile(`${stem}-journal.json`, foundryJournal(name, key))] : []),
  ];
}

export const writeFoundry: Writer = async (game, options, host) => {
  const part = cropped(game, options);
  const folder = `gridwright-${slugOf(game.name)}`;
  const files: NamedFile[] = [];
  for (const [done, id] of options.levels.entries()) {
    host.progress?.(done / options.levels.length, getLevel(game, id).name);
    files.push(...(await levelFiles(part, id, folder, options, host)));
  }
  const steps = foundrySteps(folder).map((step, at) => `${at + 1}. ${step}\r\n`);
  files.push({ path: `${folder}/README.txt`, bytes: encodeText(steps.join('')) });
  return { files };
};
