import type { Story } from '../story.ts';

export const DRAGONS_STEWARD: Story = {
  themes: ['cavern', 'mine', 'keep', 'labyrinth'],
  title: 'The Dragon Is Not at Home',
  hooks: [
    'For sixty years $town has paid the dragon in the $site. Now its steward $villain demands double, and $friend, who took the last cartload, has been kept.',
    'Nobody has seen the dragon of the $site for years, but its letters to $town are getting ruder. The latest, by the hand of the steward $villain, asks for $friend.',
  ],
  villain:
    '$villain, the dragon’s steward, who has hidden its death for ten years and kept the tribute. He means to burn $town in its name, and retire unsuspected.',
  goal: 'Free the carter $friend, who saw too much and is held in {prize} with the tribute.',
  rival:
    'A dragon slayer, in {rival}, who has trained all her life for this and will not hear that it is dead.',
  twist:
    'The dragon is not dead, but in a ten-year sleep, and it is due. It counts its hoard on waking.',
  scenes: {
    climax: {
      name: 'Engine of the dragon',
      furniture: { forge: 'head', lever: 'corner', bones: 'scatter' },
      sight: 'A vast horned head rears over a furnace, and roars. One of its eyes is stuck.',
      notes:
        'The head is canvas and iron, and its fire is real, every third round. $villain works it with four kobolds. He faints if he is convinced that his master is waking.',
    },
    prize: {
      name: 'Tribute store',
      furniture: { hoard: 'head', chest: 'corners' },
      sight: 'Someone is sitting on a hoard of coins, half of which has been packed in trunks.',
      notes:
        '$friend has seen the wheels under the dragon. Whoever takes more than the town’s own share will be smelled out, sooner or later.',
    },
    rival: {
      name: 'Slayer’s vigil',
      furniture: { 'armour-stand': 'head', bedroll: 'corner' },
      sight: 'A grey-haired woman kneels by a stand of spiked armour, reciting weak points.',
      notes:
        'She attacks anyone who tries to get there first. She lends a fireproof cloak to a respectful squire. She knows that dragons’ hearts beat once an hour in sleep.',
    },
    secret: {
      name: 'Master’s bedroom',
      furniture: { boulders: 'row' },
      sight: 'Behind some boulders, one wall is made of red scales. It is slightly warm.',
      notes:
        'This is a part of the dragon’s flank. Anyone who waits feels one heartbeat, and soon another. A loose scale would make a fine shield, and pulling it is unwise.',
    },
  },
  clues: {
    prize: 'Cart tracks and a dribble of small coins lead to {prize}.',
    climax: 'Huge footprints go to {climax}. They are all of the left foot.',
    secret: 'A slow, warm draught comes from {secret}, stops, and goes back in.',
  },
  rumours: [
    'The dragon has lately asked for lamp oil, canvas and a good claret.',
    'The dragon vanished for ten years once before, in great-grandmother’s day.',
    'The dragon eats only maidens.',
  ],
  minions: [
    'Four kobolds in one long dragon costume, with knives.',
    'Two tax gatherers with fire pots.',
    'A real young drake, which has come to see about the vacancy.',
  ],
  lieutenant:
    'The kobold who does the voice, with a speaking horn that can stun. She has heard a second snore lately, when she was not doing one.',
  omen: 'The ground gives one deep thud, like a drum. The last was an hour ago, and the next is sooner.',
};
