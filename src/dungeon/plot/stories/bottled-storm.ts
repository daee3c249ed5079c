import type { Story } from '../story.ts';

export const BOTTLED_STORM: Story = {
  themes: ['temple', 'cavern', 'mine', 'labyrinth'],
  title: 'The $place of the Bottled Storm',
  hooks: [
    'No rain has fallen on $town for a year. The weather witch $villain sells it by the cup at the door of the $site, and the price has just doubled.',
    'A small cloud has escaped from the $site, and is hiding in a barn at $town. $friend went to ask the witch $villain about the marks on it.',
  ],
  villain:
    '$villain, a weather witch, who has bottled every cloud for thirty miles. She is boiling them down into one storm, to sell to an admiral.',
  goal: 'Carry the year’s rain out of {prize}, and uncork it a little at a time. $friend of $town, who came asking questions, is held there too.',
  rival:
    'The admiral’s lieutenant, in {rival}, with four marines. The storm is to sink an invading fleet.',
  twist:
    'There is no invasion. The fleet carries people who are fleeing from the war, and the admiral knows it.',
  scenes: {
    climax: {
      name: 'Still room',
      furniture: { cauldron: 'middle', 'alchemy-table': 'head' },
      sight: 'A woman with her hair on end stirs a cauldron. A small black sky turns inside it.',
      notes:
        '$villain throws bottles of hail, fog and gale. Every miss breaks another. She thinks that she is saving the country, and her own sister is with the fleet.',
    },
    prize: {
      name: 'Rain cellar',
      furniture: { shelves: 'row', keg: 'corners' },
      sight: 'Grey bottles fill the shelves, each with a date. They patter softly.',
      notes:
        'There are ninety, and one that is dropped fills the room waist deep. $friend is corked in a large one, wet but well.',
    },
    rival: {
      name: 'Marines’ billet',
      furniture: { bedroll: 'row', crate: 'corner' },
      sight:
        'Four marines stand to attention by their bedrolls. Their officer looks as if he has not slept.',
      notes:
        'He asks the party to wait one day, for the country’s sake. He has not read the dispatch that he hid in {secret}, because he can guess.',
    },
    secret: {
      name: 'Dispatch drop',
      furniture: { chest: 'head' },
      sight: 'A small sea chest has been pushed out of sight, and sat on.',
      notes:
        'The witch’s fee lies on a scout’s report: “Forty hulls, no guns, mostly children.” The admiral has written “Proceed.” A list of passengers is attached.',
    },
  },
  clues: {
    prize: 'Moss grows here, the first green in a year, and thickens toward {prize}.',
    climax: 'Hair lifts and buckles spark, more fiercely toward {climax}.',
    secret:
      'A naval button lies at the start of a line of paces, which go to {secret} and back many times.',
  },
  rumours: [
    'The witch has a sister over the sea, who has stopped writing.',
    'No fisherman has seen a single warship.',
    'Whistling makes her powerless.',
  ],
  minions: [
    'A whirlwind the size of a man, full of broken glass.',
    'Three balls of lightning that drift toward metal.',
    'A fog with hands, which leads people apart.',
  ],
  lieutenant:
    'The north wind, on a leash, in the shape of a white hound. It has blown over the fleet, and heard lullabies.',
  omen: 'Thunder rolls underfoot, and everyone’s ears pop. The storm is nearly done.',
};
