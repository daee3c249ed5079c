import type { Story } from '../story.ts';

export const PERFECT_LIKENESS: Story = {
  themes: ['temple', 'labyrinth', 'crypt', 'keep'],
  title: 'A Perfect Likeness',
  hooks: [
    'The new statue in the square at $town looks just like $friend, who is missing. It came from the sculptor $villain, who works in the old $site and owns no chisel.',
    'Five people of $town have sat for the veiled sculptor $villain, and all five have “gone abroad”. The mother of $friend has found a mole on a statue.',
  ],
  villain:
    '$villain, a gorgon, who longs to be admired as an artist. Tomorrow she unveils herself before all $town, to make a crowd scene.',
  goal: 'Get the jar of the gorgon’s tears from {prize}. One drop turns a statue back to flesh.',
  rival: '$villain’s dealer, in {rival}, who chooses the sitters from among his creditors.',
  twist:
    '$villain has carved one statue honestly, and it is good. The dealer told her that it was worthless.',
  scenes: {
    climax: {
      name: 'Studio',
      furniture: { statue: 'aisle', stool: 'head' },
      sight:
        'A veiled woman moves among the statues. Her hair stirs, and she asks you to hold still.',
      notes:
        'The gaze of $villain stiffens the legs, then the arms, and the third time all. She topples statues, which are people. Honest praise of her own carving stops her dead.',
    },
    prize: {
      name: 'Weeping room',
      furniture: { urn: 'head', statue: 'corners' },
      sight: 'Stone mice lie round a small urn. One of them is wet, and twitching.',
      notes:
        'The urn holds nine drops, and there are twelve victims, $friend among them. A stone-eyed snake is coiled inside the lid. She would have to be made to cry again.',
    },
    rival: {
      name: 'Showroom',
      furniture: { desk: 'head', statue: 'row' },
      sight: 'A man in smoked glasses rises from a desk, and asks if you are buying or sitting.',
      notes:
        'He sells his spare glasses, which halve her gaze, at a wicked price. He pays the party to leave if anyone mentions {secret}.',
    },
    secret: {
      name: 'Back room',
      furniture: { statue: 'head', workbench: 'corner' },
      sight: 'A small statue of a sleeping dog has chisel marks on it. You want to stroke it.',
      notes:
        'A letter under it offers a fortune for more by the same hand. It is addressed to her, and the dealer has opened it. The deposit is inside.',
    },
  },
  clues: {
    prize:
      'A stone moth lies in a splash of salt water, with one living wing. More splashes lead to {prize}.',
    climax: 'A stone burglar points, with a look of horror, straight toward {climax}.',
    secret: 'Real marble chips, the only ones in the place, have been swept toward {secret}.',
  },
  rumours: [
    'All of the sitters had lent money to the same man.',
    'The sculptor once bought a set of chisels, and wore them out.',
    'A mirror would kill her.',
  ],
  minions: [
    'Two blind porters with crowbars, who hear very well.',
    'A knot of shed snakes, whose bite numbs a limb for an hour.',
    'A guard dog, half turned to stone, slow and very hard to hurt.',
  ],
  lieutenant:
    'A knight who is stone from the waist down, and guards the way with a long pike for the promise of a cure. He used to hear chiselling at night.',
  omen: 'Porters go by with a stack of invitations and a long velvet cord. The unveiling has been brought forward.',
};
