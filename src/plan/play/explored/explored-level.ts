import { growBox, type Box } from '../../../grid/cell.ts';
import { NOWHERE } from '../../../grid/region.ts';
import { hasAnimations } from '../../../model/animation.ts';
import { BLANK_GAME, BLANK_LEVEL } from '../../../model/blanks.ts';
import { changesAny } from '../../../model/draft.ts';
import { skinPictures } from '../../../model/edits/skins.ts';
import { findPicture, levelBox } from '../../../model/lookup.ts';
import type { Game, Level, Picture } from '../../../model/records.ts';
import { allRecords, withRecords } from '../../../model/table.ts';
import type { Tileset } from '../../../model/tileset.ts';
import { sharedUnderlay } from '../../../model/underlay.ts';
import { differences } from '../../damage.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { publicAnimations, withAnimations } from './animations.ts';
import { ExploredMarks } from './marks.ts';
import { piecesOf, type Known } from './pieces.ts';
import type { PixelSource } from './pixels.ts';
import { ExploredRooms } from './rooms.ts';
import { orSame } from './same.ts';
import { publicSkin } from './skin.ts';

/**
 * A game that holds one Level as far as it is explored, and nothing else. It is built from blanks and
 * numbered afresh, so it is the same for any two games that look alike in the explored cells. Its
 * pictures are empty: `ExploredPixels` says what may be shown of them.
 *
 * It follows play and edits by redoing only what they touch.
 */
export class ExploredLevel {
  #shown: Game;
  #source: Game | null = null;
  #known: Known = { explored: NOWHERE, found: [] };
  readonly #levelId: number;
  readonly #rooms: ExploredRooms;
  readonly #marks = new ExploredMarks();
  /** The players' name for each of the game master's pictures. */
  readonly #names: Map<string, string>;
  /** By the game master's names, for the pictures that are shown as a skin. */
  readonly #skins: Map<string, Pick<Picture, 'skin' | 'tileset'>>;

  /** To put several Levels in one game, give each the one that was built before it. */
  constructor(levelId = 0, earlier?: ExploredLevel) {
    this.#levelId = levelId;
    this.#shown = earlier ? earlier.#shown : BLANK_GAME;
    this.#names = new Map(earlier ? earlier.#names : []);
    this.#skins = new Map(earlier ? earlier.#skins : []);
    this.#rooms = new ExploredRooms(levelId, (picture) => this.#nameOf(picture));
  }

  /** The pixels of the game master's picture that one of the players' stands for. */
  pixelsBehind({ fileName }: Picture, pixelsOf: (picture: Picture) => PixelSource | null) {
    const [name] = [...this.#names].find(([, shown]) => shown === fileName)!;
    const source = findPicture(this.#source!, name);
    return source ? pixelsOf(source) : null;
  }

  /** The plan's Level has to keep its size and its grid from one call to the next. */
  follow(plan: FloorPlan, known: Known): Game {
    const { explored, found } = this.#known;
    const isSameMap = plan.game === this.#source;
    if (isSameMap && known.explored === explored && known.found === found) return this.#shown;
    const { boxes, tilexIds } = this.#stale(plan, known);
    [this.#source, this.#known] = [plan.game, known];
    if (!isSameMap && plan.level.lookSettings?.skinned) this.#takeSkin(plan.game);

    for (const id of tilexIds) {
      const tilex = plan.game.tilexes.records[id];
      if (tilex?.level === plan.level.id)
        this.#rooms.set(id, tilex.room, piecesOf(plan, tilex, known));
      else this.#rooms.set(id, null, []);
    }
    const { order, ...tables } = this.#rooms.write(plan, this.#shown);
    const marks = this.#marks.follow(plan, known.explored, boxes);
    const level = this.#level(plan.level, order, marks);
    const before = this.#shown;
    const isNew = !before.levelOrder.includes(level.id);
    const written = level === before.levels.records[level.id] ? [] : [[level.id, level] as const];
    const shown = {
      ...before,
      ...tables,
      levelOrder: isNew ? [...before.levelOrder, level.id] : before.levelOrder,
      levels: withRecords(before.levels, new Map(written)),
      pictures: orSame(this.#pictures(plan.game, tables.tilexes), before.pictures),
    };
    if (changesAny(before, shown)) this.#shown = shown;
    return this.#shown;
  }

  #stale(plan: FloorPlan, known: Known): { boxes: Box[]; tilexIds: Set<number> } {
    const was = this.#known;
    const damage =
      this.#source && plan.game !== this.#source ? plan.damageSince(this.#source) : null;
    const boxes = [
      ...(damage?.everything ? [levelBox(plan.level)] : (damage?.boxes ?? [])),
      ...(known.explored === was.explored ? [] : differences(was.explored, known.explored)),
      ...(known.found === was.found ? [] : [...was.found, ...known.found]).map((cell) => ({
        ...cell,
        height: 1,
        width: 1,
      })),
    ];
    const tilexIds = new Set([
      ...(damage?.everything ? this.#rooms.sources : (damage?.tilexes ?? [])),
      ...plan.spilling,
      // An item may be drawn a little way from its own cells.
      ...boxes.flatMap((box) => plan.tilexesIn(growBox(box, 2)).map(({ id }) => id)),
    ]);
    return { boxes, tilexIds };
  }

  #level(source: Level, rooms: readonly number[], marks: Level['marks']): Level {
    const old = this.#shown.levels.records[this.#levelId];
    const { height, width, color, penColor, look, tileOrder, distance, distanceUnit } = source;
    // The bands round the map would tell its title and its story.
    const bands = { title: false, subtitle: '', compass: false, scaleBar: false };
    const underlay = this.#known.explored.height > 0 ? sharedUnderlay(source.underlay) : null;
    const level: Level = {
      ...BLANK_LEVEL,
      id: this.#levelId,
      height,
      width,
      color,
      penColor,
      look,
      tileOrder,
      distance,
      distanceUnit,
      grid: source.grid,
      lookSettings: orSame({ ...source.lookSettings, ...bands }, old?.lookSettings),
      underlay: orSame(
        underlay && { ...underlay, picture: this.#nameOf(underlay.picture) },
        old?.underlay,
      ),
      rooms: orSame(rooms, old?.rooms),
      marks,
    };
    return old && !changesAny(old, level) ? old : level;
  }

  #takeSkin({ pictures }: Game): void {
    for (const picture of skinPictures(pictures)) {
      this.#nameOf(picture.fileName);
      this.#skins.set(picture.fileName, publicSkin(picture));
    }
  }

  #nameOf(picture: string): string {
    if (!this.#names.has(picture)) this.#names.set(picture, `picture-${this.#names.size + 1}.png`);
    return this.#names.get(picture)!;
  }

  #animations(game: Game, tilexes: Game['tilexes']): Map<string, Tileset> {
    if (!hasAnimations(game)) return new Map();
    const sources = new Map([...this.#names].map(([name, shown]) => [shown, name]));
    const tiles = allRecords(tilexes).flatMap(({ picture, tile }) =>
      picture === null ? [] : { picture: sources.get(picture)!, tile },
    );
    return publicAnimations(game, tiles, (picture) => this.#nameOf(picture));
  }

  #pictures(game: Game, tilexes: Game['tilexes']): Picture[] {
    const animations = this.#animations(game, tilexes);
    return [...this.#names].map(([name, fileName]) => {
      const { width = 1, height = 1, sheet = null } = findPicture(game, name) ?? {};
      const plain = { data: '', transparentColor: null, properties: [] };
      const [skin, played] = [this.#skins.get(name), animations.get(name)];
      return {
        fileName,
        mediaType: 'image/png',
        width,
        height,
        sheet,
        ...plain,
        ...skin,
        ...(played && { tileset: withAnimations(skin?.tileset, played) }),
      };
    });
  }
}
