import type { Draft } from '../../model/draft.ts';
import { setKeyAndItems } from '../../model/edits/rooms.ts';
import { createRandom } from '../../model/random.ts';
import type { Game } from '../../model/records.ts';
import type { DungeonSettings } from '../settings.ts';
import type { Purpose } from '../stock/theme.ts';
import { THEMES } from '../stock/themes.ts';
import { beatTables, DANGERS, type Happening } from './beats.ts';
import type { ChosenStory } from './choose-story.ts';
import { dealer } from './dealer.ts';
import { givenName, landmarkDecor, purposeNamed, sceneDecor, type Decor } from './decor.ts';
import { furnishStop, isCramped, prepareStop, withoutSigns, type Entry } from './furnishing.ts';
import { ownPurposes } from './own-entries.ts';
import { purposeChooser } from './purposes.ts';
import { writeScript, type RoomScript } from './script.ts';
import type { Stop } from './stage.ts';

interface Stocking extends Pick<DungeonSettings, 'theme' | 'furniture'> {
  readonly seed: string;
  readonly chosen: ChosenStory;
  /** The rooms to stock, and those that stay as they are. */
  readonly fresh: readonly Stop[];
  readonly kept: readonly Stop[];
  /** Whether the kept rooms were stocked from the same story. */
  readonly isContinued: boolean;
}

/** More rooms than this have used up every table. */
const ROOMS_REMEMBERED = 100;

function withLine(lines: string, line = ''): string {
  return lines && line ? `${lines}\n${line}` : lines || line;
}

function entryOf(
  decor: Decor,
  { parts, happenings }: RoomScript,
  named: ChosenStory['named'],
): Entry {
  let [creatures, traps, treasure, plot, worst] = ['', '', '', '', 0];
  for (const happening of happenings) {
    creatures = withLine(creatures, happening.creatures);
    traps = withLine(traps, happening.traps);
    treasure = withLine(treasure, happening.treasure);
    plot = withLine(plot, happening.plot);
    worst = Math.max(worst, DANGERS.indexOf(happening.danger));
  }
  const entry: Entry = {
    purpose: decor.purpose,
    description: named(decor.description),
    creatures: named(creatures),
    traps: named(traps),
    treasure: named(treasure),
    plot: named(plot),
    danger: DANGERS[worst]!,
  };
  return parts.length > 0 ? { ...entry, parts: parts.join(' ') } : entry;
}

/** Writes the entries of some rooms from a story, and furnishes them. `game` has them unfurnished. */
export function stockRooms(draft: Draft, game: Game, stocking: Stocking): void {
  const { seed, chosen, fresh, kept, isContinued } = stocking;
  const { story, named } = chosen;
  const theme = THEMES[stocking.theme];
  const random = createRandom(`${seed}/rooms`);
  // One room that is stocked again should not come back as it was.
  const known = [...kept.slice(0, ROOMS_REMEMBERED), ...(fresh.length === 1 ? fresh : [])];
  const told = known.flatMap(({ room }) => Object.values(room.key ?? {})).join('\n');
  const deal = dealer(random, seed, told ? (line) => told.includes(named(line)) : undefined);
  const tables = beatTables(deal, theme, story, game.ownEntries);
  const script = writeScript({ ...chosen, fresh, kept: isContinued ? kept : [], tables, random });
  const purposes = purposeChooser(theme, ownPurposes(game.ownEntries?.rooms), random);
  for (const stop of known) purposes.count(stop, stop.room.key?.purpose ?? '');

  function decorOf(stop: Stop, { parts }: RoomScript, symbols: ReadonlySet<string>): Decor {
    const landmark = landmarkDecor(stop.room);
    const name = givenName(stop.room);
    const furniture = withoutSigns(symbols);
    const isBare = name === '' && furniture.size === 0;
    if (parts.length > 0) {
      const scenes = parts.map((part) => story.scenes[part]);
      const own = { purpose: name ? '' : scenes[0]!.name, description: '', furniture: {} };
      const decor = sceneDecor(scenes, landmark ?? (isBare ? null : own));
      purposes.count(stop, decor.purpose);
      return decor;
    }
    if (landmark) return landmark;
    const isFull = furniture.size > 0 || isCramped(stop);
    let purpose: Purpose | undefined = theme.entrance;
    if (name) purpose = isFull ? undefined : purposeNamed(name);
    // Every theme's entrance speaks of the way down.
    else if (stop.before || !stop.hasStairsIn || isFull)
      purpose = purposes.choose(stop, isFull ? furniture : null);
    return {
      isRich: purpose?.isRich,
      purpose: name ? '' : (purpose?.name ?? ''),
      description: deal(purpose?.descriptions.length ? purpose.descriptions : theme.details),
      furniture: purpose?.furniture ?? {},
    };
  }

  // Scenes and the largest rooms choose first, so that the grand purposes go to them.
  const turns = fresh
    .map((stop) => {
      const lines = script.get(stop)!;
      return { stop, lines, scenes: lines.parts.length, size: stop.space.cells.length };
    })
    .toSorted((a, b) => b.scenes - a.scenes || b.size - a.size);
  // Entries are the same with furniture and without.
  const arranging = createRandom(`${seed}/furniture`);
  for (const { stop, lines } of turns) {
    const symbols = prepareStop(game, stop);
    const decor = decorOf(stop, lines, symbols);
    // A sign that was placed by hand asks for a line of its own.
    const lacks = (field: keyof Happening) => lines.happenings.every((each) => !each[field]);
    if (symbols.has('trap') && lacks('traps')) lines.happenings.push(tables.trap(stop));
    if (symbols.has('monster') && lacks('creatures') && lines.parts.length === 0)
      lines.happenings.push(tables.fight(stop));
    if ((decor.isRich || symbols.has('treasure')) && lacks('treasure'))
      lines.happenings.push({ treasure: tables.treasure(), danger: 'Safe' });

    const key = entryOf(decor, lines, named);
    const items = stocking.furniture
      ? furnishStop(stop, symbols, key, decor.furniture, arranging)
      : [];
    setKeyAndItems(draft, stop.room.id, key, items);
  }
}
