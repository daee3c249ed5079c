import type { Story } from '../story.ts';

export const WOLF_AT_MOONRISE: Story = {
  themes: ['keep', 'mine', 'cavern', 'crypt'],
  title: 'The Wolf at Moonrise',
  hooks: [
    'The famous hunter $villain has promised $town a werewolf’s head by morning. The baker $friend, who is away every full moon, has left a note: “Stop him. I am in the $site.”',
    'Wherever the hunter $villain goes, a werewolf turns up for him to kill. Now he has come to $town, and has been asking who has the key to the $site.',
  ],
  villain:
    '$villain, a hunter in a wolfskin, who is paid by the victim. He means to loose a werewolf on $town at moonrise, and to kill it once the price has risen.',
  goal: 'Reach $friend, who has locked themselves in {prize} as on every full moon, and keep the lock whole until dawn.',
  rival:
    'A widow with a silver knife, in {rival}. A wolf killed her husband, and she does not mind which wolf pays.',
  twist:
    'The hunter is a werewolf himself. He bites one person in each town, a year before he calls.',
  scenes: {
    climax: {
      name: 'Hunter’s camp',
      furniture: { 'weapon-rack': 'head', pelt: 'middle', campfire: 'corner' },
      sight:
        'A big man is oiling a crossbow by a rack of spears. He wears gloves to touch the bolts.',
      notes:
        '$villain fights with nets and three beaters. When he is badly hurt he changes, and the beaters flee. His own silver bolts are the best weapon here.',
    },
    prize: {
      name: 'Moon cell',
      furniture: { cage: 'head', hay: 'corner' },
      sight: 'Someone in a floury apron sits in a cage, and asks you not to come closer.',
      notes:
        'The bars have been sawn nearly through. $friend changes in an hour, and will break out unless they are mended. The wolf is calmed by the smell of bread.',
    },
    rival: {
      name: 'Widow’s watch',
      furniture: { bedroll: 'head', lantern: 'corner' },
      sight: 'A woman in black sits on a bedroll, whetting a knife that was once a spoon.',
      notes:
        'She wants the way to {prize}. The wolf that she saw had a white ear, and if she is shown who has one, she is a fearless ally.',
    },
    secret: {
      name: 'Hunter’s cache',
      furniture: { chest: 'head', chains: 'corner' },
      sight: 'A travelling chest has been clawed all over, from the inside.',
      notes:
        'It holds nine towns’ bounties, and a diary of bites with $friend as the last. The hairs in its hinges are grey, with a tuft of white.',
    },
  },
  clues: {
    prize: 'Floury footprints, going both ways and months old, lead to {prize}.',
    climax:
      'A line of wolf traps has been set, with a safe path through it that leads to {climax}.',
    secret: 'Boot prints go toward {secret}. Paw prints come back.',
  },
  rumours: [
    'The hunter passed through a year ago, and stayed one night.',
    'The hunter never takes his hat off, and is paid only in gold.',
    'The baker ate the miller’s sheep.',
  ],
  minions: [
    'Three beaters with torches and pans, who drive people toward traps.',
    'Two wolfhounds, which are more afraid of their master than of anything.',
    'A trapper in the shadows, with a noose on a pole.',
  ],
  lieutenant:
    'The hunter’s apprentice, a deadly shot, with a fresh bite under her scarf. She is starting to work it out.',
  omen: 'Every dog in $town howls at once. The moon is touching the hills.',
};
