import type { Story } from '../story.ts';

export const MAGPIE_QUEEN: Story = {
  themes: ['keep'],
  title: 'The $place of the Magpie Queen',
  hooks: [
    'The bandit $villain, who calls herself the Magpie Queen, has stolen the charter of $town. Without it the duke may sell the town on quarter day.',
    'The Magpie Queen $villain is holding an auction in a ruined keep tonight. Lot nine is the charter of $town, and the town has eleven coins.',
  ],
  villain:
    '$villain the Magpie Queen, a bandit with a cloak of feathers that lets her fly. She is selling her plunder to buy a pardon.',
  goal: 'Take back the town’s charter, which is stored with the other lots in {prize}.',
  rival:
    '$friend, the duke’s agent, lodged in {rival} with a purse of gold and orders to burn the charter.',
  twist: 'The mayor of $town sold her the charter, and is to get half of the price.',
  scenes: {
    climax: {
      name: 'Auction room',
      furniture: { lectern: 'head', bench: 'aisle' },
      sight: 'A woman in black and white feathers perches on a lectern, calling for bids.',
      notes:
        '$villain calls the bids from a high perch, over five bandits and a dozen nervous buyers. She drops things on people. She cannot resist a wager or anything that glitters.',
    },
    prize: {
      name: 'Viewing room',
      furniture: { table: 'row', crate: 'corners' },
      sight: 'Tables are heaped with ticketed plunder. A magpie watches with its head on one side.',
      notes:
        'The bird is tame, and screams if a lot is lifted. The charter is rolled up inside a stuffed pike.',
    },
    rival: {
      name: 'Guest room',
      furniture: { bed: 'head', chest: 'corner' },
      sight: 'Someone in a darned livery is counting coins on the bed, and covers them quickly.',
      notes:
        '$friend takes the party for fellow bidders, and proposes a ring to keep the price down. The agent has not been paid for a year, and could be turned.',
    },
    secret: {
      name: 'Magpie’s nest',
      furniture: { nest: 'head', chest: 'corner' },
      sight: 'A nest big enough for a woman is woven from ribbons and watch chains.',
      notes:
        'Here are the things that she will not sell: a child’s shoe, a bag of rubies, and a receipt for one charter, signed by the mayor.',
    },
  },
  clues: {
    prize:
      'A dropped catalogue says that the lots may be viewed in {prize}, “weapons to be left outside”.',
    climax: 'Arrows of black and white feathers are pinned to the wall. They point to {climax}.',
    secret: 'A magpie flies past with a ring in its beak, and comes back from {secret} without it.',
  },
  rumours: [
    'The town chest was opened with its own key.',
    'The Magpie Queen’s gang does not know that the pardon is for one.',
    'The Magpie Queen turns into a bird at sunrise.',
  ],
  minions: [
    'Four bandits in stolen finery, acting as footmen.',
    'A cloud of magpies that snatch keys, rings and spectacles.',
    'An ogre doorman with a guest list that he cannot read.',
  ],
  lieutenant:
    'The Magpie Queen’s lieutenant, a knife thrower who believes that the pardon is for them all. He fetched the charter, and no lock needed picking.',
  omen: 'A hammer falls, and there is thin applause. Another lot has gone, and the charter is the ninth.',
};
