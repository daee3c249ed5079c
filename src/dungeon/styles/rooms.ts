import { boxContains, middleCell, type Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { connectSpaces } from '../dig/connect.ts';
import { digStraight, fillDeadEnds } from '../dig/dead-ends.ts';
import { footprintSource, type Footprint, type FootprintSource } from '../dig/footprints.ts';
import { fits, placeLandings, placeRoom, squeezeRooms, sweep } from '../dig/placement.ts';
import { Router } from '../dig/router.ts';
import type { Space } from '../dig/site.ts';
import type { DungeonSettings } from '../settings.ts';
import { roomsLacking, type Digging, type Style } from './style.ts';

/**
 * Rooms and hallways. The dungeon grows as one would be built: each room lies on an axis of the
 * room before it, or along a gallery, often with a twin across the way.
 */
export const rooms: Style = {
  connects: true,
  isNatural: false,
  dig(digging) {
    const { site, settings, random } = digging;
    const router = new Router(site);
    new Growth(digging, router).fill();
    digging.progress(0.6);
    const count = Math.round((site.newRooms().length * settings.loops) / 140);
    connectSpaces({ ...digging, router }, { count, tooNear: 3 });
    fillDeadEnds(site, random, settings.deadEnds / 100, LONGEST_DEAD_END);
  },
};

const LONGEST_DEAD_END = 7;
const TRIES_PER_SIDE = 3;
/** How far off its line a room may stand, if it does not fit on it. */
const SLIDES = [-2, -1, 1, 2];
const SHARED_WALL_CHANCE = 0.45;

/** What is read for every room that is tried. */
interface Work extends Pick<Digging, 'site' | 'random' | 'progress'> {
  readonly settings: Pick<DungeonSettings, 'density' | 'galleries' | 'minRoomSize' | 'maxRoomSize'>;
}

class Growth {
  readonly #digging: Digging;
  readonly #work: Work;
  readonly #sides: readonly number[];
  readonly #router: Router;
  readonly #footprints: FootprintSource;
  /** Rooms that have not been built on from yet. */
  readonly #frontier: Space[] = [];
  #roomsLeft: number;
  #covered = 0;

  constructor(digging: Digging, router: Router) {
    this.#digging = digging;
    const { site, random, progress } = digging;
    const { density, galleries, minRoomSize, maxRoomSize } = digging.settings;
    // Callers' objects come in many shapes, and each new shape costs the engine its compiled code.
    const settings = { density, galleries, minRoomSize, maxRoomSize };
    this.#work = { site, random, progress, settings };
    this.#sides = Array.from({ length: site.grid.sides }, (_, side) => side);
    this.#router = router;
    this.#footprints = footprintSource(digging.settings, digging.site.grid);
    this.#roomsLeft = digging.settings.maxRooms || Infinity;
  }

  fill(): void {
    const { site, settings, random, landings } = this.#digging;
    const nextFootprint = () => this.#footprints(random);
    for (const room of placeLandings(site, landings, random, nextFootprint)) this.#adopt(room);
    if (landings.length === 0) this.#placeGreatHall();
    this.#grow();
    const least = settings.patterns.length > 0 ? 1 : settings.minRoomSize;
    // Growth does not cross kept Rooms or a gap in the selection, so it starts again there.
    sweep(site, Math.max(2, settings.minRoomSize - 1), (corner) => {
      if (this.#roomsLeft <= 0) return false;
      const margin = this.#margin();
      if (
        !fits(site, { row: corner.row, col: corner.col, height: least, width: least }, { margin })
      )
        return true;
      const room = placeRoom(site, nextFootprint(), corner, { margin });
      // Joined before it is built on, or its own galleries would become a long way round to it.
      if (room)
        this.#router.dig({
          from: [room],
          accepts: (space) => !space.kept && space !== room,
          longest: margin,
        });
      this.#adopt(room);
      this.#grow();
      return true;
    });
    squeezeRooms(site, roomsLacking(this.#digging), nextFootprint);
  }

  #adopt(room: Space | null): void {
    if (!room) return;
    const { site, progress } = this.#work;
    this.#frontier.push(room);
    this.#roomsLeft--;
    this.#covered += (room.box.height + 3) * (room.box.width + 3);
    progress(0.6 * Math.min(1, this.#covered / (site.bounds.height * site.bounds.width)));
  }

  #margin(): number {
    const { settings, random } = this.#work;
    return Math.max(1, Math.floor(3.2 - settings.density / 40 + 0.6 * random.fraction()));
  }

  /** The largest of a few footprints. Without this, small rooms would win every gap. */
  #largeFootprint(draws: number): Footprint {
    const { random } = this.#work;
    let largest = this.#footprints(random);
    for (let draw = 1; draw < draws; draw++) {
      const other = this.#footprints(random);
      if (other.height * other.width > largest.height * largest.width) largest = other;
    }
    return largest;
  }

  #placeGreatHall(): void {
    const { site, random } = this.#work;
    const { bounds } = site;
    const footprint = this.#largeFootprint(5);
    const near = (start: number, spare: number) =>
      start + random.integer(Math.floor(spare * 0.3), Math.ceil(spare * 0.7));
    const corner = {
      row: near(bounds.row, bounds.height - footprint.height),
      col: near(bounds.col, bounds.width - footprint.width),
    };
    this.#adopt(placeRoom(site, footprint, corner, { margin: 1 }));
  }

  #grow(): void {
    const { settings, random } = this.#work;
    const frontier = this.#frontier;
    while (frontier.length > 0 && this.#roomsLeft > 0) {
      const at = random.integer(0, frontier.length - 1);
      const room = frontier[at]!;
      frontier[at] = frontier.at(-1)!;
      frontier.pop();
      for (const side of random.shuffled(this.#sides)) {
        if (room.doorSides & (1 << side)) continue;
        const wall = this.#wallCell(room, side);
        if (!this.#hasRockAhead(wall, side, Math.min(settings.minRoomSize, 3) + 2)) continue;
        if (random.chance(settings.galleries / 130) && this.#digGallery(room, wall, side, 0))
          continue;
        this.#attachAny(room, wall, side);
      }
    }
  }

  /** Saves trying rooms on the many sides that are built up already. */
  #hasRockAhead(from: Cell, side: number, depth: number): boolean {
    const { site } = this.#work;
    let cell = site.index(from.row, from.col);
    for (let steps = 0; steps < depth; steps++) {
      cell = site.beyond(cell, side);
      if (!site.isFreeRock(cell)) return false;
    }
    return true;
  }

  /** The last cell of a room's box on the way from its middle to one side. */
  #wallCell(room: Space, side: number): Cell {
    const { grid } = this.#work.site;
    let cell = middleCell(room.box);
    for (
      let next = cell;
      boxContains(room.box, next.row, next.col);
      next = grid.neighbour(next, side)
    ) {
      cell = next;
    }
    return cell;
  }

  #attachAny(parent: Space, from: Cell, side: number): void {
    const { site, settings, random } = this.#work;
    const margin = this.#margin();
    for (let tries = TRIES_PER_SIDE; tries > 0; tries--) {
      const footprint = this.#largeFootprint(random.chance(0.2) ? 3 : 1);
      const mayShare = footprint.isPlain && site.grid.kind === 'square';
      const shares = mayShare && random.chance((SHARED_WALL_CHANCE * settings.density) / 100);
      const gap = shares ? 0 : margin + random.integer(0, tries);
      if (this.#attach(parent, from, side, footprint, { gap, margin })) return;
    }
  }

  /** Puts a room `gap` cells beyond a cell of its parent, centred on that line, and joins them. */
  #attach(
    parent: Space,
    from: Cell,
    side: number,
    footprint: Footprint,
    { gap, margin }: { gap: number; margin: number },
  ): boolean {
    if (this.#roomsLeft <= 0) return false;
    const { site, random } = this.#work;
    const { height, width } = footprint;
    const step = site.grid.steps(from.row, from.col)[side]!;
    const depth = step.row === 0 ? width : height;
    const backwards = (step.row || step.col) < 0;
    const middle = advance(site.grid, from, side, gap + 1 + ((depth - Number(!backwards)) >> 1));
    const corner = { row: middle.row - ((height - 1) >> 1), col: middle.col - ((width - 1) >> 1) };
    const spacing = { margin, beside: parent };
    let room = placeRoom(site, footprint, corner, spacing);
    if (!room) {
      if (step.row === 0) corner.row += random.pick(SLIDES);
      else corner.col += random.pick(SLIDES);
      room = placeRoom(site, footprint, corner, spacing);
    }
    if (!room) return false;
    const accepts = (space: Space) => space === parent;
    this.#router.dig({
      from: [room],
      accepts,
      side: site.opposite(side),
      toward: parent.box,
      longest: gap + 2,
    });
    this.#adopt(room);
    return true;
  }

  /** A long straight hallway, with rooms along both sides and a room or a turn at its end. */
  #digGallery(parent: Space, from: Cell, side: number, turns: number): boolean {
    const { site, settings, random } = this.#work;
    const start = site.index(from.row, from.col);
    if (this.#roomsLeft <= 0 || site.spaceAt(start) !== parent) return false;
    const longest = random.integer(
      6,
      8 + settings.maxRoomSize + Math.floor(settings.galleries / 12),
    );
    const gallery = digStraight(site, start, side, { shortest: 5, longest });
    if (!gallery) return false;

    const { sides } = site.grid;
    const path = gallery.cells.map((cell) => site.cellOf(cell));
    const flanks = [(side + 1) % sides, (side + sides - 1) % sides];
    const end = path.at(-1)!;
    const branches = turns < 2 && random.chance(settings.galleries / 200);
    const branched = flanks.filter(
      (flank) => branches && random.chance(0.7) && this.#digGallery(gallery, end, flank, turns + 1),
    );
    if (branched.length === 0) this.#attachAny(gallery, end, side);

    const [one, other] = [this.#footprints(random), this.#footprints(random)];
    const footprint = one.height * one.width < other.height * other.width ? one : other;
    const spacing = { gap: 1, margin: Math.max(1, this.#margin() - 1) };
    const pitch = (side % 2 ? footprint.height : footprint.width) + spacing.margin;
    for (let at = 2; at < path.length; at++) {
      let isBuiltOn = false;
      for (const flank of flanks) {
        if (!this.#hasRockAhead(path[at]!, flank, 1 + Math.min(footprint.height, footprint.width)))
          continue;
        if (this.#attach(gallery, path[at]!, flank, footprint, spacing)) isBuiltOn = true;
      }
      if (isBuiltOn) at += pitch - 1 + Math.floor((100 - settings.density) / 30);
    }
    return true;
  }
}

/** The cell some steps away in a straight line. */
function advance(grid: Grid, from: Cell, side: number, steps: number): Cell {
  const start = grid.toLattice(from);
  const next = grid.toLattice(grid.neighbour(from, side));
  return grid.fromLattice({
    q: start.q + (next.q - start.q) * steps,
    r: start.r + (next.r - start.r) * steps,
  });
}
