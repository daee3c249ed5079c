import type { Story } from '../story.ts';

export const NINTH_WIDOW: Story = {
  themes: ['crypt'],
  title: 'The $place of the Ninth Widow',
  hooks: [
    'Eight men of $town have married the widow $villain and died. The ninth, $friend, left for her family tomb in his wedding coat.',
    'The mother of $friend offers her farm to anyone who stops his wedding to the widow $villain, at midnight, in a tomb.',
  ],
  villain:
    'The widow $villain, two hundred years old and looking thirty. Each husband’s unlived years pass to her with the ring.',
  goal: 'Find $friend, the bridegroom, who is being dressed in {prize}, and get the ring away from him before midnight.',
  rival:
    'The eight dead husbands, who keep a sort of club in {rival}. They cannot harm her while they wear her rings.',
  twist:
    '$friend knows everything. He has a month to live, and whatever he has will pass to her, the sickness too.',
  scenes: {
    climax: {
      name: 'Wedding chapel',
      furniture: { altar: 'head', bench: 'aisle', candelabra: 'corners' },
      sight: 'A bride waits at an altar. Her guests turn to look, with a sound like dice.',
      notes:
        'This is the widow $villain, among skeletons. She ages twenty years for each ring that is broken in her sight, and bargains once she is grey.',
    },
    prize: {
      name: 'Groom’s chamber',
      furniture: { wardrobe: 'head', chair: 'corner' },
      sight: 'A pale young man stands by a wardrobe with his arms out, being fitted for a coat.',
      notes:
        '$friend is having his collar pinned by two dead maids. He coughs into a red handkerchief, and begs the party to go home.',
    },
    rival: {
      name: 'Husbands’ club',
      furniture: { 'round-table': 'middle', chair: 'round' },
      sight: 'Eight withered men in wedding coats look up from a card table.',
      notes:
        'These are the widow’s earlier husbands. Each will give up his ring for a favour: news of a son, a drink, a fair game. Without it he falls to dust, gladly.',
    },
    secret: {
      name: 'Widow’s closet',
      furniture: { chest: 'head', desk: 'corner' },
      sight: 'Eight wedding wreaths hang over a chest, from brown to nearly green.',
      notes:
        'The widow’s ledger lists each husband and the years that he brought. A physician’s letter about $friend is tucked in it, still sealed. Eight dowries fill a chest.',
    },
  },
  clues: {
    prize: 'A dropped buttonhole flower and a spot of fresh blood mark the way to {prize}.',
    climax: 'A black-edged card invites the bearer to a wedding at midnight, in {climax}.',
    secret:
      'A dead maid’s list of duties ends “Put Madam’s letters in {secret}. Do not read them.”',
  },
  rumours: [
    'The widow’s portrait hung in the inn when the inn was new.',
    'The bridegroom sold his boots and paid all his debts last week.',
    'The widow cannot cross a line of salt.',
  ],
  minions: [
    'Four skeleton ushers who demand to see an invitation.',
    'A bridal veil that drifts at head height, and smothers.',
    'Two dead bridesmaids with hatpins, jealous of anyone well dressed.',
  ],
  lieutenant:
    'The widow’s mother, a mummy in a splendid hat, with a grip like a vice. She complains that this groom looks sickly.',
  omen: 'An organ tries the first bars of a wedding march. Midnight is an hour nearer.',
};
