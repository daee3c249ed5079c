import type { Story } from '../story.ts';

export const GHOULS_BANQUET: Story = {
  themes: ['crypt', 'sewer', 'keep'],
  title: 'Dinner Is at Eight',
  hooks: [
    'The best cook in $town, $friend, has been carried off to the $site. A polite note from Count $villain regrets the trouble, and asks for parsley.',
    'Each of the party has had a gilt card from Count $villain, for dinner in the $site. So had the cook $friend. The cards say “as” where one expects “for”.',
  ],
  villain:
    'Count $villain, a ghoul of refined taste. Tonight he serves living meat to his club for the first time, and if they like it, $town is the larder.',
  goal: 'Get the cook $friend out of {prize}, with the three townsfolk who are on the menu.',
  rival:
    'An old-fashioned ghoul, the dowager, in {rival}. She thinks that eating the living is vulgar, and wants the count’s chair.',
  twist:
    'The count is no ghoul. He is a living man in paint, who joined for the company and has been palming his food for years.',
  scenes: {
    climax: {
      name: 'Dining room',
      furniture: { table: 'middle', chair: 'round', candelabra: 'corners' },
      sight:
        'Six grey diners sit at a table with napkins at their necks. The one at the head is sweating.',
      notes:
        'The five guests fight only between courses, and never with the wrong knife. $villain proposed the menu as a bluff, and cannot back down. If he is exposed they turn on him.',
    },
    prize: {
      name: 'Kitchen',
      furniture: { oven: 'head', cauldron: 'corner', table: 'middle' },
      sight: 'A cook is shouting at an oven. Three people sit in a tub of wine and onions.',
      notes:
        '$friend has been delaying dinner for two days, and will not leave the three. With an hour and some mushrooms, the cook could fake the dish.',
    },
    rival: {
      name: 'Withdrawing room',
      furniture: { armchair: 'head', urn: 'corners' },
      sight:
        'A very old corpse in pearls looks you over from an armchair, and says that you are not ripe.',
      notes:
        'She will bring the party to {climax} as her guests, if they swear to embarrass the count. She has noticed that he is warm.',
    },
    secret: {
      name: 'Count’s pantry',
      furniture: { shelves: 'head', basket: 'corner' },
      sight: 'The shelves hold bread, cheese and a great many apples.',
      notes:
        'Here are grey paint, false fangs, the club’s funds, and a diary: “They are the only friends I have. What have I done?”',
    },
  },
  clues: {
    prize: 'A smell of frying onions, and a stream of bad language, come from {prize}.',
    climax: 'A seating plan for {climax} shows six chairs, and four names on the table itself.',
    secret: 'An apple core lies here, and there is another on the way to {secret}.',
  },
  rumours: [
    'A muffled gentleman buys a loaf in town every night.',
    'Ghouls will not start until grace has been said.',
    'The count is four hundred years old.',
  ],
  minions: [
    'Three ghoul waiters, with carving knives and perfect manners.',
    'A wine steward whose touch numbs. He sniffs people, and names the year.',
    'A pack of starved turnspit dogs, not all of them alive.',
  ],
  lieutenant:
    'The butler, a huge ghoul with a gong hammer, who turns away anyone without a card. He keeps finding meat in the count’s napkin.',
  omen: 'A gong sounds. The soup is over, and there is only the fish to go.',
};
