import type { Story } from '../story.ts';

export const TOAD_GOD: Story = {
  themes: ['sewer', 'cavern', 'temple'],
  title: 'The God in the Puddle',
  hooks: [
    'The best people of $town slip off to the $site at night, and come home damp. Now their priest $villain says that the god wants something larger than a goat, and $friend is missing.',
    'It has rained frogs on $town for three days. The prophet $villain says that it will stop when $friend has been given to the thing in the $site.',
  ],
  villain:
    '$villain, once a seller of eels and now a high priest. His toad grows with every prayer, and after one human meal it will be a god indeed.',
  goal: 'Rescue $friend, who is being fattened in {prize}.',
  rival:
    'Five masked worshippers, in {rival}, who joined for the dinners and are too embarrassed to be the first to leave.',
  twist:
    'The toad is the lost pet of $friend, and would never hurt its owner. It shrinks whenever it is called by its old name, Button.',
  scenes: {
    climax: {
      name: 'Holy wallow',
      furniture: { pool: 'middle', brazier: 'corners' },
      sight:
        'A toad as big as a cottage squats in a pool. A man in a green mitre is conducting the hymn.',
      notes:
        'The toad swallows one person a round, unharmed for a minute. $villain and four zealots chant to heal it. Each laugh at its expense takes a foot off its height.',
    },
    prize: {
      name: 'Fattening pen',
      furniture: { cage: 'head', basket: 'corners' },
      sight: 'A child in a garland sits in a cage, surrounded by cakes.',
      notes:
        'The lock is stiff, and the cakes are drugged. $friend came down here to look for a pet, and left its things in {secret}.',
    },
    rival: {
      name: 'Robing room',
      furniture: { bench: 'row', wardrobe: 'corner' },
      sight: 'Five people in frog masks sit on a bench. One of them is plainly the mayor.',
      notes:
        'Each will leave if assured in private that the others want to. They lend their robes, and teach the secret hop.',
    },
    secret: {
      name: 'Child’s den',
      furniture: { pots: 'head' },
      sight: 'A jam pot stands here, with holes in its lid and a bed of moss.',
      notes:
        'Its label says “Button”, and a drawing shows a toad with a star on its brow, like the god’s. The priest hides the collection under the moss.',
    },
  },
  clues: {
    prize: 'Crumbs and trodden petals lead to {prize}.',
    climax: 'A croak from {climax} makes rings in every puddle.',
    secret: 'A small hand has chalked “Have you seen my toad?” here, with an arrow to {secret}.',
  },
  rumours: [
    'Last spring the god fitted in a hat.',
    'The mayor has been buying a great many flies.',
    'To lick the god gives eternal life.',
  ],
  minions: [
    'Three zealots with eel spears, who hop.',
    'A carpet of frogs, slippery and loyal.',
    'A deacon whose tongue has grown ten feet long.',
  ],
  lieutenant:
    'The first convert, now mostly toad, who leaps from the roof. He recalls that the god arrived with a ribbon round it.',
  omen: 'A gulp echoes through the place, and the chanting grows louder. That was the last goat.',
};
