import type { Story } from '../story.ts';

export const THIRTEENTH_MAN: Story = {
  themes: ['mine'],
  title: 'The $place of the Thirteenth Man',
  hooks: [
    'Twelve were dug out of the fall at $town, and the owners swore that was all. Now foreman $villain knocks from below, and the owner’s son $friend has vanished.',
    'Each night another house in $town sinks a foot. The miners say that $villain is still digging down there, and has taken young $friend for company.',
  ],
  villain:
    'Foreman $villain, a year dead and strong as a winch. He is tunnelling under the owner’s house, to let it fall as the roof fell on him.',
  goal: 'Find $friend, the owner’s son, who is shut in {prize} with one candle and a day’s air.',
  rival:
    'The company’s agent and two blasters, in {rival}. They are paid to seal the mine, and do not much care who is in it.',
  twist:
    'The boy came by himself, to bring proof that his father stopped the rescue. The foreman does not know that.',
  scenes: {
    climax: {
      name: 'Last prop',
      furniture: { pillar: 'head', rubble: 'scatter' },
      sight: 'One pillar holds up a groaning roof. A huge grey miner spits on his hands.',
      notes:
        '$villain stands by the last prop with a sledge. He needs three blows to break it. He will stop to hear his name read from the roll, or to be promised daylight.',
    },
    prize: {
      name: 'Stopped heading',
      furniture: { rubble: 'row' },
      sight: 'Candlelight shows through a bank of fresh rubble, and someone coughs behind it.',
      notes:
        'The cough is $friend’s, and digging through takes ten noisy minutes. He asks at once whether they have found his satchel.',
    },
    rival: {
      name: 'Blasters’ camp',
      furniture: { keg: 'row', lantern: 'corner' },
      sight: 'Two men are running a fuse to a row of kegs. A third, in clean boots, smiles at you.',
      notes:
        'The agent is all smiles, and offers double pay for any papers that are found. The fuse is cut for half an hour. One of the blasters was the foreman’s friend.',
    },
    secret: {
      name: 'Old refuge',
      furniture: { rubble: 'corners' },
      sight: 'A corner of good leather sticks out from under the rubble.',
      notes:
        'The boy’s satchel holds the true shift roll with thirteen names, and an order to stop digging “as the knocking is probably water”. The widow’s unpaid pension is in it too, in gold.',
    },
  },
  clues: {
    prize: 'Drips of good white wax, which no miner could afford, lead to {prize}.',
    climax:
      'A plan of the town is scratched on a shovel, with a cross on the owner’s house. It lies right above {climax}.',
    secret:
      'A torn satchel strap hangs from a nail. Scuffs show that the bag was kicked away toward {secret}.',
  },
  rumours: [
    'The knocking went on for eleven days after the rescue.',
    'The boy quarrelled with his father on the night that he went.',
    'The foreman caused the fall by drinking.',
  ],
  minions: [
    'Two dead miners from older falls, who want company.',
    'A pocket of bad air that moves against the draught.',
    'A runaway ore tub that comes back for a second try.',
  ],
  lieutenant:
    'The foreman’s dead pit dog, as big as a calf. It lets by anyone who carries bread, as the rescuers did.',
  omen: 'Thirteen slow knocks come through the rock, and far overhead a chimney falls.',
};
