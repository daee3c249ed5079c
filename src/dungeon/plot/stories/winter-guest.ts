import type { Story } from '../story.ts';

export const WINTER_GUEST: Story = {
  themes: ['cavern', 'mine', 'keep', 'temple'],
  title: 'The Winter Guest',
  hooks: [
    'It is midsummer, and the snow in $town is up to the eaves. It blows from the old $site, where a lady called $villain has been staying since February.',
    'The swallows have fallen frozen on $town. $friend went into the $site to ask the Lady $villain to leave, and only a mitten has come back.',
  ],
  villain:
    'The Lady $villain, who is winter. She has been kept so long that she has begun to like it, and at the next new moon she will settle for good.',
  goal: 'Find the Lady’s white travelling cloak in {prize}. She cannot leave without it, nor refuse to if it is held for her. $friend of $town, who came to ask her to go, is frozen in with it.',
  rival:
    'Spring, a muddy and furious girl, who has been waiting in {rival} for four months. She wants to bring all the thaw at once.',
  twist: 'The ice merchant of $town invited her, and hid the cloak. She thinks that he loves her.',
  scenes: {
    climax: {
      name: 'Frozen court',
      furniture: { throne: 'head', crystal: 'corners' },
      sight:
        'A tall woman sits on a throne of ice, with two white bears. Your breath falls tinkling.',
      notes:
        'Each round near $villain numbs a hand or a foot. She is bound by good manners, and harms nobody who is making a formal farewell. The truth sends her off in a rage, by way of the merchant’s house.',
    },
    prize: {
      name: 'Ice house',
      furniture: { crate: 'row', hay: 'corner' },
      sight:
        'Crates of ice are stacked for market. Something white is folded inside the largest block.',
      notes:
        'This is the cloak, and $friend is wrapped in it, alive. Fire frees both in ten minutes, and brings a patrol.',
    },
    rival: {
      name: 'Green corner',
      furniture: { flowers: 'scatter' },
      sight: 'Flowers have split the floor. A barefoot girl is kicking the wall.',
      notes:
        'She lends a crocus that keeps one person warm. If she comes within sight of {climax} before the Lady has left, the thaw floods $town.',
    },
    secret: {
      name: 'Merchant’s office',
      furniture: { desk: 'head', brazier: 'corner' },
      sight: 'Someone has kept a desk here, and a pair of very thick gloves.',
      notes:
        'Love letters, copied out of a book, lie beside contracts to supply three cities with ice for ever. The first payment is in the drawer.',
    },
  },
  clues: {
    prize: 'Sledge tracks and sawdust lead to {prize}. A scrap of white fur is caught in them.',
    climax: 'The icicles here grow sideways, pointing away from {climax}.',
    secret:
      'Grit has been spread, by someone who comes often and fears to slip, all the way to {secret}.',
  },
  rumours: [
    'One man in town bought fur coats last autumn, before the cold.',
    'The Lady left a hook empty at the inn, and kept looking at it.',
    'A big enough bonfire would melt her.',
  ],
  minions: [
    'Three wolves of packed snow, which form again unless they are scattered.',
    'A footman of clear ice, almost invisible, who takes people’s coats by force.',
    'A flurry of frost sprites that put out flames and glaze the floor.',
  ],
  lieutenant:
    'The Lady $villain’s chamberlain, a frost giant on his knees under the low roof. He is homesick, and distrusts the man who brings her letters.',
  omen: 'The cold deepens with a crack. Every flask that is not next to the skin freezes solid.',
};
