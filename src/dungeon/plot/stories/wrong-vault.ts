import type { Story } from '../story.ts';

export const WRONG_VAULT: Story = {
  themes: ['sewer', 'mine', 'crypt', 'temple'],
  title: 'The Wrong Vault',
  hooks: [
    'The master thief $villain is tunnelling from the $site toward the bank of $town. The locksmith $friend, taken along by force, has sent word: “That is not the bank.”',
    'Spoons hum and dogs hide in $town. Someone is drilling in the $site, and the gang of $villain has carried off the locksmith $friend.',
  ],
  villain:
    '$villain, a master thief on her last job. She has opened five of the seven locks on a door that she takes for the bank’s.',
  goal: 'Free the locksmith $friend from {prize}, and take away the sixth key.',
  rival:
    'The last warden of the door, in {rival}, who is ninety, and ready to bring down the roof on everyone.',
  twist:
    'The map was sent to her by what is behind the door. It has been writing to thieves for three hundred years.',
  scenes: {
    climax: {
      name: 'Seventh lock',
      furniture: { trapdoor: 'middle', workbench: 'head', chains: 'corners' },
      sight:
        'A woman has her ear to an iron hatch with seven locks. All of its bolts are on this side.',
      notes:
        '$villain needs five quiet rounds, and her three cracksmen buy them. A voice from below offers each hero what they most want. She is a professional, and walks away from a proven trap.',
    },
    prize: {
      name: 'Key shop',
      furniture: { workbench: 'head', anvil: 'corner' },
      sight: 'Someone is chained to a workbench, filing a key as slowly as possible.',
      notes:
        '$friend can close the locks again, at a minute each. The finished key whispers, and works its way out of any pocket toward {climax}.',
    },
    rival: {
      name: 'Warden’s lodge',
      furniture: { lever: 'head', bed: 'corner' },
      sight: 'A tiny old man is asleep with both hands on a lever.',
      notes:
        'It drops the roof of {climax}, and perhaps a street. He waits an hour if someone will swear to be the next warden. He has forgotten what is kept there.',
    },
    secret: {
      name: 'Wardens’ archive',
      furniture: { skeleton: 'row', shelves: 'corner' },
      sight:
        'Skeletons in the clothes of three centuries are laid in a row, each with a bag of tools.',
      notes:
        'Every one holds the same map, in the same writing, signed “A Friend”. Their picks are the finest ever made.',
    },
  },
  clues: {
    prize: 'Brass filings and the squeak of a file lead to {prize}.',
    climax:
      'Warnings in six dead languages have been chalked over with “This way” and an arrow to {climax}.',
    secret: 'Old drag marks, of several different ages, go to {secret}.',
  },
  rumours: [
    'The bank is on the other side of the river.',
    'The town pays a pension to a “doorkeeper”, and nobody knows why.',
    'A dead king’s gold lies down there.',
  ],
  minions: [
    'Two lookouts with coshes and a string of bells.',
    'A cat burglar on the ceiling, with a loop of wire.',
    'A digger who listened at the door, and now has too many teeth.',
  ],
  lieutenant:
    '$villain’s oldest partner, a strongman with a crowbar and a bad feeling. He asks why a bank would be bolted from outside.',
  omen: 'A great lock turns over, and something sighs with pleasure.',
};
