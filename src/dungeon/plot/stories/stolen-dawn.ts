import type { Story } from '../story.ts';

export const STOLEN_DAWN: Story = {
  themes: ['temple'],
  title: 'The $place of the Stolen Dawn',
  hooks: [
    'The sun has risen later each day over $town. $friend, who rings the dawn bell, is missing.',
    'It is noon in $town and still dark. The last thing anyone heard was $friend, the bell ringer, shouting.',
  ],
  villain:
    'Prioress $villain, who has caught the dawn in a lamp, so that one particular morning will never come.',
  goal: 'Find $friend, who is held in {prize} and alone knows the peal that calls the dawn out.',
  rival:
    'A pale gentleman, in {rival}, who finds the long night delightful and will pay to keep it.',
  twist:
    'The prioress’s brother is to hang at sunrise on that day. He is innocent, and the pale gentleman did the murder.',
  scenes: {
    climax: {
      name: 'Chapel of the lamp',
      furniture: { lantern: 'middle', candles: 'corners' },
      sight:
        'A nun kneels by a lantern that is too bright to look at. Birds are singing inside it.',
      notes:
        'This is Prioress $villain, who throws the lamp’s beams like spears. She opens it for proof that would save her brother. Breaking it blinds everyone for an hour.',
    },
    prize: {
      name: 'Ringer’s cell',
      furniture: { bed: 'head' },
      sight: 'Someone sits on a bed with both hands wound in wool, kicking the wall in rhythm.',
      notes:
        'This is $friend, well fed and furious. The peal can be rung on any three pieces of metal.',
    },
    rival: {
      name: 'Guest parlour',
      furniture: { armchair: 'head', table: 'corner' },
      sight: 'A gentleman is reading in an armchair, in complete darkness.',
      notes:
        'The gentleman is charming, and casts no shadow. He offers a ruby to have the lamp in {climax} dropped down a well. One of his cuffs lacks its link.',
    },
    secret: {
      name: 'Linen store',
      furniture: { basket: 'row' },
      sight: 'A shoe sticks out from behind the laundry baskets. There is a foot in it.',
      notes:
        'A dead witness lies here, drained white. In her fist is a ruby cuff link, and in her pocket a statement that clears the brother.',
    },
  },
  clues: {
    prize: 'Someone is tapping a bell ringer’s pattern on a pipe. It is loudest toward {prize}.',
    climax:
      'A thread of rosy light lies along the floor, with birdsong in it. It comes from {climax}.',
    secret: 'Two heels have been dragged toward {secret}, with no footprints beside them.',
  },
  rumours: [
    'The prioress visits the gaol every day.',
    'A stranger has taken the best room at the inn, and never breakfasts.',
    'The sun is dead.',
  ],
  minions: [
    'Three sleepless nuns with iron candlesticks.',
    'A cloud of moths as thick as a blanket, which smothers any lamp.',
    'Two shadows that have come loose in the long night.',
  ],
  lieutenant:
    'The cellarer, a huge nun with a flail, who would die for the prioress. She asks if there is news from the gaol.',
  omen: 'A cock crows, doubtfully, and gives up. Frost spreads over the walls.',
};
