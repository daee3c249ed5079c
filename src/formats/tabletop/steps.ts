/** How to bring an export into Foundry, for the zip's README and for the Export dialog. */
export function foundrySteps(folder = 'that the zip holds'): string[] {
  return [
    `Put the folder ${folder} into Foundry’s Data folder, beside “worlds”. ` +
      'On a hosted server, make a folder of the same name there and upload the pictures.',
    'Create a scene, right-click it, choose Import Data, and pick a level’s scene.json.',
    'For the room key, do the same with a journal entry and the level’s journal.json.',
  ];
}
