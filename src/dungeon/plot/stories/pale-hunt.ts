import type { Story } from '../story.ts';

export const PALE_HUNT: Story = {
  themes: ['labyrinth', 'cavern', 'keep', 'crypt'],
  title: 'The Quarry of the Pale Hunt',
  hooks: [
    'Every ninth year the elf lord $villain hunts one person of $town through the $site. This morning $friend woke up with antlers.',
    'Horns are blowing under the hill at $town. Lord $villain will give a wish to anyone who keeps $friend alive in the $site until dawn, and nobody ever has.',
  ],
  villain:
    'Lord $villain, an elf, beautiful and bored. If he takes his quarry by dawn, he may hunt all of $town for a year.',
  goal: 'Find $friend, who has gone to ground in {prize} and is more of a deer each hour.',
  rival:
    'Lord $villain’s lady, in {rival}, who has bet against him. She helps only in ways that amuse her.',
  twist:
    'Lord $villain’s hounds are the earlier quarries. By his own law, whoever wears the antlers is the quarry, even himself.',
  scenes: {
    climax: {
      name: 'Hunt breakfast',
      furniture: { pavilion: 'head', table: 'middle' },
      sight:
        'A shining lord stands before a pavilion with a cup in his hand. Seven white hounds watch you with human eyes.',
      notes:
        '$villain never misses with his first spear. Iron burns him, and he cannot break his word or refuse a gift. A hound that is called by name turns on him.',
    },
    prize: {
      name: 'Covert',
      furniture: { fern: 'scatter' },
      sight: 'Antlers tremble above the ferns. Someone is trying not to breathe.',
      notes:
        '$friend bolts at any sudden move. The antlers come off for anyone who freely asks to carry them, and take root again in a minute unless they are wrapped in cloth.',
    },
    rival: {
      name: 'Lady’s bower',
      furniture: { armchair: 'head', flowers: 'corners' },
      sight: 'A lady in an armchair is embroidering a picture of you, coming in.',
      notes:
        'She answers three questions, each for a forfeit: a song, a secret, the colour of someone’s eyes. She remarks that it is his birthday, and that he adores presents.',
    },
    secret: {
      name: 'Kennel',
      furniture: { hay: 'row', trough: 'corner' },
      sight:
        'Seven beds of hay lie in a row. Somebody has tried to fold a blanket with their teeth.',
      notes:
        'Seven names are scratched here, with the law of the hunt: “Who wears them, runs.” Seven sets of clothes lie by, with their purses and an iron knife.',
    },
  },
  clues: {
    prize: 'Footprints run toward {prize}. The left is a shoe, and the right is a hoof.',
    climax: 'Laughter and a smell of hot wine drift from {climax}.',
    secret: 'Paw prints go to {secret}. Beside them a claw has scratched “HELP”.',
  },
  rumours: [
    'The lord of the hunt has one more hound each time that he comes.',
    'Elves must accept whatever is given to them wrapped.',
    'The lord of the hunt cannot cross running water.',
  ],
  minions: [
    'Two elf whippers-in, whose arrows bring sleep.',
    'A hawk of frost, which marks people for the hunt.',
    'Four beaters made of thorn and old leaves.',
  ],
  lieutenant:
    'The huntsman, on a white elk, who challenges the best of the party to single combat. He calls the hounds by people’s names when he thinks that he is alone.',
  omen: 'A horn sounds the view, and everyone feels a strong wish to run.',
};
