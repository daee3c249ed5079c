import type { Story } from '../story.ts';

export const MOURNING_WYRM: Story = {
  themes: ['cavern'],
  title: 'The $place of the Mourning Wyrm',
  hooks: [
    'The wyrm $villain kept the peace with $town for a century. Now she has stopped the river, and says only “Give it back.”',
    'The wells of $town run hot and bitter. The hermit says that the wyrm $villain has lost her egg, and will boil the valley in three days.',
  ],
  villain:
    '$villain, an old blind wyrm. She believes that $town stole her egg, and is damming the spring to drown it all at once.',
  goal: 'Find the egg. The thieves never got it out, and hid it in {prize}.',
  rival:
    '$friend, the last of the egg thieves, starving in {rival}. The others were eaten, and the buyer is still waiting.',
  twist:
    'The egg has hatched. The shell is stuffed with stones, and the hatchling thinks that $friend is its mother.',
  scenes: {
    climax: {
      name: 'Wyrm’s dam',
      furniture: { boulders: 'row', bones: 'scatter' },
      sight:
        'Something long and white lies along a bank of boulders. It lifts a blind head, and sniffs.',
      notes:
        '$villain lies across a groaning dam. She hunts by smell, and listens to anyone who smells of her young. A hard fight here breaks the dam.',
    },
    prize: {
      name: 'Thieves’ cache',
      furniture: { nest: 'head' },
      sight: 'An egg as big as a barrel sits in a clumsy nest.',
      notes:
        'The egg is bedded in warm moss. It is too heavy and quite cold, and has been glued together with pitch.',
    },
    rival: {
      name: 'Thief’s camp',
      furniture: { campfire: 'middle', bedroll: 'corner' },
      sight: 'A thin figure by a campfire hides a very large pan behind its back.',
      notes:
        '$friend has singed sleeves and many small bites, and asks for more meat than one person could eat. The thief will guide the party for a promise of safe passage.',
    },
    secret: {
      name: 'Nursery',
      furniture: { hoard: 'head', bones: 'corner' },
      sight: 'An old coat lies on a little hoard of coins. It is snoring, and smoking slightly.',
      notes:
        'A hatchling the size of a dog sleeps on a coat and a heap of pilfered coins. It follows anyone who wears the coat.',
    },
  },
  clues: {
    prize: 'Something round and heavy was rolled through the mud here, toward {prize}.',
    climax: 'The stream bed is dry, and hot breath comes down it from {climax}, slow as a tide.',
    secret: 'Tiny scorch marks and chewed bootlaces make a trail to {secret}.',
  },
  rumours: [
    'Four strangers bought a handcart and a great deal of straw.',
    'The wyrm has never broken her word.',
    'A wyrm’s egg takes a hundred years to hatch.',
  ],
  minions: [
    'Four cave newts as long as men, driven out by the heat.',
    'Three kobolds who worship the wyrm, and search every bag.',
    'A scalding mist that gathers round anything cold.',
  ],
  lieutenant:
    'The wyrm’s kobold nursemaid, with a ladle of boiling mud. She says that the egg was due to hatch last week.',
  omen: 'A long howl of grief shakes the rock, and hot water spurts from the cracks.',
};
