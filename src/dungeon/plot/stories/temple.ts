import type { Story } from '../story.ts';

export const TEMPLE_STORIES: readonly Story[] = [
  {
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
      climax:
        '$villain speaks from behind the mask, guarded by five believers, and has already said twice that the roof will fall on the unfaithful. The believers stop if the mask comes off.',
      prize:
        '$friend is tied to a chair, copying out tomorrow’s prophecies, and has been slipping jokes into them.',
      rival:
        'The doorkeeper offers tea, and asks the party to leave. If promised that the temple will stay open, he tells how many guards are in {climax}.',
      secret:
        'A prompt book lists every prophecy, with a tally beside it. Each that has three strokes has come to pass. A bag of tithes marks the place.',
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
  },
  {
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
      'Her brother is to hang at sunrise on that day. He is innocent, and the pale gentleman did the murder.',
    scenes: {
      climax:
        'Prioress $villain kneels by a lamp too bright to look at, and throws its beams like spears. She opens it for proof that would save her brother. Breaking it blinds everyone for an hour.',
      prize:
        '$friend is well fed and furious, with both hands bound in wool. The peal can be rung on any three pieces of metal.',
      rival:
        'The gentleman is charming, and casts no shadow. He offers a ruby to have the lamp in {climax} dropped down a well. One of his cuffs lacks its link.',
      secret:
        'A dead witness lies here, drained white. In her fist is a ruby cuff link, and in her pocket a statement that clears the brother.',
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
  },
];
