import type { Story } from '../story.ts';

export const HIRED_HERO: Story = {
  themes: ['cavern', 'labyrinth', 'mine', 'keep', 'crypt'],
  title: 'The Hero of $town',
  hooks: [
    'Sir $villain has saved $town from six monsters, at rising prices. His squire $friend went to the $site to see where they come from, and has not returned.',
    'A seventh monster is roaring in the $site, and Sir $villain wants the mayor’s daughter and the mill for killing it. The town would like a second quotation.',
  ],
  villain:
    'Sir $villain, a handsome fraud, who breeds the monsters that he slays. The seventh is to wreck half of $town at dawn, so that nobody haggles again.',
  goal: 'Free the squire $friend from {prize}, to bear witness.',
  rival:
    'The six slain monsters, alive and well in {rival}. They are actors of a sort, and fear for their jobs.',
  twist:
    'The seventh is real, and he cannot control it. He has never won a true fight, and is terrified.',
  scenes: {
    climax: {
      name: 'Seventh pen',
      furniture: { chains: 'head', bones: 'scatter' },
      sight:
        'A knight in shining armour is holding out a bun, at arm’s length, to something huge in chains.',
      notes:
        'The beast has three heads, and breaks loose in the second round. $villain has two grooms and a trick sword. Offered a way to be really brave, he takes it one time in two.',
    },
    prize: {
      name: 'Property room',
      furniture: { cage: 'head', 'armour-stand': 'row' },
      sight: 'Someone waves from a cage, among false heads and buckets of red paint.',
      notes:
        '$friend is to be the tragic victim. The squire knows that the beast’s three heads are jealous, and will fight each other over one piece of food.',
    },
    rival: {
      name: 'Green room',
      furniture: { 'round-table': 'middle', stool: 'round' },
      sight: 'An ogre, a harpy and four stranger things are playing dominoes at a table.',
      notes:
        'They roar for form’s sake, and die beautifully if they are hit. For honest work and no more dying, they will help. None of them will go near {climax}.',
    },
    secret: {
      name: 'Hero’s closet',
      furniture: { desk: 'head', chest: 'corner' },
      sight: 'A desk stands before a mirror. Someone has been sick in a helmet.',
      notes:
        'A dealer’s bill says “Sorry, no tame ones left. Chain good until Friday.” It is Friday. Six rewards lie here, packed for flight.',
    },
  },
  clues: {
    prize:
      'Torn scraps of a squire’s tabard have been dropped, one every few yards, toward {prize}.',
    climax: 'Something with real claws was dragged to {climax}, and took part of the wall with it.',
    secret: 'A scent of hair oil, and the marks of spurs, lead to {secret}.',
  },
  rumours: [
    'Nobody has ever been shown a body.',
    'The hero buys forty pounds of sausages a week.',
    'The knight’s sword was the gift of a lake.',
  ],
  minions: [
    'Three grooms with goads and a weighted net.',
    'A minstrel with a poisoned dagger, who is writing the ballad in advance.',
    'A half-trained griffin that has not learned to pretend.',
  ],
  lieutenant:
    'Sir $villain’s fencing master, who is as good as the knight is said to be. She has not been paid, and has seen him packing.',
  omen: 'Three roars sound together, and then the ping of a link giving way.',
};
