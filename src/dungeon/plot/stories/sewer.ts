import type { Story } from '../story.ts';

export const SEWER_STORIES: readonly Story[] = [
  {
    title: 'The $place of the Rat Queen',
    hooks: [
      'The rats of $town have sent the council a bill. They are holding $friend, the rat catcher, until it is paid.',
      'Every key in $town vanished in one night. $friend followed the tiny tracks down a drain.',
    ],
    villain:
      'Queen $villain, forty rats with their tails knotted and one mind, who means to open every granary at midnight.',
    goal: 'Bring back $friend, who is awaiting trial in {prize}.',
    rival:
      'An alderman in waders, in {rival}, with a sack of poison that would also foul the wells.',
    twist:
      'The rats kept the plague out of the town for a century under a treaty. The alderman has been pocketing their grain.',
    scenes: {
      climax:
        'Queen $villain holds court on a heap of keys, and speaks in forty voices. The swarm obeys her until the knot is cut. She will settle for the arrears and an apology.',
      prize:
        '$friend sits in a cage made of rat traps, and has come to think that the rats have a case.',
      rival:
        'The alderman offers gold to have his sack emptied in {climax}. He goes white at the word treaty.',
      secret:
        'The treaty is here, sealed with a paw print, beside twelve years of forged receipts in the alderman’s hand and the silver that they earned.',
    },
    clues: {
      prize: 'A line of rats carries a pie, a candle and a clean shirt toward {prize}.',
      climax: 'Dropped keys glint in the muck, more and more of them, toward {climax}.',
      secret: 'Prints of expensive boots go to and fro, many times over, toward {secret}.',
    },
    rumours: [
      'The town has never had the plague, and nobody knows why.',
      'An alderman has been selling grain that he never bought.',
      'The rats are afraid of music.',
    ],
    minions: [
      'A column of rats with needles for pikes, in good order.',
      'Six rats in one long coat, who demand to see papers.',
      'A terrier that has gone over to the other side.',
    ],
  },
  {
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
      climax:
        '$villain stands at the master wheel in a diving suit. Each turn raises the water by a foot, and the sixth lets it go. Shown the error, the engineer checks it twice and then helps.',
      prize:
        '$friend is chained to a pipe, with the damp creeping higher, and recites the order of the sluices to stay calm.',
      rival:
        'The smuggler will lend a boat and two rowers for the attack on {climax}, if her brandy is carried out first.',
      secret:
        'The first survey lies here in a lead tube, with the wages that were never paid. A blot has turned a seven into a one, and the true fall runs to the poor ward.',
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
  },
];
