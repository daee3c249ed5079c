import type { Story } from '../story.ts';

export const SHADOW_MARKET: Story = {
  themes: ['sewer', 'labyrinth', 'crypt', 'cavern'],
  title: 'The Shadow Market',
  hooks: [
    'Half of $town woke without a shadow, and those people are starting to fade. The tailor $villain has set up shop in the $site, with a new line in black.',
    'The shadow of $friend has come home alone, and is pointing urgently at the $site. It has a ticket pinned to it: “$villain, tailor. Sold.”',
  ],
  villain:
    '$villain, a tailor, who is sewing stolen shadows into a cloak that nobody can see. When the last seam is closed at dawn, their owners go out like candles.',
  goal: 'Let loose the uncut shadows in {prize}, where $friend has almost faded.',
  rival:
    'The customer, an assassin, waiting in {rival}. She has paid in advance, and dislikes fuss.',
  twist:
    'The tailor is himself a shadow. He cut loose from his owner, whom he keeps in a trunk, and he still has to do whatever that man does.',
  scenes: {
    climax: {
      name: 'Cutting room',
      furniture: { table: 'middle', candelabra: 'corners' },
      sight: 'A thin, dark man is sewing at a table. From the side you cannot see him at all.',
      notes:
        '$villain slides along walls, and snips at shadows: what he cuts goes numb. Blades pass through him. He is helpless in total darkness, or in light from all sides.',
    },
    prize: {
      name: 'Stock room',
      furniture: { shelves: 'row', lantern: 'corner' },
      sight: 'Bolts of darkness lie on the shelves. Some of them are waving.',
      notes:
        'Each is held by a silver pin. Freed shadows rush to the nearest heels, right or wrong. $friend can be seen only against a lamp.',
    },
    rival: {
      name: 'Fitting room',
      furniture: { armchair: 'head', wardrobe: 'corner' },
      sight: 'A pleasant, forgettable woman sits in an armchair, facing the door.',
      notes:
        'She kills only for pay. She would settle for her money back, which is in {secret}, and she has noticed that the tailor sometimes scratches for no reason.',
    },
    secret: {
      name: 'Box room',
      furniture: { chest: 'head' },
      sight: 'A large chest has air holes. Someone inside is humming.',
      notes:
        'The real $villain is in it, mild and stiff, on top of the takings. If he is let out and holds his hands behind his back, so must the shadow.',
    },
  },
  clues: {
    prize: 'The party’s shadows lean away from {prize}, wherever the lamp is held.',
    climax:
      'Snippets of black lie about, a finger here and a nose there, more thickly toward {climax}.',
    secret:
      'A tray with a crust and a cup has been left on the way to {secret}. Shadows do not eat.',
  },
  rumours: [
    'The tailor was a cheerful, fat man until last winter.',
    'The tailor never goes out at noon, or on a moonless night.',
    'A new shadow grows in a month.',
  ],
  minions: [
    'Three offcuts, stitched from odd limbs, which strangle from the wall.',
    'A dressmaker’s dummy, bristling with pins.',
    'The shadow of a large dog, with no dog.',
  ],
  lieutenant:
    'The shadow of the town’s best swordsman, which fences with the party’s shadows. It would like to go home, and mimes a man in a box.',
  omen: 'Shears close somewhere, and every flame shrinks. One more seam is done.',
};
