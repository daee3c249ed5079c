import type { Story } from '../story.ts';

export const GALLOWS_OAK: Story = {
  themes: ['crypt', 'temple', 'keep', 'cavern'],
  title: 'The Roots of the Gallows Oak',
  hooks: [
    'Roots have broken into twelve houses in $town, and dragged one sleeper from each toward the $site. All twelve sat on the jury that hanged $villain.',
    'An oak has grown in one year from the grave of the poacher $villain. Last night it took $friend, the judge’s clerk, down into the $site.',
  ],
  villain:
    '$villain, a hanged poacher, who has grown into an oak. He is trying his own jury, and will hang them all at sunrise.',
  goal: 'Bring out the twelve jurors and the clerk $friend, who are held in {prize}.',
  rival:
    'The judge, in {rival}, with two woodcutters and a barrel of salt. Killing the tree would bring the roof down on the prisoners.',
  twist:
    'The poacher was innocent, and the jury said so. The judge changed the verdict, and the clerk wrote it down.',
  scenes: {
    climax: {
      name: 'Green assize',
      furniture: { 'dead-tree': 'head', log: 'row' },
      sight:
        'A tree has forced its way through the floor. It has a face, and a rope round its neck.',
      notes:
        '$villain fights with six roots and thirteen nooses. Fire hurts him, and cracks the roof. He follows the forms of a court, and must hear a witness.',
    },
    prize: {
      name: 'Jury box',
      furniture: { log: 'row', bush: 'corners' },
      sight: 'Thirteen people in nightshirts sit along a log, with roots round their ankles.',
      notes:
        'A cut root screams, and tightens the others. The jurors swear that they found him not guilty. $friend is silent, and confesses if treated gently.',
    },
    rival: {
      name: 'Woodcutters’ camp',
      furniture: { barrel: 'head', woodpile: 'corner' },
      sight: 'An old man in a red gown sits on a barrel, while two others sharpen axes.',
      notes:
        'The judge offers a pardon for any crime, past or planned, if the salt reaches {climax}. He does not want the prisoners spoken to.',
    },
    secret: {
      name: 'Clerk’s hiding place',
      furniture: { urn: 'head' },
      sight: 'Roots have felt all round a sealed urn, and failed to open it.',
      notes:
        'It holds the jury’s own slip, marked “Not guilty” with twelve thumbprints, and the judge’s purse, which the clerk never spent.',
    },
  },
  clues: {
    prize: 'A nightcap and a slipper lie in a furrow that runs to {prize}.',
    climax: 'The roots along the wall grow thicker toward {climax}, and creak like a rope.',
    secret: 'Inky fingerprints, a year old, mark the wall on the way to {secret}.',
  },
  rumours: [
    'The jury was out for two minutes, and looked astonished at the sentence.',
    'The judge now owns the poacher’s wood.',
    'The tree sleeps at night.',
  ],
  minions: [
    'Three roots that trip, bind and drag toward {climax}.',
    'A flock of gallows crows, which go for the eyes.',
    'The poacher’s lurcher, made of briars and still faithful.',
  ],
  lieutenant:
    'The hangman, wrapped in ivy and worked like a glove. He croaks that the foreman tried to say something, and was hushed.',
  omen: 'A wooden voice calls out a name, and “Guilty.” There are fewer left to try.',
};
