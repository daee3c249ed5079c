import type { Story } from '../story.ts';

export const FALLEN_STAR: Story = {
  themes: ['mine', 'cavern', 'temple', 'keep'],
  title: 'The Star on the Anvil',
  hooks: [
    'A star fell near $town, and the smith $villain dragged it into the $site. Since then ships have lost their way, and someone is heard crying between the hammer blows.',
    'There is a hole in the sky where the pole star was. The stargazer $friend followed a burnt furrow to the $site, and to the forge of $villain.',
  ],
  villain:
    '$villain, a giant smith, who is beating a living star into a sword. It needs one more heating.',
  goal: 'Find the star’s heart, which is cooling in {prize}, and bring it together with the star under the open sky. The stargazer $friend has gone ahead to try.',
  rival:
    'A young queen in exile, in {rival}, who ordered the sword. With it she could end a cruel war in a day.',
  twist:
    'The star jumped. It came to warn of something that is coming through the dark, and nobody has let it speak.',
  scenes: {
    climax: {
      name: 'Star forge',
      furniture: { anvil: 'middle', forge: 'head' },
      sight: 'A thin, shining figure is chained across an anvil. Over it a giant lifts his hammer.',
      notes:
        'Each blow of $villain on the anvil blinds all who are looking. He is slow, and proud of his craft: he stops to answer any criticism. The freed star fights like lightning, once.',
    },
    prize: {
      name: 'Quenching room',
      furniture: { trough: 'head', barrel: 'corners' },
      sight:
        'Something the size of an apple pulses at the bottom of a trough. The water is boiling.',
      notes:
        'The heart burns through anything but glass or a bare, willing hand. The stargazer $friend is here, with scalded fingers, and has got as far as the glass.',
    },
    rival: {
      name: 'Queen’s camp',
      furniture: { tent: 'head', 'weapon-rack': 'corner' },
      sight: 'A girl in dented armour sits outside a tent, reading a list of the dead.',
      notes:
        'She has not asked what the sword is made of, and does not want to be told. Her three knights follow her lead. She would give it up for a better hope, or a worse danger.',
    },
    secret: {
      name: 'Slag heap',
      furniture: { ore: 'scatter' },
      sight: 'Flakes of bright metal lie among the ore, and each is whispering.',
      notes:
        'Laid together, they say “Put out your beacons on midwinter night. It hunts by light.” They are worth a ransom, and would make one fine dagger.',
    },
  },
  clues: {
    prize: 'Steam drifts along the roof from {prize}, in puffs, like a pulse.',
    climax: 'A furrow of melted stone runs toward {climax}, with finger marks along its edges.',
    secret: 'Glittering dust has been swept toward {secret}. It hisses, almost in words.',
  },
  rumours: [
    'The star slowed down before it landed.',
    'A foreign lady has pawned a crown in town.',
    'Whoever touches a star gets a wish.',
  ],
  minions: [
    'Three striker’s lads, each seven feet tall, with sledges.',
    'A pair of bellows that walks, and blows people into walls.',
    'A litter of live sparks, which nest in clothing.',
  ],
  lieutenant:
    'The journeyman, a dwarf with white-hot tongs. He has stopped his ears with wax, because the metal keeps saying “listen”.',
  omen: 'A hammer falls, and for a moment everyone’s bones show through their skin.',
};
