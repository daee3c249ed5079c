import type { Story } from '../story.ts';

export const KING_OF_NO_BEDTIME: Story = {
  themes: ['sewer', 'cavern', 'labyrinth', 'mine', 'keep'],
  title: 'The King of No Bedtime',
  hooks: [
    'All the children of $town have run off to the $site, where someone called King $villain says that they need never go to bed again.',
    'A crayoned declaration of war has been delivered to $town. It is signed by King $villain, and by $friend, aged nine, who has added “help”.',
  ],
  villain:
    'King $villain, a goat-legged imp who passes for a boy. Any child who stays awake with him for three nights is his for ever, and this is the third.',
  goal: 'Find $friend and the other children in {prize}, and get them home or asleep before dawn.',
  rival:
    'The master of the town’s mill school, in {rival}, with a cane and a net. He wants his pupils back more than their parents do.',
  twist:
    'The children have good reason to run. The school works them at the looms all night, and the parents do not know.',
  scenes: {
    climax: {
      name: 'Throne of games',
      furniture: { throne: 'head', rug: 'middle' },
      sight: 'A boy in a paper crown lolls on a throne, with his boots on the wrong way round.',
      notes:
        'Whatever game $villain calls becomes real: the floor is lava, or all must freeze. He has to obey its rules too, and to play any game that is proposed. If he loses three, he is gone.',
    },
    prize: {
      name: 'Great den',
      furniture: { tent: 'head', basket: 'corners' },
      sight:
        'Twenty grey-faced children are jumping about round a tent of blankets, crying with tiredness.',
      notes:
        'A good story puts them to sleep, which saves them. They bite anyone who speaks of school. $friend will tell why, for a solemn promise.',
    },
    rival: {
      name: 'Master’s post',
      furniture: { stool: 'head', sack: 'corner' },
      sight: 'A thin man sits on a stool, with jam in his hair, ticking a register.',
      notes:
        'He offers a silver piece a head, delivered to the school and not to their homes. He knows that the imp cannot refuse a game.',
    },
    secret: {
      name: 'Treasury of the realm',
      furniture: { chest: 'head' },
      sight: 'A chest is marked KEEP OUT in four colours.',
      notes:
        'Among marbles and a real sapphire lie twenty brass work tags, and the master’s stolen book of night shifts and profits.',
    },
  },
  clues: {
    prize: 'A trail of crusts, all with the middles eaten, leads to {prize}.',
    climax: 'A hopscotch grid runs off toward {climax}. Its numbers go up to 666.',
    secret: 'A chalk map, with a skull and a large X, shows {secret}.',
  },
  rumours: [
    'Lamps burn in the school until morning.',
    'The boy king has never been known to turn down a dare.',
    'The children were dragged away screaming.',
  ],
  minions: [
    'Five scarecrow playmates, who want to play at pulling arms.',
    'The thing from under the bed, which cannot see anyone who is under a blanket.',
    'A pack of hobby horses, wild and unbroken.',
  ],
  lieutenant:
    'The biggest boy, swollen to the size of an ogre by a wish. He asks for the password, which is rude. His fingers are scarred by looms.',
  omen: 'A cheer goes up, with a yawn in it. Another child has grown small horns.',
};
