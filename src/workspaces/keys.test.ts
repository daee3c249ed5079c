import { expect, test } from 'vitest';
import { COMMANDS } from '../editor/commands/table.ts';
import { workspace as dungeon } from './dungeon/workspace.ts';
import { workspace as farm } from './farm/workspace.ts';
import { workspace as paint } from './paint/workspace.ts';

// A tool is always available and its key is tried first, so it would silence the other for good.
test.each([
  ['Paint', paint, []],
  ['Dungeon', dungeon, []],
  // On a farm, G is for the ground and not for the grid.
  ['Farm', farm, ['Paint ground']],
])('no tool in %s takes the key of another tool or of a command', (_, workspace, exceptions) => {
  const tools = workspace.tools.flat().map(({ tool }) => tool);
  const keys = [
    ...tools.map(({ key }) => key),
    ...[...COMMANDS, ...(workspace.commands ?? [])].flatMap((command) => command.keys ?? []),
  ];
  const clashing = tools.filter(({ key }) => key && keys.indexOf(key) !== keys.lastIndexOf(key));
  expect(clashing.map(({ title }) => title)).toEqual(exceptions);
});
