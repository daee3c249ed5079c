import type { Story } from '../story.ts';

export const DROWNED_LANTERN: Story = {
  themes: ['cavern'],
  title: 'The $place of the Drowned Lantern',
  hooks: [
    'Three ships have struck the rocks at $town since the wrecker $villain stole the harbour lantern. The grain fleet is due tonight.',
    'The lightkeeper $friend is gone, and so is the lantern of $town. A light now shows from the sea caves, where $villain was left to drown.',
  ],
  villain:
    '$villain the wrecker, drowned and walking. The sea will give back her life for a hundred others, and the grain fleet would make up the count.',
  goal: 'Take back the harbour lantern, which is being trimmed in {prize}, and show it from the headland by midnight.',
  rival:
    '$villain’s old crew of smugglers, in {rival}. They like the plunder, but have begun to count how many lives she still lacks.',
  twist:
    'The lightkeeper $friend is her brother, and carried the lantern here himself. It was he who told the excise where to find her.',
  scenes: {
    climax: {
      name: 'Wrecker’s hall',
      furniture: { boat: 'head', crate: 'corners' },
      sight:
        'A woman with weed in her hair is cutting notches in a wrecked boat. Water runs from her sleeves.',
      notes:
        '$villain keeps her tally with four drowned sailors, and the water rises a hand’s breadth each round. She is weak on dry rock. One life that is freely given would settle her whole debt.',
    },
    prize: {
      name: 'Lamp room',
      furniture: { lantern: 'middle', barrel: 'corner' },
      sight: 'A man is polishing a lantern as big as himself, and does not look up.',
      notes:
        'This is $friend, who wears no chain. He lets the lantern go if he is shown what the wrecks washed up. Its beam holds the drowned at bay.',
    },
    rival: {
      name: 'Smugglers’ den',
      furniture: { crate: 'row', campfire: 'corner' },
      sight: 'Five wet sailors sit on crates, counting on their fingers.',
      notes:
        'These are the smugglers. They will change sides for a pardon, or if someone points out that she lacks exactly five more than the fleet carries.',
    },
    secret: {
      name: 'Children’s hideout',
      furniture: { sack: 'head' },
      sight: 'Two toy boats are drawn up beside a small, heavy sack.',
      notes:
        'The sack bears the lightkeeper’s name, and holds the excise reward, unspent. Under it is a letter that begins “Forgive me”.',
    },
  },
  clues: {
    prize: 'Lamp oil floats on the puddles, in rainbows that thicken toward {prize}.',
    climax: 'Wet footprints that never dry go to {climax}, past sixty-one strokes cut in the rock.',
    secret:
      'Two children once carved their names here, $villain and $friend, with an arrow to “our place”, which is {secret}.',
  },
  rumours: [
    'The lighthouse door was not forced.',
    'No bodies have come ashore from any of the wrecks.',
    'The wrecker cannot bear the sound of church bells.',
  ],
  minions: [
    'Three drowned sailors who drag people toward water.',
    'A crab as wide as a cart, wearing part of a figurehead.',
    'A bobbing false light that leads the way over a drop.',
  ],
  lieutenant:
    'The drowned mate, swinging an anchor. He wonders aloud who told the excise, since only family knew the place.',
  omen: 'A ship’s bell sounds, far off but nearer than before. The tide has turned.',
};
