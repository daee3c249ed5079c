import type { Story } from '../story.ts';

export const LAST_ORDER: Story = {
  themes: ['mine', 'sewer', 'temple', 'labyrinth'],
  title: 'The Last Order',
  hooks: [
    'A clay giant called $villain has served $town for two hundred years. Last week it walked into the $site, and began to take away whatever holds the town up.',
    'Cracks are opening in the streets of $town. The potter $friend followed the town’s golem, $villain, into the $site to ask what it had been told.',
  ],
  villain:
    '$villain, the town’s golem, which was ordered to “bring the town down”. It has removed all but one of the supports.',
  goal: 'Get the seal of command from {prize}, where the potter $friend is trapped with it. An order must be written, sealed and put in the golem’s mouth.',
  rival:
    'A speculator, in {rival}, who has bought the only firm ground for miles and would like nothing to be done.',
  twist:
    'The order was torn. It read “Bring the town down a barrel of ale”. The golem knows that, and is obeying the half out of two centuries’ spite.',
  scenes: {
    climax: {
      name: 'Last support',
      furniture: { pillar: 'middle', rubble: 'scatter' },
      sight:
        'A clay giant has both arms round a pillar. It looks at you, and seems to be waiting for something.',
      notes:
        '$villain needs six rounds, and swats whoever is nearest. Water softens it. It twists any new order if it can, but stops for good if it is thanked, or asked what it wants.',
    },
    prize: {
      name: 'Potter’s refuge',
      furniture: { rubble: 'row', pots: 'corner' },
      sight: 'An arm waves from behind a fall of rubble, holding a brass seal.',
      notes:
        'Careless digging brings down more. $friend has paper for two orders, and says that the golem stacked the stones so as not to hurt anyone.',
    },
    rival: {
      name: 'Surveyor’s camp',
      furniture: { table: 'head', tent: 'corner' },
      sight: 'A man at a folding table is ruling new streets on a map.',
      notes:
        'He offers a corner plot each for going home, and has three bravos if that fails. He tore the order, but was surprised that it worked.',
    },
    secret: {
      name: 'Golem’s corner',
      furniture: { shelves: 'head', pots: 'corners' },
      sight: 'Hundreds of tiny clay figures stand on shelves. All of them are sitting down.',
      notes:
        'The golem made them. It has kept the other half of the order here, smoothed flat, with a tally of 73,000 days’ work and every coin that it ever swept up.',
    },
  },
  clues: {
    prize: 'Someone is tapping with brass on stone, three and three, in {prize}.',
    climax:
      'Props and keystones are stacked here, very neatly. The dust of them leads to {climax}.',
    secret: 'Huge, careful footprints go to {secret}, on tiptoe.',
  },
  rumours: [
    'The golem has always understood the most muddled orders perfectly.',
    'The golem has never had a day off.',
    'Rubbing out the mark on its brow will stop it.',
  ],
  minions: [
    'Three rough clay helpers, which carry people outside and drop them.',
    'A severed clay hand as big as a dog, still working.',
    'Two looters, who have come early.',
  ],
  lieutenant:
    'The golem’s first attempt at a friend, lopsided and very strong. It stands aside for anyone who says please.',
  omen: 'The roof drops an inch, and a doorknob from the street above rolls by.',
};
