import type { Story } from '../story.ts';

export const GOBLIN_ELECTION: Story = {
  themes: ['mine', 'cavern', 'sewer', 'keep'],
  title: 'The Goblin Election',
  hooks: [
    'The goblins of the $site choose a chief tonight. The favourite, $villain, has made only one promise, which is to burn $town.',
    'A goblin in a rosette has come to $town to beg for help. If $villain wins tonight’s vote in the $site, there will be war by breakfast.',
  ],
  villain:
    '$villain, a hobgoblin with a fine voice, who will lead three hundred goblins against $town if he is elected at midnight.',
  goal: 'Free the other candidate, old Granny Nettle, from {prize}, and get her to the count. Anyone who is present may vote.',
  rival:
    '$friend, a sergeant from $town, in {rival}, with orders to kill both candidates. That would unite the tribe for war.',
  twist: '$villain’s campaign is paid for by the armourer of $town, who has sold to both sides.',
  scenes: {
    climax: {
      name: 'Hustings',
      furniture: { dais: 'head', barrel: 'row' },
      sight:
        'A hobgoblin is bellowing from a dais. The crowd votes by throwing turnips into two heaps.',
      notes:
        '$villain has four bodyguards, and the crowd joins whoever is funniest. Any voter may challenge him to debate or to wrestle. Taking human money is the one thing that goblins cannot forgive.',
    },
    prize: {
      name: 'Pickle store',
      furniture: { barrel: 'row' },
      sight: 'One of the barrels is making a speech about drains.',
      notes:
        'Granny Nettle is in it, unharmed and sour. Two of the other barrels hold angry wasps. She has to be carried, and will not be quiet.',
    },
    rival: {
      name: 'Sergeant’s hide',
      furniture: { crate: 'corners', bedroll: 'head' },
      sight: 'A very tall goblin stands among the crates. Its green is coming off.',
      notes:
        '$friend hates the orders, and would take any better plan. The sergeant has spare green paint, and has seen new swords carried to {secret}.',
    },
    secret: {
      name: 'Campaign chest',
      furniture: { 'weapon-rack': 'row', chest: 'corner' },
      sight: 'Racks of new swords still have their price tags on.',
      notes:
        'A bag of town silver lies with a note: “As agreed. Spare my shop, the one with the anvil sign.”',
    },
  },
  clues: {
    prize: 'A torn poster of an old she-goblin lies in a trail of vinegar that leads to {prize}.',
    climax: 'A daubed notice promises “FREE BEER AND VOTING” in {climax}.',
    secret: 'The ruts of a handcart, of human make and heavily laden, run to {secret}.',
  },
  rumours: [
    'The armourer has taken on six apprentices, in peacetime.',
    'Goblin law gives a vote to anyone who brings a turnip.',
    'Goblins always follow the tallest.',
  ],
  minions: [
    'Four canvassers with clubs, who ask how the party means to vote.',
    'A wolf in a rosette, ridden by a goblin with a speaking trumpet.',
    'A troll who has been paid to vote nine times, and has lost count.',
  ],
  lieutenant:
    '$villain’s agent, a bugbear with a garrotte and a list. She takes bribes, and remarks that the candidate always pays his in town coin.',
  omen: 'A roar of “BURN IT!” comes down the passages. Another clan has declared.',
};
