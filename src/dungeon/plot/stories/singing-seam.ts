import type { Story } from '../story.ts';

export const SINGING_SEAM: Story = {
  themes: ['mine'],
  title: 'The $place of the Singing Seam',
  hooks: [
    'The night shift at $town has not come up for nine days, yet ore still arrives. Overseer $villain says that all is well, and hums as he says it.',
    'A miner named $friend sent up a note in an ore tub: “We cannot stop digging. Bring wax for your ears. Do not trust $villain.”',
  ],
  villain:
    'Overseer $villain, with crystal growing through his skin. He is digging out the thing that sings in the seam, and is a day from it.',
  goal: 'Bring up $friend and the night shift, who are working themselves to death in {prize}.',
  rival:
    'The knockers, small grey folk of the rock, gathered in {rival}. They plan to bring the roof down on everyone.',
  twist:
    'The song is a lullaby. The crystal sings to keep something far larger asleep, and smashing it is the worst thing to do.',
  scenes: {
    climax: {
      name: 'Singing face',
      furniture: { crystal: 'head', ore: 'scatter' },
      sight: 'A crystal as tall as a door sings one sweet note. Four men are hacking it free.',
      notes:
        'One of the four is $villain, and the other three guard him. All who hear the note want to dig. Any louder noise frees them for a moment.',
    },
    prize: {
      name: 'Night shift’s face',
      furniture: { ore: 'row', 'mine-cart': 'corner' },
      sight: 'A line of miners swing at the ore in perfect time, with their eyes shut.',
      notes:
        'There are eleven, and their hands are bleeding. $friend, who is half deaf, only pretends. Each wakes when their ears are stopped.',
    },
    rival: {
      name: 'Knockers’ moot',
      furniture: { boulders: 'corners' },
      sight: 'Some of the boulders have eyes. A tapping goes round the room, and stops.',
      notes:
        'The knockers speak by tapping, and one knows a little speech. They will wait one hour for a gift of bread, and longer if the crystal is covered again.',
    },
    secret: {
      name: 'Knockers’ shrine',
      furniture: { crystal: 'corners' },
      sight:
        'Small crystals light a wall that is painted from the floor to the height of your belt.',
      notes:
        'An old painting shows small folk planting a crystal above a closed eye as wide as the hill. Raw gems have been left below it as offerings.',
    },
  },
  clues: {
    prize:
      'The shift board has every tally hung on one peg, marked {prize}. Picks ring from that way, all together.',
    climax: 'Loose grit on the floor shivers into lines, and they all point toward {climax}.',
    secret: 'Tiny handprints, at knee height, lead to {secret}. Someone has tried to rub them out.',
  },
  rumours: [
    'The old miners always left a crust for the knockers.',
    'The ground has begun to rise and fall, about twice a day.',
    'One good blow on the crystal would end it.',
  ],
  minions: [
    'Three entranced miners. They fight clumsily, and are somebody’s fathers.',
    'A pit pony crusted with crystal, which charges at any discord.',
    'A swarm of glassy beetles that ring as they bite.',
  ],
  lieutenant:
    'The shot-firer, entranced, with a lit fuse and a bag of charges. In clear moments she says that the rock is breathing.',
  omen: 'The song falters. The whole floor lifts a hand’s breadth, and settles with a sigh.',
};
