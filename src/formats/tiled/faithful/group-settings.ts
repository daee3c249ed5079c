import { rounded } from '../../output/xml.ts';
import type { Scalars } from '../document.ts';
import { settingsOf, type Branch } from './groups.ts';
import { isXml, unplaced, withList, withValues } from './nodes.ts';
import type { Node } from './syntax.ts';

// An area's settings include those of its layer's groups. Here they are taken apart again.

type Value = Scalars[string];

interface Setting {
  readonly neutral: Value;
  /** What a layer must state to come out as `wanted` in its group. Null if nothing will do. */
  own(group: Value, wanted: Value): Value | null;
}

/** A setting that a group either leaves to its layers, or decides for all of them. */
const imposed = (neutral: Value): Setting => ({
  neutral,
  own: (group, wanted) => (group === neutral ? wanted : group === wanted ? neutral : null),
});

const OFFSET: Setting = {
  neutral: 0,
  own: (group, wanted) => rounded(Number(wanted) - Number(group)),
};

const SETTINGS: Readonly<Record<string, Setting>> = {
  visible: imposed(true),
  locked: imposed(false),
  tintcolor: imposed(undefined),
  opacity: {
    neutral: 1,
    own: (group, wanted) =>
      Number(wanted) > Number(group)
        ? null
        : group === 0
          ? 1
          : rounded(Number(wanted) / Number(group)),
  },
  offsetx: OFFSET,
  offsety: OFFSET,
};

export const SETTING_NAMES = Object.keys(SETTINGS);

const valueIn = (values: Scalars | null, name: string) => values?.[name] ?? SETTINGS[name]!.neutral;
const ownValue = (name: string, group: Scalars, wanted: Scalars) =>
  SETTINGS[name]!.own(valueIn(group, name), valueIn(wanted, name));

/** Whether what the source states still gives the wanted result in this group. */
function stands({ source, was }: Branch, name: string, group: Scalars, wanted: Scalars): boolean {
  const oldGroup = source?.parent ? settingsOf(source.parent.tiled) : null;
  return (
    valueIn(was, name) === valueIn(wanted, name) && valueIn(oldGroup, name) === valueIn(group, name)
  );
}

function canLieIn(branch: Branch, name: string, group: Scalars): boolean {
  const { wanted } = branch;
  return stands(branch, name, group, wanted) || ownValue(name, group, wanted) !== null;
}

/** A group gives up a setting that one of its layers cannot have, and the others take it over. */
function keepsSetting(group: Branch, name: string): boolean {
  return group.children!.every(
    (child) =>
      canLieIn(child, name, group.wanted) &&
      (!child.children || reaches(child, name, group.wanted)),
  );
}

function reaches(group: Branch, name: string, outer: Scalars): boolean {
  return keepsSetting(group, name) || keepsSetting({ ...group, wanted: outer }, name);
}

function settled(branch: Branch, group: Scalars): Node {
  const { children, node } = branch;
  const isGivenUp = (name: string) =>
    children && !(canLieIn(branch, name, group) && keepsSetting(branch, name));
  const wanted = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, (isGivenUp(name) ? group : branch.wanted)[name]]),
  );
  const changed = new Set(SETTING_NAMES.filter((name) => !stands(branch, name, group, wanted)));
  const values: Record<string, Value> = {};
  for (const name of changed) {
    const own = ownValue(name, group, wanted) ?? undefined;
    // Tiled takes a JSON layer that does not state these two for invisible.
    const isNeeded = !isXml(node) && (name === 'visible' || name === 'opacity');
    values[name] = own === SETTINGS[name]!.neutral && !isNeeded ? undefined : own;
  }
  // Tiled reads an image layer's `offsety` only beside an `offsetx`.
  if (changed.has('offsetx') || changed.has('offsety')) {
    for (const name of ['offsetx', 'offsety']) values[name] = ownValue(name, group, wanted)!;
  }
  const own = withValues(node, values);
  return children ? withLayers(own, children, branch.source, wanted) : own;
}

/** A map or a group with these layers in it. */
export function withLayers(
  holder: Node,
  branches: readonly Branch[],
  source: Branch['source'] = null,
  settings: Scalars = {},
): Node {
  const nodes = branches.map((branch) => {
    const node = settled(branch, settings);
    return branch.source?.parent === source ? node : unplaced(node);
  });
  return withList(holder, 'layers', nodes);
}
