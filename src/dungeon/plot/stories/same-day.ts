import type { Story } from '../story.ts';

export const SAME_DAY: Story = {
  themes: ['labyrinth', 'temple', 'keep', 'mine'],
  title: 'The Day That Would Not End',
  hooks: [
    'It has been market day in $town forty times running, and only strangers notice. Each midnight a flash comes from the $site, where the wizard $villain lives.',
    'The party is handed a note in their own writing: “The $site. Stop $villain before midnight. This is our ninth try. Trust $friend.”',
  ],
  villain:
    '$villain, a wizard, who turns the day back each midnight to try again at saving his wife. The day is wearing thin, and will not bear another turn.',
  goal: 'Take the spare sand from {prize}, without which the great hourglass cannot be turned again.',
  rival:
    'The party’s own leavings from an earlier try, grey and half real, in {rival}. They will vanish if tomorrow comes.',
  twist:
    'The wizard’s wife $friend remembers every one of the days. She is tired of dying, and has been arranging the accidents herself, to make him stop.',
  scenes: {
    climax: {
      name: 'Hourglass room',
      furniture: { 'magic-circle': 'middle', bookshelf: 'row' },
      sight:
        'An hourglass twice your height hangs over a chalk circle. A haggard man says your first words along with you.',
      notes:
        '$villain has seen every plan before, and dodges anything sensible. Whatever is foolish or new takes him by surprise. He stops if he reads her letter.',
    },
    prize: {
      name: 'Sand store',
      furniture: { sack: 'row' },
      sight: 'Sand trickles upward out of a row of sacks.',
      notes:
        'Only one sack is still full. Whoever carries it acts a moment before deciding to. A handful that is thrown undoes the last six seconds, three times in all.',
    },
    rival: {
      name: 'Camp of the eighth try',
      furniture: { campfire: 'middle', bedroll: 'corners' },
      sight:
        'Some people are sitting round a campfire with their backs to you. You know those backs.',
      notes:
        'They know every trap, and that only nonsense works on the wizard. They help if the party promises to do one thing tomorrow for each of them.',
    },
    secret: {
      name: 'Wife’s retreat',
      furniture: { armchair: 'head', desk: 'corner' },
      sight: 'A woman sits in an armchair, with her shoes off, looking at the time.',
      notes:
        '$friend has a weak heart, and will die tonight whatever is done. She wants one evening with him instead of a rescue. She gives the party a letter, and her rings.',
    },
  },
  clues: {
    prize: 'A line of sand creeps along the floor by itself, back toward {prize}.',
    climax:
      'An arrow is chalked here eight times, in a hand that the party knows. It points to {climax}.',
    secret: 'Forty identical handkerchiefs lie in one spot, on the way to {secret}.',
  },
  rumours: [
    'The wizard’s wife was seen loosening a roof tile over her own door.',
    'You can see through the church tower at noon.',
    'Anyone who dies today will be back in the morning.',
  ],
  minions: [
    'Two suits of armour that repeat the last round’s moves exactly.',
    'A swarm of moths that eat minutes. Torches burn down as they pass.',
    'A hound that arrives just before it sets out.',
  ],
  lieutenant:
    'The apprentice, who has aged forty years in forty days and learned a great deal. She has seen the mistress step under the cart on purpose.',
  omen: 'The last minute happens again, with the colours a little paler.',
};
