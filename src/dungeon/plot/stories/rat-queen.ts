import type { Story } from '../story.ts';

export const RAT_QUEEN: Story = {
  themes: ['sewer'],
  title: 'The $place of the Rat Queen',
  hooks: [
    'The rats of $town have sent the council a bill. They are holding $friend, the rat catcher, until it is paid.',
    'Every key in $town vanished in one night. $friend followed the tiny tracks down a drain.',
  ],
  villain:
    'Queen $villain, forty rats with their tails knotted and one mind, who means to open every granary at midnight.',
  goal: 'Bring back $friend, who is awaiting trial in {prize}.',
  rival: 'An alderman in waders, in {rival}, with a sack of poison that would also foul the wells.',
  twist:
    'The rats kept the plague out of the town for a century under a treaty. The alderman has been pocketing their grain.',
  scenes: {
    climax: {
      name: 'Rat parliament',
      furniture: { hoard: 'head', nest: 'corners' },
      sight: 'On a hoard of keys, a wheel of rats turns slowly until all forty face you.',
      notes:
        'This is Queen $villain, who speaks in forty voices. The swarm obeys her until the knot is cut. She will settle for the arrears and an apology.',
    },
    prize: {
      name: 'Remand cell',
      furniture: { cage: 'head' },
      sight: 'Someone sits in a cage of rat traps, reading a very small law book.',
      notes:
        'The prisoner is $friend, the rat catcher, who has come to think that the rats have a case. Opening the traps takes a minute and a steady hand.',
    },
    rival: {
      name: 'Alderman’s halt',
      furniture: { sack: 'head', lantern: 'corner' },
      sight: 'A stout man in a gold chain and waders is getting his breath on a sack.',
      notes:
        'The alderman offers gold to have his sack emptied in {climax}. He goes white at the word treaty.',
    },
    secret: {
      name: 'Treaty room',
      furniture: { chest: 'head', shelves: 'corner' },
      sight: 'A deed chest stands on bricks. It has two keyholes, one of them tiny.',
      notes:
        'The treaty is here, sealed with a paw print, beside twelve years of forged receipts in the alderman’s hand and the silver that they earned.',
    },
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
  lieutenant:
    'The queen’s champion, a scarred rat as big as a boar. It speaks a little, chiefly the word “arrears”.',
  omen: 'A thousand rats stream past, each with a key. Another granary has been assigned.',
};
