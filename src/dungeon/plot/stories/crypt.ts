import type { Story } from '../story.ts';

export const CRYPT_STORIES: readonly Story[] = [
  {
    title: 'The $place of the Ashen Abbot',
    hooks: [
      'Abbot $villain was burned forty years ago. Last night his bell rang, and $friend, the sexton’s child, walked down to answer it.',
      'Ash falls on $town from a clear sky, and $friend, who sang treble in the choir, has followed a dead abbot’s voice underground.',
    ],
    villain:
      'Abbot $villain, a shape of cinders in a cope. He must finish the service that the fire broke off, and needs one living voice for the last verse.',
    goal: 'Bring back $friend, who is kept in {prize} until dawn. Whoever sings the last verse burns.',
    rival:
      'Three old people from $town, in {rival}, with a keg of lamp oil. They mean to burn the place again, child or no child.',
    twist:
      'Those three set the first fire, and barred the door. The abbot would rest if one of them said so aloud.',
    scenes: {
      climax:
        'Abbot $villain leads six cinder monks in song. Each verse sets another part of the floor alight. He stops for a confession, or if his hymn book is shut.',
      prize:
        '$friend sits here in a scorched surplice, unhurt, learning the hymn. The child will not leave without promising the abbot another singer.',
      rival:
        'The miller, the reeve and the reeve’s sister are arguing in whispers. They offer silver to have the keg carried to {climax}. The sister is close to tears, and will talk if she is taken aside.',
      secret:
        'A monk crawled here to die, and scratched three names on the floor: the miller, the reeve and the reeve’s sister. Beside him lies the abbey’s gold chalice.',
    },
    clues: {
      prize:
        'Small bare footprints cross the ash, evenly, like a sleepwalker’s. They lead to {prize}.',
      climax:
        'A hymn board lists tonight’s verses, and all but the last are struck out. The singing comes from {climax}.',
      secret:
        'A long black smear shows where someone dragged himself away from the fire, toward {secret}.',
    },
    rumours: [
      'The abbey door was found barred from the outside.',
      'The abbot never could leave a hymn unfinished.',
      'The monks set the fire themselves, to raise a devil.',
    ],
    minions: [
      'Two cinder monks, whose touch sets cloth alight. Water slows them.',
      'A censer that swings by itself, trailing choking smoke.',
      'Three charred novices who try to herd intruders into the choir.',
    ],
  },
  {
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
      climax:
        'The widow $villain waits in white among skeleton guests. She ages twenty years for each ring that is broken in her sight, and bargains once she is grey.',
      prize:
        '$friend is having his collar pinned by two dead maids. He coughs into a red handkerchief, and begs the party to go home.',
      rival:
        'Eight dry gentlemen play cards. Each will give up his ring for a favour: news of a son, a drink, a fair game. Without it he falls to dust, gladly.',
      secret:
        'The widow’s ledger lists each husband and the years that he brought. A physician’s letter about $friend is tucked in it, still sealed. Eight dowries fill a chest.',
    },
    clues: {
      prize: 'A dropped buttonhole flower and a spot of fresh blood mark the way to {prize}.',
      climax: 'A black-edged card invites the bearer to a wedding at midnight, in {climax}.',
      secret:
        'A dead maid’s list of duties ends “Put Madam’s letters in {secret}. Do not read them.”',
    },
    rumours: [
      'Her portrait hung in the inn when the inn was new.',
      'The bridegroom sold his boots and paid all his debts last week.',
      'She cannot cross a line of salt.',
    ],
    minions: [
      'Four skeleton ushers who demand to see an invitation.',
      'A bridal veil that drifts at head height, and smothers.',
      'Two dead bridesmaids with hatpins, jealous of anyone well dressed.',
    ],
  },
  {
    title: 'The $place of the Unsleeping King',
    hooks: [
      'Nobody in $town has slept for six nights. It began when a thief stole the pillow stone of King $villain and never came out with it.',
      'Dead heralds nail a summons to every door in $town: King $villain is awake, and his pillow stone is to be returned, or the town enlisted.',
    ],
    villain:
      'King $villain, a crowned wight, sick with tiredness. If he cannot sleep he will go back to war, and he is raising the dead for it.',
    goal: 'Find the pillow stone, which the thief dropped in {prize}, and lay it under the king’s head.',
    rival:
      '$friend, the thief, barricaded in {rival} with a broken ankle. A buyer has promised a fortune for the stone.',
    twist:
      'The king was buried alive by his heirs, and the stone kept him from waking. He may prefer justice to sleep.',
    scenes: {
      climax:
        'King $villain paces before four sworn guards. He hears anyone who kneels. He yawns whenever the stone is near, and his guards falter with him.',
      prize:
        'The pillow stone lies among sleeping rats. Whoever carries it must be kept talking, or they fall asleep on their feet.',
      rival:
        '$friend will trade a sketch of the traps for a splint and a share. The thief lies about where the stone is, once.',
      secret:
        'The true coffin is here, and its lid is clawed on the inside. A cup still smells of poppy, and bears the arms of the lords of $town. The royal sword lies beneath it.',
    },
    clues: {
      prize: 'Moths lie asleep on the floor, more and more thickly toward {prize}.',
      climax: 'A muster roll orders all the dead to report to {climax}. The ink is wet.',
      secret:
        'A mason’s tally charges for two royal coffins: “one for show, and one for {secret}”.',
    },
    rumours: [
      'The king’s funeral was held on the day that he fell ill.',
      'A stranger has been buying laudanum and asking about the tomb.',
      'The crown makes its wearer king of the dead.',
    ],
    minions: [
      'Five skeleton levies, badly drilled, who obey any loud order.',
      'A dead herald, whose trumpet brings others within a minute.',
      'Two barrow hounds that track by the sound of breathing.',
    ],
  },
];
