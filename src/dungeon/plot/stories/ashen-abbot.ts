import type { Story } from '../story.ts';

export const ASHEN_ABBOT: Story = {
  themes: ['crypt', 'temple'],
  title: 'The $place of the Ashen Abbot',
  hooks: [
    'Abbot $villain was burned forty years ago. Last night his bell rang, and $friend, the sexton’s child, walked down to answer it.',
    'Ash falls on $town from a clear sky, and $friend, who sang treble in the choir, has followed a dead abbot’s voice underground.',
  ],
  villain:
    'Abbot $villain, a shape of cinders in a cope. He must finish the service that the fire broke off, and needs one living voice for the last verse.',
  goal: 'Bring back $friend, who is kept in {prize} until dawn. Whoever sings the last verse burns.',
  rival:
    'Three old people from $town, in {rival}, with a keg of lamp oil. They mean to burn the place again, child or no child.',
  twist:
    'Those three set the first fire, and barred the door. The abbot would rest if one of them said so aloud.',
  scenes: {
    climax: {
      name: 'Burnt choir',
      furniture: { lectern: 'head', brazier: 'corners' },
      sight: 'Hooded shapes stand singing before a lectern, and sparks rise from their mouths.',
      notes:
        'Abbot $villain leads six cinder monks in song. Each verse sets another part of the floor alight. He stops for a confession, or if his hymn book is shut.',
    },
    prize: {
      name: 'Song school',
      furniture: { stool: 'head', candles: 'corners' },
      sight: 'A child sits on a stool, singing one line over and over.',
      notes:
        'The child is $friend, scorched but unhurt, and learning the hymn. The child will not leave without promising the abbot another singer.',
    },
    rival: {
      name: 'Lamp store',
      furniture: { keg: 'head', sack: 'corner' },
      sight: 'Three grey heads turn from a keg, and the whispering stops.',
      notes:
        'The miller, the reeve and the reeve’s sister are arguing in whispers. They offer silver to have the keg carried to {climax}. The sister is close to tears, and will talk if she is taken aside.',
    },
    secret: {
      name: 'Monk’s refuge',
      furniture: { skeleton: 'head', candles: 'corner' },
      sight: 'A blackened skeleton lies with one finger stretched out to the floor.',
      notes:
        'A monk crawled here to die, and scratched three names on the floor: the miller, the reeve and the reeve’s sister. Beside him lies the abbey’s gold chalice.',
    },
  },
  clues: {
    prize:
      'Small bare footprints cross the ash, evenly, like a sleepwalker’s. They lead to {prize}.',
    climax:
      'A hymn board lists tonight’s verses, and all but the last are struck out. The singing comes from {climax}.',
    secret:
      'A long black smear shows where someone dragged himself away from the fire, toward {secret}.',
  },
  rumours: [
    'The abbey door was found barred from the outside.',
    'The abbot never could leave a hymn unfinished.',
    'The monks set the fire themselves, to raise a devil.',
  ],
  minions: [
    'Two cinder monks, whose touch sets cloth alight. Water slows them.',
    'A censer that swings by itself, trailing choking smoke.',
    'Three charred novices who try to herd intruders into the choir.',
  ],
  lieutenant:
    'The prior, a column of smoke with a ring of keys. He lets pass anyone who can sing, and mutters that the door would not open.',
  omen: 'A bell tolls, and hot ash sifts down. One more verse has been sung.',
};
