/** How a kind of furniture stands in a room. */
export type Arrangement =
  /** One, in the middle. */
  | 'middle'
  /** One, in the middle of a wall. */
  | 'head'
  /** A row along a wall. */
  | 'row'
  | 'corner'
  | 'corners'
  /** Two facing rows, one cell in from the walls. */
  | 'aisle'
  /** Round the middle, facing it. */
  | 'round'
  | 'scatter';

export interface Purpose {
  readonly name: string;
  /** Each fits the furniture. */
  readonly descriptions: readonly string[];
  /** By the name of the symbol, the most important first. */
  readonly furniture: Readonly<Record<string, Arrangement>>;
  /** Always holds treasure. */
  readonly isRich?: true;
}

export type RoomSize = 'small' | 'medium' | 'large';

/** The tables that stock one kind of dungeon. They name no game's rules or creatures of its own. */
export interface Theme {
  readonly titles: { readonly places: readonly string[]; readonly epithets: readonly string[] };
  /** Why anyone would go there. */
  readonly hooks: readonly string[];
  readonly entrance: Purpose;
  readonly purposes: Record<RoomSize, readonly Purpose[]>;
  /** A sound, a smell or a trace that would suit any room. */
  readonly details: readonly string[];
  readonly creatures: readonly string[];
  /** One of these holds the room farthest from the way in. */
  readonly masters: readonly string[];
  readonly traps: readonly string[];
  readonly treasures: readonly string[];
}

export function purpose(
  name: string,
  furniture: Purpose['furniture'],
  ...descriptions: string[]
): Purpose {
  return { name, furniture, descriptions };
}

export function rich(plain: Purpose): Purpose {
  return { ...plain, isRich: true };
}
