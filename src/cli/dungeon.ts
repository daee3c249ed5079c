import { generateNewDungeon } from '../dungeon/generate.ts';
import { resolveSettings } from '../dungeon/presets.ts';
import { PRESET_NAMES, SETTING_NAMES, SETTINGS, type SettingName } from '../dungeon/settings.ts';
import { checkDungeonFits } from '../formats/native/dungeon-size.ts';
import { counted } from '../model/words.ts';
import type { Arguments, Command, Flag } from './command.ts';
import { outputFormat, writeOutput } from './output.ts';
import { readSheet, SHEET_FLAGS } from './sheet.ts';

/** `lockedDoors` is `--locked-doors`. */
const flagName = (name: SettingName) => name.replace(/[A-Z]/g, (at) => `-${at.toLowerCase()}`);

function settingFlag(name: SettingName): [string, Flag] {
  const setting = SETTINGS[name];
  return [flagName(name), { value: 'min' in setting ? 'N' : 'VALUE', help: setting.help }];
}

function readSetting(args: Arguments, name: SettingName): unknown {
  const [setting, flag] = [SETTINGS[name], flagName(name)];
  if ('min' in setting) return args.integer(flag, setting.min, setting.max);
  if ('choices' in setting) return args.choice(flag, setting.choices);
  const typed = args.text(flag);
  return typed === undefined ? undefined : setting.fromText(typed);
}

export const dungeon: Command = {
  usage: '[OPTIONS] --out FILE',
  summary: 'Generate a dungeon.',
  flags: {
    out: { value: 'FILE', help: 'Where to write it; the extension chooses the format' },
    seed: { value: 'S', help: 'Any text; the same seed gives the same dungeon' },
    preset: { value: 'NAME', help: `One of ${PRESET_NAMES.join(', ')}` },
    ...Object.fromEntries(SETTING_NAMES.map(settingFlag)),
    ...SHEET_FLAGS,
  },
  async run(args) {
    const options = {
      ...Object.fromEntries(SETTING_NAMES.map((name) => [name, readSetting(args, name)])),
      seed: args.text('seed') ?? String(Math.floor(Math.random() * 1e6)),
      preset: args.choice('preset', PRESET_NAMES),
    };
    const out = args.text('out') ?? args.missing('out');
    const format = outputFormat(out);
    const sheet = readSheet(args);
    if (format.id === 'gridwright') {
      checkDungeonFits({ seed: options.seed, settings: resolveSettings(options) });
    }
    const { game, rooms, levelIds } = generateNewDungeon(options);
    const lost = await writeOutput(out, game, sheet, format);
    const size = `${counted(rooms, 'room')} on ${counted(levelIds.length, 'level')}`;
    for (const line of [`${game.name}: ${size}, from seed ${options.seed}.`, ...lost])
      console.log(line);
  },
};
