import type { Story } from '../story.ts';

export const HONEYED_SAINT: Story = {
  themes: ['temple', 'crypt', 'cavern'],
  title: 'The Honeyed Saint',
  hooks: [
    'The honey from the $site cures anything, and $town has grown rich on it. Now the pilgrims have stopped coming out, and Brother $villain has ordered more jars.',
    'A bee as big as a hen has died on a doorstep in $town. Tied to its leg is a note from $friend: “Brother $villain is sealing us in.”',
  ],
  villain:
    'Brother $villain, a beekeeper with a hive in his chest. The honey takes its virtue from a saint’s body, which is used up, so he is making new saints.',
  goal: 'Cut $friend and the other pilgrims out of the comb in {prize}, before the cells are capped.',
  rival:
    'A duchess, in {rival}, with two swordsmen. Her son is dying, and she will have a jar whatever it is made of.',
  twist:
    'The saint never had any power. The cure comes from a blue flower that the monk has been weeding out.',
  scenes: {
    climax: {
      name: 'Great hive',
      furniture: { sarcophagus: 'head', nest: 'corners' },
      sight:
        'Golden comb hangs over an open sarcophagus. A monk turns to you, and bees walk out of his smile.',
      notes:
        'The swarm shields $villain and mends his wounds. Smoke stills it for three rounds. It deserts him for anyone who carries the blue flower.',
    },
    prize: {
      name: 'Brood comb',
      furniture: { nest: 'row' },
      sight:
        'Six-sided nests line the wall, each as long as a person. There are faces behind the wax.',
      notes:
        '$friend and four others are drowsy but alive. Each takes a minute to cut out, and the third cut brings the nurse bees.',
    },
    rival: {
      name: 'Pilgrims’ rest',
      furniture: { bedroll: 'head', candles: 'corners' },
      sight: 'A woman in furs kneels by a bedroll, where a small boy is breathing badly.',
      notes:
        'She lends her swordsmen to anyone who promises a cure, and sets them on anyone who threatens the hive. The boy has until morning.',
    },
    secret: {
      name: 'Forgotten garden',
      furniture: { flowers: 'scatter' },
      sight: 'A thread of daylight falls on a patch of blue flowers, and on one small wild hive.',
      notes:
        'Mice with healed scars live here. The hive holds three doses of the true honey, and the flowers would grow anywhere.',
    },
  },
  clues: {
    prize: 'Pilgrims’ staffs lie where they were dropped, along a sticky trail to {prize}.',
    climax: 'The wall hums under the hand, more strongly toward {climax}.',
    secret: 'One small, ordinary bee, dusted with blue, flies off toward {secret}.',
  },
  rumours: [
    'The honey has been weaker since the monk tidied the grounds.',
    'The beekeeper asks each pilgrim whether they have led a good life.',
    'The bees never sting the pure in heart.',
  ],
  minions: [
    'Three bees as big as dogs. Each can sting only once, and knows it.',
    'A pilgrim of wax, hollow and full of bees.',
    'A bear in a monk’s girdle, paid in honey.',
  ],
  lieutenant:
    'The novice master, in a wicker mask, with a smoke pot and a comb knife. He misses the blue weeds that used to grow everywhere.',
  omen: 'The humming rises by a tone, and there is a smell of warm wax. Another cell has been capped.',
};
