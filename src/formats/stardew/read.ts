import { Unzlib } from 'fflate';
import { addPieces, markAsBuilt, updateFarm } from '../../farm/edits.ts';
import { layGreenhouseSite } from '../../farm/maps/greenhouse-site.ts';
import { addMapLevel, addOpenGround, startingBuildings } from '../../farm/maps/maps.ts';
import { MAP_NAMES, MAP_TITLES, type MapName } from '../../farm/maps/names.ts';
import { countNames } from '../../farm/report/shopping.ts';
import { boxesOverlap } from '../../grid/cell.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { farmItemName } from '../../model/farm-items.ts';
import { getLevel, levelBox } from '../../model/lookup.ts';
import type { Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { joinBytes } from '../bytes.ts';
import type { Imported } from '../format.ts';
import { checkFileSize } from '../input/problems.ts';
import { Source } from '../input/source.ts';
import { quoted } from '../input/text.ts';
import { feed } from '../input/unpack.ts';
import { readXml, type XmlNode } from '../input/xml.ts';
import { findLocation, flagAt, textAt } from './fields.ts';
import { addSavedInterior, savedInteriors, type SavedInterior } from './interiors.ts';
import { craftableSprinkler, inventoryOf, storedSprinklers } from './inventory.ts';
import { hasPlace, piecesFrom, readLocation, type Placed } from './location.ts';
import { seasonOf, withHouseUpgrade } from './progress.ts';
import { isPacked } from './recognise.ts';

const WRONG_FILE =
  'This is the save’s summary, which holds no farm. Pick the larger file beside it, ' +
  'named like its folder (such as Farmname_123456789). Saves are in ' +
  '%AppData%\\StardewValley\\Saves on Windows, and in ~/.config/StardewValley/Saves on macOS and Linux.';

const USUAL_SIZE = { height: 65, width: 80 };
const LAST_NUMBERED_FARM = 6;

function farmMapOf(whichFarm: string): MapName | null {
  if (whichFarm === 'MeadowlandsFarm') return 'meadowlands';
  return Number(whichFarm) <= LAST_NUMBERED_FARM ? (MAP_NAMES[Number(whichFarm)] ?? null) : null;
}

/** Reads the farm, the greenhouse, the island and the interiors. No name of a player is kept. */
export function readSave(packed: Source): Imported {
  const source = isPacked(packed) ? unpack(packed) : packed;
  if (source.xmlRoot === 'Farmer') throw new Refusal(WRONG_FILE);
  if (source.xmlRoot !== 'SaveGame')
    throw new Refusal('It is packed, but not a Stardew Valley save.');
  const save = readXml(source);
  const whichFarm = textAt(save, 'whichFarm');
  const map = farmMapOf(whichFarm);
  const skipped = map
    ? []
    : [
        `The farm map ${quoted(whichFarm)} is unknown, so the farm is on open ground: open the mod’s .tmx file to lay the farm on it, or paint its water and cliffs by hand.`,
      ];
  if (!findLocation(save, 'Farm')) throw new Refusal('This save has no farm in it.');

  const game = edit({ ...BLANK_GAME, name: map ? MAP_TITLES[map] : 'Modded Farm' }, (draft) => {
    const farm = importLocation(draft, save, { id: 'Farm', name: 'Farm', map });
    const greenhouse = { id: 'Greenhouse', name: 'Greenhouse', map: 'greenhouse' } as const;
    const island = { id: 'IslandWest', name: 'Ginger Island', map: 'ginger-island' } as const;
    skipped.push(
      ...farm,
      ...[greenhouse, island].flatMap((place) => importLocation(draft, save, place)),
      ...savedInteriors(draft, save, draft.levelOrder[0]!).flatMap((interior) =>
        importInterior(draft, save, interior),
      ),
    );
  });
  return { game, skipped };
}

function unpack({ path, bytes }: Source): Source {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    checkFileSize(path, (size += part.length), 'unpacks to');
    parts.push(part);
  });
  try {
    feed(stream, bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('It is packed, and damaged or cut short.');
  }
  return new Source({ path, bytes: joinBytes(parts) });
}

interface Place {
  readonly id: string;
  readonly name: string;
  readonly map: MapName | null;
}

/** Adds the location's Level if the save has it, and returns what the player should know. */
function importLocation(draft: Draft, save: XmlNode, { id, name, map }: Place): string[] {
  const location = findLocation(save, id);
  if (!location) return [];
  const found = readLocation(location);
  const things = found.filter(hasPlace).map((thing) => withHouseUpgrade(save, thing));
  const levelId = map ? addKnownMap(draft, name, map, things) : addUnknownMap(draft, name, things);
  if (flagAt(location, 'greenhouseMoved')) layGreenhouseSite(draft, levelId, true);

  const inventory = inventoryOf(things, id === 'Farm' ? storedSprinklers(save) : []);
  const hasCrops = things.some(({ item }) => item.type === 'plot' && item.growing);
  const craft = craftableSprinkler(save, inventory);
  updateFarm(draft, levelId, { inventory, craft, goal: hasCrops ? 'crops' : 'soil' });
  const season = id === 'Farm' && seasonOf(save);
  if (season) updateFarm(draft, levelId, { season });

  return notesOn(getLevel(draft, levelId), found);
}

function importInterior(draft: Draft, save: XmlNode, interior: SavedInterior): string[] {
  const found = readLocation(interior.location);
  const things = found.filter(hasPlace);
  const levelId = addSavedInterior(draft, interior, things);
  const inventory = inventoryOf(things, []);
  updateFarm(draft, levelId, { inventory, craft: craftableSprinkler(save, inventory) });
  return notesOn(getLevel(draft, levelId), found);
}

function notesOn(level: Level, found: readonly Placed[]): string[] {
  const things = found.filter(hasPlace);
  const box = levelBox(level);
  const outside = things.filter((thing) => !boxesOverlap(thing, box)).length;
  const unplaced = found.length - things.length;
  const unknown = countNames(
    things
      .filter(({ item }) => farmItemName(item) === 'unknown-object')
      .map((thing) => thing.name ?? ''),
  ).map((thing) => `${thing.count} × ${quoted(thing.name)}`);
  return [
    unknown.length > 0 &&
      `unknown or modded things are kept as plain blockers (${unknown.join(', ')})`,
    outside > 0 &&
      `the save has ${counted(outside, 'thing')} beyond the map; enlarge the level to see them`,
    unplaced > 0 && `${counted(unplaced, 'thing')} with no proper place could not be read`,
  ].flatMap((note) => (note ? [`${level.name}: ${note}.`] : []));
}

/** Older saves leave out the buildings that could not be moved then. */
function addKnownMap(draft: Draft, name: string, map: MapName, things: readonly Placed[]): number {
  const saved = new Set(things.map(({ item }) => farmItemName(item)));
  const fixed = saved.has('farmhouse') ? [] : startingBuildings(map);
  const unsaved = fixed.filter(({ item }) => !saved.has(item.kind));
  return addMapLevel(draft, map, [...unsaved, ...piecesFrom(things)], name);
}

function addUnknownMap(draft: Draft, name: string, things: readonly Placed[]): number {
  const height = things.reduce(
    (most, box) => Math.max(most, box.row + box.height),
    USUAL_SIZE.height,
  );
  const width = things.reduce((most, box) => Math.max(most, box.col + box.width), USUAL_SIZE.width);
  const levelId = addOpenGround(draft, name, height, width);
  addPieces(draft, levelId, piecesFrom(things));
  markAsBuilt(draft, levelId);
  return levelId;
}
