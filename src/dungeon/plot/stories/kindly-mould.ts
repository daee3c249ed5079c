import type { Story } from '../story.ts';

export const KINDLY_MOULD: Story = {
  themes: ['cavern'],
  title: 'The $place of the Kindly Mould',
  hooks: [
    'The sick of $town go to the healer $villain in the caves, and come home well, smiling, and smelling of mushrooms. $friend has not come home at all.',
    'Everyone whom Mother $villain has cured says the same words at the same moment. The herbalist $friend went to ask her why.',
  ],
  villain:
    'Mother $villain, once a healer and now the mouth of a great fungus. She will end all loneliness by putting spores in the well of $town.',
  goal: 'Find $friend, the herbalist, who has brewed a cure and is slowly taking root in {prize}.',
  rival:
    'Six of the cured, who live contentedly in {rival}. They were dying before, and do not wish to be saved.',
  twist:
    'The cure kills the mould, and with it all whom it keeps alive. Half a dose would free their minds and spare them.',
  scenes: {
    climax: {
      name: 'Mother’s garden',
      furniture: { mushrooms: 'scatter', slime: 'corners' },
      sight:
        'Among the mushrooms a kind old face looks out of the wall, and says that you seem tired.',
      notes:
        'Mother $villain is grown into the wall among swollen puffballs, which burst if they are struck. She is gentle, and argues through every mouth in the room. She fears the cure and salt.',
    },
    prize: {
      name: 'Herbalist’s bed',
      furniture: { mushrooms: 'corners' },
      sight: 'Someone sits very still among the mushrooms, furred with white up to the waist.',
      notes:
        '$friend is held to the floor by white threads, clutching a flask. The herbalist says “I” and “we” by turns, and cannot remember where the notes went.',
    },
    rival: {
      name: 'Convalescents’ ward',
      furniture: { cauldron: 'middle', bedroll: 'row' },
      sight: 'Six people round a cauldron look up, and smile the same smile.',
      notes:
        'The six offer soup, which should be refused. If they are asked one at a time, each admits to missing their own dreams. They will not let the flask pass without a promise.',
    },
    secret: {
      name: 'Herbalist’s study',
      furniture: { cage: 'head', workbench: 'corner' },
      sight: 'Herbs hang drying over a cage, in which something is rattling the bars.',
      notes:
        'The herbalist tried a dose on two rats, and left notes. The one that had it all is dead, and the one that had half is well and bad-tempered. The herbs are rare, and worth a year’s pay.',
    },
  },
  clues: {
    prize:
      'Sprigs of rue have been dropped every few paces, and no mould grows near them. They lead to {prize}.',
    climax: 'White threads run along the roof, and thicken like roots toward {climax}.',
    secret: 'A shaky hand has chalked “Before I forget: notes in {secret}. HALF.”',
  },
  rumours: [
    'The cured never quarrel, and never dream.',
    'Mother $villain really has healed people whom the priest gave up.',
    'Fire is the only safe remedy.',
  ],
  minions: [
    'Three smiling villagers who try to hold people down and feed them.',
    'A bear furred with white mould, which speaks in Mother’s voice.',
    'Walking puffballs that burst into drowsy spores.',
  ],
  lieutenant:
    'The first patient, now a walking thicket of fungus. It remembers a herbalist who asked for two rats.',
  omen: 'Every fungus in sight breathes out at once. The spores are nearly ripe.',
};
