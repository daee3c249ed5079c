import type { Random } from '../../model/random.ts';
import type { Game, Room } from '../../model/records.ts';
import type { Site, Space } from '../dig/site.ts';
import { explore, isOpenlySeen, type Ways } from '../play/ways.ts';
import type { DungeonSettings } from '../settings.ts';
import { furnish, markSecret } from './furnish.ts';
import type { Purpose, RoomSize, Theme } from './theme.ts';
import { THEMES } from './themes.ts';

type Entry = NonNullable<Room['key']>;

/** What a room is to the dungeon as a whole. */
export type Role = 'entrance' | 'lair' | 'hidden' | 'ordinary';

const CHANCES: Record<Role, { creatures: number; trap: number; treasure: number }> = {
  entrance: { creatures: 0, trap: 0, treasure: 0 },
  lair: { creatures: 1, trap: 0.1, treasure: 1 },
  hidden: { creatures: 0.15, trap: 0.3, treasure: 1 },
  ordinary: { creatures: 0.33, trap: 0.14, treasure: 0.15 },
};

const COINS = ['A few copper coins.', 'A purse of silver.', 'A bag of old gold coins.', ''];
const HIDING_PLACES = [
  'Under a loose stone',
  'In a crack in the wall',
  'Wrapped in rags',
  'In a small locked box',
  'In plain sight',
];

/** More rooms than this have used up every table. */
const ROOMS_REMEMBERED = 100;

/** What the game's room keys say already, in lower case. */
function textOfKeys({ rooms }: Game): string {
  const keys = rooms.records.flatMap((room) => room?.key ?? []).slice(-ROOMS_REMEMBERED);
  return keys
    .flatMap((key) => Object.values(key))
    .join('\n')
    .toLowerCase();
}

/**
 * Stocks rooms from one theme. No entry of a table comes up again until all the others have, and
 * those that the game has in other rooms come last.
 */
export class Stocker {
  readonly #site: Site;
  readonly #random: Random;
  readonly #theme: Theme;
  readonly #withFurniture: boolean;
  readonly #told: string;
  readonly #decks = new Map<readonly unknown[], number[]>();

  constructor(game: Game, site: Site, random: Random, { theme, furniture }: DungeonSettings) {
    this.#told = textOfKeys(game);
    this.#site = site;
    this.#random = random;
    this.#theme = THEMES[theme];
    this.#withFurniture = furniture;
  }

  /** `unlike` names a purpose that the room must not get. */
  stock(room: Space, role: Role, unlike = ''): void {
    const theme = this.#theme;
    const random = this.#random;
    const chances = CHANCES[role];
    const purpose = role === 'entrance' ? theme.entrance : this.#purposeFor(room, unlike);
    const hasCreatures = random.chance(chances.creatures);
    const hasTreasure =
      purpose.isRich || random.chance(chances.treasure + (hasCreatures ? 0.25 : 0));
    const detail = random.chance(0.5) ? ` ${this.#deal(theme.details)}` : '';
    const key = {
      purpose: purpose.name,
      description: this.#deal(purpose.descriptions) + detail,
      creatures: hasCreatures ? this.#deal(role === 'lair' ? theme.masters : theme.creatures) : '',
      traps: random.chance(chances.trap) ? this.#deal(theme.traps) : '',
      treasure: hasTreasure ? this.#treasure() : '',
    };
    room.key = key;
    if (this.#withFurniture) this.#furnish(room, key, purpose);
  }

  /** Sets out what an entry that is already written speaks of. */
  furnishFor(room: Space, key: Entry): void {
    const purposes = [this.#theme, ...Object.values(THEMES)].flatMap((theme) => [
      theme.entrance,
      ...Object.values(theme.purposes).flat(),
    ]);
    const isTold = ({ name, descriptions }: Purpose) =>
      name === key.purpose && descriptions.some((text) => key.description.startsWith(text));
    this.#furnish(room, key, purposes.find(isTold));
  }

  #furnish(room: Space, key: Entry, purpose: Purpose | undefined): void {
    const random = this.#random;
    if (purpose) furnish(this.#site, room, random, purpose);
    if (key.traps) markSecret(this.#site, room, random, 'trap');
    if (key.creatures) markSecret(this.#site, room, random, 'monster');
    if (key.treasure) markSecret(this.#site, room, random, 'treasure');
  }

  #purposeFor(room: Space, unlike: string): Purpose {
    const table = this.#theme.purposes[sizeOf(room)];
    const purpose = this.#deal(table);
    return purpose.name === unlike ? this.#deal(table) : purpose;
  }

  #treasure(): string {
    const prize = this.#deal(this.#theme.treasures);
    const place = this.#deal(HIDING_PLACES);
    return `${place}: ${prize.charAt(0).toLowerCase()}${prize.slice(1)} ${this.#random.pick(COINS)}`.trim();
  }

  #deal<T extends string | Purpose>(table: readonly T[]): T {
    let deck = this.#decks.get(table);
    if (!deck?.length) {
      const shuffled = this.#random.shuffled([...table.keys()]);
      // Once round, every entry is stale, and a large level need not weigh them again.
      deck = deck
        ? shuffled
        : shuffled.toSorted((a, b) => this.#staleness(table[b]!) - this.#staleness(table[a]!));
      this.#decks.set(table, deck);
    }
    return table[deck.pop()!]!;
  }

  /** How much of an entry the game's other rooms have used, from 0 to 1. */
  #staleness(entry: string | Purpose): number {
    const texts = typeof entry === 'string' ? [entry] : entry.descriptions;
    return texts.filter((text) => this.#told.includes(text.toLowerCase())).length / texts.length;
  }
}

export function sizeOf({ cells }: Space): RoomSize {
  if (cells.length <= 18) return 'small';
  return cells.length <= 44 ? 'medium' : 'large';
}

interface Layout {
  readonly ways: Ways;
  readonly start: Space;
  readonly entrance: Space | null;
}

export function stockLevel(stocker: Stocker, rooms: readonly Space[], layout: Layout): void {
  const { ways, start, entrance } = layout;
  const stocked = new Set(rooms);
  const seen = explore(ways, start, isOpenlySeen);
  const reachable = explore(ways, start, () => true);
  const farthest = [...seen].filter((space) => stocked.has(space) && space !== start).toReversed();
  const lair = farthest
    .slice(0, Math.ceil(farthest.length / 3))
    .reduce<Space | null>(
      (largest, room) => (largest && largest.cells.length >= room.cells.length ? largest : room),
      null,
    );
  const roleOf = (room: Space): Role => {
    if (room === entrance) return 'entrance';
    if (room === lair) return 'lair';
    return reachable.has(room) && !seen.has(room) ? 'hidden' : 'ordinary';
  };
  for (const room of rooms) stocker.stock(room, roleOf(room));
}
