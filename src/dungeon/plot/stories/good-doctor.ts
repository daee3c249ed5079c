import type { Story } from '../story.ts';

export const GOOD_DOCTOR: Story = {
  themes: ['sewer', 'cavern', 'mine', 'crypt'],
  title: 'The Good Doctor',
  hooks: [
    'A grey fever has come to $town, and so, luckily, has Doctor $villain with the only cure. The nurse $friend saw him go into the $site with a full bucket, and followed.',
    'Only those who drink water are ill in $town, and the spring rises in the $site. Doctor $villain has forbidden anyone to look.',
  ],
  villain:
    'Doctor $villain, who causes the fever that he cures. Tonight he will foul the river too, which runs to the capital.',
  goal: 'Find the source of the fever in {prize}, where the nurse $friend is shut in with it.',
  rival:
    'A captain of quarantine, in {rival}, who will burn $town at dawn if the fever has not broken.',
  twist:
    'The doctor’s cure only hides the signs, and he has caught the fever himself. The true remedy is in notes that he was too proud to read.',
  scenes: {
    climax: {
      name: 'Dispensary',
      furniture: { 'alchemy-table': 'head', barrel: 'row' },
      sight:
        'A man in a beaked mask is filling barrels at a bench of flasks. His gloves are shaking.',
      notes:
        '$villain throws vials of sleep and acid, while two orderlies roll the barrels away, one each round. Under the mask he is grey. He gives up everything for a real cure.',
    },
    prize: {
      name: 'Sick spring',
      furniture: { pool: 'middle', chains: 'corner' },
      sight: 'A great grey toad is tethered in a pool, and someone is sponging its head.',
      notes:
        'The toad is ill, and the water carries it. It lashes out in pain at all but $friend. Once it is moved or healed, the spring runs clean in an hour.',
    },
    rival: {
      name: 'Cordon post',
      furniture: { barricade: 'head', keg: 'corners' },
      sight: 'Soldiers with cloths over their faces level crossbows across a barricade.',
      notes:
        'The captain lost a city by waiting, once. She gives three more hours for any evidence, and two soldiers for a good plan. Anyone who coughs is not let out.',
    },
    secret: {
      name: 'Midwife’s cache',
      furniture: { basket: 'head', shelves: 'corner' },
      sight: 'A covered basket smells of willow and mint.',
      notes:
        'The doctor took these notes from the midwife, and wrote “Nonsense” on the cover. Her brew of willow and charcoal cures man and toad. His fees are hidden under them.',
    },
  },
  clues: {
    prize: 'A grey trickle runs along the floor from {prize}. Dead beetles lie on both banks.',
    climax: 'Barrel tracks and a reek of camphor lead to {climax}.',
    secret: 'Sprigs of dried mint have fallen from something that was carried to {secret}.',
  },
  rumours: [
    'Those who were cured first are falling ill again.',
    'The midwife’s patients got well, until the doctor had her locked up.',
    'The fever is spread by cats.',
  ],
  minions: [
    'Two orderlies with a stretcher and straps.',
    'A jarful of leeches that have grown as long as eels.',
    'Four fevered patients, who take the party for their nightmares.',
  ],
  lieutenant:
    'The surgeon, with a bone saw and no illusions. She has heard the doctor coughing, and wants to leave.',
  omen: 'The passing bell rings in $town, and one of the party feels rather warm.',
};
