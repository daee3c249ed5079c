import type { Story } from '../story.ts';

export const FALSE_ORACLE: Story = {
  themes: ['temple'],
  title: 'The $place of the False Oracle',
  hooks: [
    'The oracle has ordered $town to give up its harvest. $friend went in to ask why, and has not come out.',
    'After a century of silence the god speaks daily, mostly about money. $friend of $town laughed, and was taken inside.',
  ],
  villain:
    '$villain, a failed actor behind a golden mask, who is the oracle’s voice and means to leave with the tithes tonight.',
  goal: 'Free $friend, who is shut in {prize} and has seen the face behind the mask.',
  rival:
    'An old doorkeeper, in {rival}, who knows that the voice is false but has never seen the temple so full.',
  twist:
    'The god is real and is listening. Whatever is said through the mask three times comes true.',
  scenes: {
    climax: {
      name: 'Seat of the oracle',
      furniture: { throne: 'head', brazier: 'corners' },
      sight: 'A golden mask looks down from a throne, and bids you kneel in a beautiful voice.',
      notes:
        '$villain speaks from behind the mask, guarded by five believers, and has already said twice that the roof will fall on the unfaithful. The believers stop if the mask comes off.',
    },
    prize: {
      name: 'Copying cell',
      furniture: { desk: 'head', candles: 'corner' },
      sight: 'Someone is roped to a desk, writing, and sniggering a little.',
      notes:
        'This is $friend, who has to copy out tomorrow’s prophecies, and has been slipping jokes into them.',
    },
    rival: {
      name: 'Doorkeeper’s lodge',
      furniture: { armchair: 'head', pots: 'corner' },
      sight: 'An old man gets up from his armchair, and puts a kettle on.',
      notes:
        'The doorkeeper offers tea, and asks the party to leave. If promised that the temple will stay open, he tells how many guards are in {climax}.',
    },
    secret: {
      name: 'Tiring room',
      furniture: { wardrobe: 'head', desk: 'corner' },
      sight: 'Wigs and false beards spill out of a wardrobe.',
      notes:
        'A prompt book lists every prophecy, with a tally beside it. Each that has three strokes has come to pass. A bag of tithes marks the place.',
    },
  },
  clues: {
    prize:
      'A dropped prophecy is in a shaky hand, and its first letters spell Help. Drops of ink lead to {prize}.',
    climax: 'A great voice clears its throat and tries a line two ways. It comes from {climax}.',
    secret: 'Thumbprints of greasepaint mark the wall, all the way toward {secret}.',
  },
  rumours: [
    'The god has the accent of a travelling player.',
    'Some of the silliest prophecies have come true.',
    'Anyone who touches the mask is struck blind.',
  ],
  minions: [
    'Three believers with staves, who have given up everything and cannot afford to doubt.',
    'A tithe collector with scales and a hired bruiser.',
    'Two stagehands dressed as angels, on ropes.',
  ],
  lieutenant:
    'The oracle’s understudy, with a real sword and a grudge. He has noticed that rehearsed lines come true.',
  omen: 'The great voice says “Let there be frogs” for the third time, trying it out. There are frogs.',
};
