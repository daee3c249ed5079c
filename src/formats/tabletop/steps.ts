/** How to bring an export into Foundry, for the zip's README and for the Export dialog. */
export function foundrySteps(folder = 'in the zip'): string[] {
  return [
    `Put the folder ${folder} into Foundry's Data folder, beside "worlds". ` +
      'On a hosted server, make a folder of the same name there and upload the pictures.',
    'Create a scene, right-click it, choose Import Data, and pick a file that ends in -scene.json.',
    'For the room key, do the same with a journal entry and the file that ends in -journal.json.',
  ];
}
