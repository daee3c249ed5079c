// How an export is brought into a tabletop, for the Export dialog and for a zip's README.

export const MACRO_FILE = 'import-macro.json';

export function foundrySteps(folder = 'that the zip holds'): string[] {
  return [
    `Put the folder ${folder} into Foundry’s Data folder, beside “worlds”. ` +
      'On a hosted server, make a folder of the same name there and upload the pictures.',
    `In the Macro Directory, create a macro, right-click it, choose Import Data, and pick ${MACRO_FILE}.`,
    'Run the macro. It adds a scene for every level, with pins that open the pages of its room key.',
  ];
}

export const UNIVERSAL_STEPS = [
  'Foundry needs the Universal Battlemap Importer module, and gets walls, doors, windows and lights.',
  'Owlbear Rodeo needs the UVTT Importer extension. It gets no lights, and windows become open doors.',
  'MapTool imports the file by itself, but doors become fixed walls.',
];

export const ROLL20_STEPS = [
  'Install the UniversalVTTImporter script in your game, which has to allow Mod scripts.',
  'Put the picture on the map layer, and paste the text of the .dd2vtt file into its GM notes.',
  'Select the picture and type !uvtt in the chat. Walls, doors, windows and lights are added.',
];
