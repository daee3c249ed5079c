import type { Story } from '../story.ts';

export const HORNED_HEIR: Story = {
  themes: ['labyrinth'],
  title: 'The $place of the Horned Heir',
  hooks: [
    'Every seventh year $town sends a youth to the horned beast, by order of the regent $villain. This year the lot fell on $friend, whose aunt has savings.',
    'The regent $villain has gone into the maze with huntsmen, a day after $friend was sent in as tribute. The beast turns twenty-one tomorrow.',
  ],
  villain:
    'The regent $villain, who has come with a boar spear to kill the beast before its birthday, and means to leave no witnesses.',
  goal: 'Find $friend, this year’s tribute, who is in {prize}.',
  rival: 'The horned beast, which lives in {rival}. It is huge, shy and well read.',
  twist:
    'The beast is the rightful heir, cursed in the cradle by the regent. The curse ends if it is called by its name, which is Corin.',
  scenes: {
    climax: {
      name: 'Hunters’ blind',
      furniture: { barricade: 'row', 'weapon-rack': 'corner' },
      sight: 'A barricade has been hung with branches. It is much too quiet.',
      notes:
        '$villain waits in ambush with four huntsmen and a net. The huntsmen think that they serve the crown, and would kneel to the true heir.',
    },
    prize: {
      name: 'Tributes’ parlour',
      furniture: { table: 'middle', chair: 'round' },
      sight: 'Three young people are laying a table for four. One of the bowls is a bucket.',
      notes:
        '$friend is here with the two earlier tributes, all in good health. They have been teaching the beast to read, and fear the regent far more.',
    },
    rival: {
      name: 'Beast’s library',
      furniture: { bookshelf: 'row', hay: 'corner' },
      sight:
        'A horned shadow fills the space between the bookshelves. It marks its place with a straw.',
      notes:
        'The beast roars once, for form’s sake, and then asks for news. It knows every passage, and does not know who it is.',
    },
    secret: {
      name: 'Walled nursery',
      furniture: { bed: 'head' },
      sight: 'Cobwebs curtain a little gilded bed.',
      notes:
        'A royal cradle has been walled up here, with two holes worn in its pillow. The silver christening cup in it is engraved “Corin”.',
    },
  },
  clues: {
    prize:
      'A red thread is tied to a nail, and runs off to {prize}. A note on it says “Supper is at six.”',
    climax:
      'Nailed boots and dogs have passed this way to {climax}, and someone has dropped a royal glove.',
    secret: 'A nurse has scratched “I left what was his in {secret}. May he find it.”',
  },
  rumours: [
    'The baby prince died in the same week that the beast was first heard.',
    'No bones have ever been found.',
    'The beast can be killed only with bronze.',
  ],
  minions: [
    'Two huntsmen with crossbows, lost and jumpy.',
    'Three boarhounds in spiked collars.',
    'The regent’s poisoner, leaving baited honey cakes.',
  ],
  lieutenant:
    'The master of hounds, with a barbed net. It troubles him that the beast has the old king’s eyes.',
  omen: 'Horns sound on two sides, and something large runs by, sobbing.',
};
