import type { Story } from '../story.ts';

export const CLOCKWORK_DAUGHTER: Story = {
  themes: ['keep', 'labyrinth', 'sewer', 'mine'],
  title: 'The Clockwork Daughter',
  hooks: [
    'Every clock in $town has been gutted, and now the apprentice $friend is gone too. The toymaker $villain was heard to say that springs are not enough.',
    'A tin bird has flown out of the $site with a message: “Father $villain is going to give me the heart of $friend. Please come. I do not want it.”',
  ],
  villain:
    '$villain the toymaker, who has rebuilt his dead daughter in brass. At dawn he will give her a living heart.',
  goal: 'Rescue $friend, the toymaker’s apprentice, who is being kept healthy in {prize}.',
  rival:
    'The brass daughter, in {rival}. She wants him stopped, but will fight anyone who would hurt him.',
  twist:
    'The toymaker died years ago. He is clockwork too, built by the daughter because she was lonely, and he does not know it.',
  scenes: {
    climax: {
      name: 'Operating theatre',
      furniture: { workbench: 'middle', shelves: 'row' },
      sight:
        'A stooped man is laying out small bright knives on a workbench, at exactly equal distances.',
      notes:
        '$villain directs four jointed arms that run on the ceiling. He does not bleed, and is puzzled by it. The key between his shoulders stops him, and so does the truth.',
    },
    prize: {
      name: 'Nursery',
      furniture: { bed: 'head', chest: 'corner' },
      sight: 'Someone is tucked very tightly into a bed. A tin nurse stands by with a spoon.',
      notes:
        'The nurse shrieks if $friend gets up, unless something that ticks is left in the bed. The apprentice has never seen the master eat.',
    },
    rival: {
      name: 'Music room',
      furniture: { stool: 'head', shelves: 'corner' },
      sight: 'A brass girl on a stool stops playing, and turns her head a little too far.',
      notes:
        'She gives the way to {prize} for a promise that he will not be broken. She cannot lie, and goes silent if she is asked who winds whom.',
    },
    secret: {
      name: 'Quiet room',
      furniture: { grave: 'head', workbench: 'corner' },
      sight: 'Tin flowers stand on a grave that has been made with great care.',
      notes:
        'The name on it is $villain. Plans for a clockwork man lie beside it, in a child’s round hand, with a box of jewelled bearings.',
    },
  },
  clues: {
    prize: 'A tin mouse trundles by with a dish of liver and greens, bound for {prize}.',
    climax: 'Belts and shafts run along the roof, all turning, toward {climax}.',
    secret: 'Small, heavy footprints have worn a path to {secret}. A tin petal lies on it.',
  },
  rumours: [
    'The toymaker was given up by the doctor ten years ago, and got better overnight.',
    'The toymaker says the same few things, in the same order.',
    'Water stops his toys.',
  ],
  minions: [
    'Six tin soldiers, knee high, with real muskets.',
    'A rocking horse with iron teeth, which charges in straight lines.',
    'A jack-in-the-box that creeps closer whenever the tune is playing.',
  ],
  lieutenant:
    'A clockwork bear with cymbals like shields. Its key is in its back, and it bears the same small maker’s mark as the toymaker’s neck.',
  omen: 'Hundreds of stolen chimes strike together. There is an hour less until dawn.',
};
