import type { Story } from '../story.ts';

export const COINER: Story = {
  themes: ['mine'],
  title: 'The $place of the Coiner',
  hooks: [
    'The silver pennies of $town turn to slag after a week. The assayer $friend traced them to a closed mine and its owner, $villain, and has not returned.',
    'The crown will hang the whole council of $town for false coin on Friday, unless someone brings in the coiner $villain and the stolen dies.',
  ],
  villain:
    '$villain, an alchemist, who has a fire spirit chained in a furnace to make slag look like silver. One last wagonload will pay the army, and start a mutiny.',
  goal: 'Recover the royal coin dies from {prize}, where the assayer $friend is forced to work them.',
  rival:
    'A gang of goblin stokers, on strike in {rival}. They have just found out what their wages are made of.',
  twist:
    'The dies were never stolen. The master of the royal mint lent them, and is the one who has ordered the hangings.',
  scenes: {
    climax: {
      name: 'False mint',
      furniture: { forge: 'head', 'alchemy-table': 'corner', crate: 'corners' },
      sight:
        'A furnace roars, and something inside it beats on the door. A masked figure reaches for a flask.',
      notes:
        '$villain throws flasks from behind a furnace on wheels. The spirit inside burns whoever it is told to, until somebody knocks out the pin of its chain.',
    },
    prize: {
      name: 'Coining shop',
      furniture: { anvil: 'middle', sack: 'row' },
      sight: 'A prisoner at an anvil strikes a coin, sighs, and takes another.',
      notes:
        '$friend is chained to a coining block with the dies, and has been striking every penny with the king’s head backward, as a cry for help.',
    },
    rival: {
      name: 'Stokehold',
      furniture: { woodpile: 'row' },
      sight: 'Goblins sit along a woodpile with their arms folded, under a misspelled banner.',
      notes:
        'There are nine, and they are on strike. Their speaker wants real coin and a written apology. For either, they will tell of the pin in the furnace chain.',
    },
    secret: {
      name: 'Bullion store',
      furniture: { chest: 'row' },
      sight: 'Chests stand in two neat groups, with a chalk line between them.',
      notes:
        'The real silver is here, stacked in two equal shares. One is labelled for the master of the mint, and his letters lie on top.',
    },
  },
  clues: {
    prize:
      'A trail of spoiled pennies, each with the head backward, leads toward the hammering in {prize}.',
    climax: 'The air is warm here, and a new flue runs along the roof toward {climax}.',
    secret: 'A scrap of a bill reads “true metal to {secret}, half for our friend at court”.',
  },
  rumours: [
    'Snow never lies on the hill above the mine.',
    'The mint has not reported any theft.',
    'The alchemist really can make silver, on Sundays.',
  ],
  minions: [
    'Three hired toughs with pockets full of bad pennies.',
    'A lumbering man of slag, hot enough to scorch.',
    'A puddle of living quicksilver that goes for the mouth.',
  ],
  lieutenant:
    'A captain of the mint’s own guard, out of uniform, with two crossbowmen. His orders bear a royal seal.',
  omen: 'A loaded tub rumbles by, full of bright pennies. The wagon is nearly ready.',
};
