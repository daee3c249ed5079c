import type { Story } from '../story.ts';

export const SECOND_FLOOD: Story = {
  themes: ['sewer'],
  title: 'The $place of the Second Flood',
  hooks: [
    'The drains of $town have stopped, and it has begun to rain. $friend went down to clear them on Monday.',
    'Water is rising in the cellars of $town. A bottle has floated up with a note from $friend, the sluice keeper.',
  ],
  villain:
    '$villain, the engineer who built these drains, who has shut every sluice and means to burst them under the palace.',
  goal: 'Find $friend, who is chained in {prize} and knows the order in which the sluices can safely be opened.',
  rival:
    'A smuggler, in {rival}, whose boats have never moved so easily and who wants two more days of high water.',
  twist:
    'The plans are wrong by one figure. The flood will miss the palace and drown the poor ward where the engineer’s daughter lives.',
  scenes: {
    climax: {
      name: 'Master sluice',
      furniture: { lever: 'head', grate: 'corners' },
      sight:
        'A figure in a brass helmet leans on the lever of a great wheel. Every pipe is trembling.',
      notes:
        '$villain stands at the master wheel in a diving suit. Each turn raises the water by a foot, and the sixth lets it go. Shown the error, the engineer checks it twice and then helps.',
    },
    prize: {
      name: 'Gauge room',
      furniture: { chains: 'head', grate: 'corner' },
      sight: 'Someone in chains is reciting numbers, and watching a wet line climb the wall.',
      notes:
        '$friend is chained to a pipe, with the damp creeping higher, and recites the order of the sluices to stay calm.',
    },
    rival: {
      name: 'Smuggler’s wharf',
      furniture: { barrel: 'row', boat: 'corner' },
      sight: 'A woman sits on a row of barrels, tapping a barometer with satisfaction.',
      notes:
        'The smuggler will lend a boat and two rowers for the attack on {climax}, if her brandy is carried out first.',
    },
    secret: {
      name: 'Plan store',
      furniture: { shelves: 'row' },
      sight: 'Lead tubes fill the shelves, each stamped with the name of a street.',
      notes:
        'The first survey lies here in a lead tube, with the wages that were never paid. A blot has turned a seven into a one, and the true fall runs to the poor ward.',
    },
  },
  clues: {
    prize:
      'Another bottle bobs against the wall. Its note says Still here, and gives the way to {prize}.',
    climax: 'Every pipe groans in turn as a great wheel moves in {climax}.',
    secret:
      'Old surveyors’ marks disagree with the new ones. The old ones count down toward {secret}.',
  },
  rumours: [
    'The engineer was never paid for the drains.',
    'The palace stands higher than it looks on the map.',
    'A dragon is stuck in the main outfall.',
  ],
  minions: [
    'Three unpaid navvies with picks, who can be bought for their back wages.',
    'A clockwork dredger that takes people for blockages.',
    'Two divers who rise without a sound, with hooks.',
  ],
  lieutenant:
    'The engineer’s foreman, with a wrench as long as himself. He thinks that the levels look wrong, and has not dared to say so.',
  omen: 'A boom runs along the pipes, and water spreads over every floor, ankle deep.',
};
