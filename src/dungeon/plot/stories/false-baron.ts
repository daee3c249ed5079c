import type { Story } from '../story.ts';

export const FALSE_BARON: Story = {
  themes: ['keep'],
  title: 'The $place of the False Baron',
  hooks: [
    'Baron $villain came home from the war a kinder man, and then doubled the taxes. A note thrown from his wall says “That is not me.”',
    'The old dog of Baron $villain will not go near him. His daughter $friend noticed, and has not been seen in $town since.',
  ],
  villain:
    'A face-stealer who passes as Baron $villain. Tomorrow the king’s envoy comes, and it means to leave wearing the envoy.',
  goal: 'Free the true baron from {prize}. The creature has to keep him alive, and look at him daily, to hold his shape.',
  rival:
    '$friend, the baron’s daughter, hiding in {rival} in a scullion’s clothes. She has a crossbow and one bolt.',
  twist:
    'The baron hired the creature himself, to go to the war in his place. It served six years, and he tried to pay it with poison.',
  scenes: {
    climax: {
      name: 'Private dining room',
      furniture: { table: 'middle', chair: 'round', fireplace: 'head' },
      sight: 'A genial lord looks up from his table, and studies each of your faces in turn.',
      notes:
        'The false baron dines with four guards who believe in him. Once wounded, he takes the face of whoever struck. He casts the wrong shadow by firelight.',
    },
    prize: {
      name: 'Sitter’s cell',
      furniture: { chains: 'head', chair: 'corner' },
      sight: 'A bearded man in chains blinks under a very bright lamp.',
      notes:
        'This is the true Baron $villain, lit so that his face can be studied. He promises anything, and has no war wounds at all.',
    },
    rival: {
      name: 'Scullery',
      furniture: { pots: 'corners', barrel: 'head' },
      sight: 'A scullion is scrubbing pots, with remarkably soft hands.',
      notes:
        '$friend knows the guards’ rounds and the password, which is “harvest”. She asks only that someone tell her which one to shoot.',
    },
    secret: {
      name: 'Baron’s closet',
      furniture: { desk: 'head', chest: 'corner' },
      sight: 'Dust lies thick on a locked desk. Nobody has come here since the war.',
      notes:
        'A contract in the baron’s hand promises a farm and a name for six years’ soldiering. With it are a campaign medal, an empty vial and the year’s taxes.',
    },
  },
  clues: {
    prize: 'A kitchen slate orders two of the baron’s dinners each day, one of them to {prize}.',
    climax:
      'The steward’s plan for the envoy’s visit reads “a private audience in {climax}, no servants, no mirrors”.',
    secret: 'A ring of keys has one label in the baron’s old handwriting: “{secret}. Mine only.”',
  },
  rumours: [
    'Every mirror in the keep was sold last spring.',
    'The baron was a coward as a boy, and came home a hero.',
    'The daughter ran off with a tinker.',
  ],
  minions: [
    'Three guards, loyal and uneasy. Good evidence turns them.',
    'A sergeant with two mastiffs, paid not to wonder.',
    'A half-made copy of a guard, with a face like wet clay.',
  ],
  lieutenant:
    'The steward, a duellist, who guessed long ago and prefers the new baron. He says that the old one never went to war.',
  omen: 'A horn sounds from the road. The envoy’s outriders are early.',
};
