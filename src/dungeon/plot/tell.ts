import { regionCells } from '../../grid/region.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import {
  getLevel,
  isEditable,
  levelBox,
  levelsOf,
  roomsOf,
  tilexesOf,
  tilexRegion,
} from '../../model/lookup.ts';
import { createRandom, type Random } from '../../model/random.ts';
import type { Game, Level, Room, Tilex } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { stairsOf } from '../../plan/stairs-of.ts';
import { isLandmark } from '../places/landmarks.ts';
import { WET } from '../places/lay.ts';
import type { DungeonSettings, ThemeName } from '../settings.ts';
import { furnishTrueToSize, markSecret } from '../stock/furnish.ts';
import type { Theme } from '../stock/theme.ts';
import { THEMES } from '../stock/themes.ts';
import { BEATS, dealer, type Deal, type Entry } from './beats.ts';
import { purposeChooser } from './purposes.ts';
import { castParts, findStops, wayTo, type Stop } from './stage.ts';
import { STORIES } from './stories.ts';
import { PARTS, type Story } from './story.ts';
import { DOINGS, NAMES } from './tables.ts';

type Telling = Pick<DungeonSettings, 'theme' | 'furniture'> & {
  readonly seed: string;
  /** The numbers of the rooms to stock, if not all. */
  readonly only?: ReadonlySet<number>;
};

const SIGNS = new Set(['monster', 'trap', 'treasure', 'clue']);
const DANGERS = { climax: 'Deadly', prize: 'Risky', rival: 'Tense', secret: 'Safe' };

/** A Level and those next to it that linked stairs lead to, from the top. */
function storyLevels(game: Game, levelId: number): Level[] {
  const levels = levelsOf(game);
  const linksOf = (level?: Level) =>
    level ? stairsOf(game, level).flatMap(({ item }) => item.link ?? []) : [];
  const joinsAbove = (at: number) =>
    linksOf(levels[at]).some((link) => linksOf(levels[at - 1]).includes(link));
  let first = game.levelOrder.indexOf(levelId);
  let end = first + 1;
  while (joinsAbove(first)) first--;
  while (joinsAbove(end)) end++;
  return levels.slice(first, end);
}

/** The rooms whose entries a new story replaces. */
export function storyRooms(game: Game, levelId: number): Room[] {
  const rooms = storyLevels(game, levelId).flatMap((level) => roomsOf(game, level));
  return rooms.filter((room) => room.kind === 'room' && isEditable(room));
}

const symbolOf = ({ item }: Tilex) => (item?.type === 'symbol' ? item.symbol : null);

/**
 * Lays a plot on a map and stocks its rooms from it. No wall moves. Locked and hidden Rooms are left
 * alone, and so is the furniture of a room that was drawn or edited by hand.
 */
export function tellStory(game: Game, levelId: number, telling: Telling): Game {
  const random = createRandom(`${telling.seed}/plot`);
  const theme = THEMES[telling.theme];
  const { story, named } = chooseStory(telling.seed, telling.theme);
  const deal = dealer(random);
  const levels = storyLevels(game, levelId);

  const stale = storyRooms(game, levelId)
    .filter(({ id }) => telling.only?.has(id) ?? true)
    .flatMap((room) =>
      tilexesOf(game, room).filter((tilex) => {
        const symbol = symbolOf(tilex);
        return symbol !== null && ((room.generated && !isLandmark(room)) || SIGNS.has(symbol));
      }),
    );
  const emptied = edit(
    game,
    (draft) =>
      deleteTilexes(
        draft,
        stale.map(({ id }) => id),
      ),
    'generator',
  );
  const stops = findStops(
    emptied,
    levels.map(({ id }) => id),
    telling.only,
  );
  if (stops.length === 0)
    throw new Refusal('There is no unlocked room to stock. Draw some floor first.');
  const entries = writeEntries(stops, story, theme, deal);
  const choosePurpose = purposeChooser(theme, random);

  const isClimax = (stop: Stop) => entries.get(stop)!.parts?.includes('climax') ?? false;

  function stock(draft: Draft, stop: Stop): void {
    const { site, space } = stop;
    const room = space.kept!;
    const own = new Set(tilexesOf(emptied, room).flatMap((tilex) => symbolOf(tilex) ?? []));
    const isEntrance = stop === stops[0] && own.size === 0;
    const landmark = isLandmark(room) ? room.key : null;
    for (const paint of tilexesOf(emptied, room).filter(({ material }) => WET.has(material))) {
      const cells = regionCells(
        tilexRegion(emptied, paint),
        levelBox(getLevel(emptied, room.level)),
      );
      for (const { row, col } of cells) site.occupied[site.index(row, col)] = 1;
    }
    const purpose = landmark
      ? undefined
      : isEntrance
        ? theme.entrance
        : choosePurpose(stop, own.size > 0 ? own : null, isClimax(stop));
    const entry = entries.get(stop)!;
    const key: Entry = {
      purpose: landmark?.purpose ?? purpose?.name ?? '',
      description: landmark?.description ?? deal(purpose?.descriptions ?? theme.details),
      creatures: '',
      traps: '',
      treasure: purpose?.isRich ? deal(theme.treasures) : '',
      ...entry,
      plot: named(entry.plot ?? ''),
    };
    if (telling.furniture) {
      if (purpose && own.size === 0) furnishTrueToSize(site, space, random, purpose);
      if (key.traps) markSecret(site, space, random, 'trap');
      if (key.creatures || /climax|rival/.test(key.parts ?? ''))
        markSecret(site, space, random, 'monster');
      if (key.treasure || /prize|secret/.test(key.parts ?? ''))
        markSecret(site, space, random, 'treasure');
    }
    addTilexes(draft, room.id, space.items);
    updateRoom(draft, room.id, { key });
  }

  function tell(draft: Draft): void {
    // The climax and the largest rooms choose first, so that the grand purposes go to them.
    const rank = (stop: Stop) => (isClimax(stop) ? Infinity : stop.space.cells.length);
    for (const stop of stops.toSorted((a, b) => rank(b) - rank(a))) stock(draft, stop);
    const plot = plotOf(telling.seed, telling.theme);
    const top = levels[0]!;
    if (
      game.name.startsWith('Untitled ') ||
      [top.generator?.title, top.plot?.title].includes(game.name)
    )
      draft.name = plot.title;
    for (const { id } of levels) forgetStory(draft, id);
    if (top.plot && top.lookSettings?.subtitle === top.plot.hook)
      updateLevel(draft, top.id, { lookSettings: { ...top.lookSettings, subtitle: plot.hook } });
    updateLevel(draft, top.id, { plot });
  }
  return edit(emptied, tell, 'generator');
}

/** Takes a Level's plot away, and its stock hook. Its seed no longer makes it again. */
function forgetStory(draft: Draft, levelId: number): void {
  const { notes, generator } = getLevel(draft, levelId);
  const isStockHook = Object.values(THEMES).some(({ hooks }) => hooks.includes(notes));
  updateLevel(draft, levelId, {
    plot: null,
    notes: isStockHook ? '' : notes,
    generator: generator && { ...generator, repeatable: false },
  });
}

function chooseStory(seed: string, theme: ThemeName) {
  const random = createRandom(`${seed}/${theme}/story`);
  return { story: random.pick(STORIES[theme]), named: namer(random, THEMES[theme]) };
}

function namer(random: Random, theme: Theme): (text: string) => string {
  const tables = Object.entries({ ...NAMES, place: theme.titles.places });
  const names = new Map(tables.map(([role, table]) => [role, random.pick(table)]));
  return (text) =>
    text.replaceAll(/\$([a-z]+)/g, (whole, role: string) => names.get(role) ?? whole);
}

/** The parts and the clues first. Each other room gets the next beat that the room before it lacks. */
function writeEntries(stops: readonly Stop[], story: Story, theme: Theme, deal: Deal) {
  const cast = castParts(stops);
  const entries = new Map<Stop, Partial<Entry>>();
  function add(stop: Stop, text: string, more: Partial<Entry> = {}): void {
    const { plot, ...entry } = entries.get(stop) ?? { danger: 'Safe' };
    entries.set(stop, { ...entry, ...more, plot: plot ? `${plot}\n${text}` : text });
  }
  for (const part of PARTS.toReversed()) {
    const parts = PARTS.filter((each) => cast[each] === cast[part]).join(' ');
    add(cast[part], story.scenes[part], { parts, danger: DANGERS[part] });
  }
  for (const part of ['prize', 'climax', 'secret'] as const) {
    const way = wayTo(cast[part]);
    const stop = way.find((each) => !entries.has(each)) ?? way.at(-1);
    if (stop) add(stop, `Clue: ${story.clues[part]}`);
  }
  const beats = new Map<Stop | null, number>();
  let next = 0;
  for (const stop of stops.filter((each) => !entries.has(each))) {
    if (beats.get(stop.before) === next % BEATS.length) next++;
    beats.set(stop, next++ % BEATS.length);
    entries.set(stop, BEATS[beats.get(stop)!]!({ deal, theme, story }));
  }
  return entries;
}

/** The plot depends on no room, so that a link can tell whether it has been edited. */
export function plotOf(seed: string, themeName: ThemeName): NonNullable<Level['plot']> {
  const { story, named } = chooseStory(seed, themeName);
  const theme = THEMES[themeName];
  const random = createRandom(`${seed}/hook`);
  const deal = dealer(random);
  const numbered = (lines: readonly string[]) =>
    lines.map((line, at) => `${at + 1}. ${line}`).join('\n');
  const locals = Array.from({ length: DOINGS.length - story.minions.length }, () =>
    deal(theme.creatures),
  );
  const wanderers = [...story.minions.map((minion) => `${minion} ${deal(DOINGS)}`), ...locals];
  const rumours = story.rumours.map((rumour, at) => `${rumour} (${at < 2 ? 'True' : 'False'}.)`);
  return {
    title: named(story.title),
    hook: named(random.pick(story.hooks)),
    villain: named(story.villain),
    goal: named(story.goal),
    rival: named(story.rival),
    twist: named(`${story.twist} The proof is in {secret}.`),
    rumours: numbered(random.shuffled(rumours)),
    wanderers: named(numbered(wanderers)),
  };
}
