import type { Story } from '../story.ts';

export const LENDER_OF_LUCK: Story = {
  themes: ['sewer', 'keep', 'labyrinth', 'crypt'],
  title: 'The Lender of Luck',
  hooks: [
    'Everyone in $town had a wonderful year, on credit. Now ladders break and milk turns, and the lender $villain is calling in the debts from the old $site.',
    'The gambler $friend won eleven nights running, and then was dragged into the $site by bailiffs who serve $villain, the lender of luck.',
  ],
  villain:
    '$villain, a hag in a banker’s gown, who lends luck at interest. At midnight she forecloses on $town, and every accident of a century happens at once.',
  goal: 'Fetch the book of debts from {prize}. A debt is void if the debtor tears out the page.',
  rival:
    '$friend, a ruined gambler, who is working off a debt in {rival} and would sell anyone for one more loan.',
  twist:
    '$villain has no luck of her own to lend. It is all taken from one orphan, to whom nothing good has ever happened.',
  scenes: {
    climax: {
      name: 'Counting house',
      furniture: { counter: 'head', chest: 'corners' },
      sight: 'An old woman behind a counter tosses a coin. It lands on its edge, again.',
      notes:
        'Every blow at $villain misses by some mishap, while she has a coin left of the seven in her hand. She spends one each time. She cannot refuse a bet of double or nothing.',
    },
    prize: {
      name: 'Ledger room',
      furniture: { lectern: 'head', shelves: 'row' },
      sight: 'A fat book lies on a lectern, under a ladder, beside a cracked mirror.',
      notes:
        'Whoever carries the book fails at the next thing that matters, and then it may be handed on. Half of $town is in it, and so is one of the party.',
    },
    rival: {
      name: 'Debtors’ room',
      furniture: { 'round-table': 'middle', stool: 'round' },
      sight: 'Someone in the remains of a fine coat is sorting horseshoes at a table.',
      notes:
        '$friend knows about the seven coins, and tells for a stake of any size. Unless watched, the gambler then runs to {climax} to sell the news.',
    },
    secret: {
      name: 'Orphan’s cupboard',
      furniture: { bedroll: 'head' },
      sight: 'A child with a bandaged thumb sits on a damp bedroll, expecting the worst.',
      notes:
        'A gold thread runs from the child’s wrist into the wall. If it is cut, the hag’s coins turn to lead, and the child at once finds a diamond.',
    },
  },
  clues: {
    prize:
      'A dropped receipt says that all accounts may be inspected in {prize}, “at the reader’s risk”.',
    climax: 'A coin rolls by on its edge, turns the corner, and makes for {climax}.',
    secret: 'A gold thread, as fine as hair, runs along the foot of the wall toward {secret}.',
  },
  rumours: [
    'No dice in town have shown a six since harvest.',
    'The lender adopted a child from the poorhouse, just before she opened.',
    'A rabbit’s foot keeps her off.',
  ],
  minions: [
    'Two ogre bailiffs, who put a price on everything that the party carries.',
    'Thirteen black cats, which cross paths on purpose. Straps snap where they have been.',
    'Three debtors with cudgels, who get a day off for each prisoner.',
  ],
  lieutenant:
    'The chief clerk, a duellist who has borrowed heavily and cannot lose until his luck runs out, in three rounds. He takes a bowl of gruel somewhere each night.',
  omen: 'A clock strikes, and every bootlace in the party breaks. Interest has been added.',
};
