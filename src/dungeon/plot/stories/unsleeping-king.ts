import type { Story } from '../story.ts';

export const UNSLEEPING_KING: Story = {
  themes: ['crypt'],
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
    climax: {
      name: 'King’s bedchamber',
      furniture: { sarcophagus: 'head', pillar: 'aisle' },
      sight: 'A crowned corpse walks up and down beside an open sarcophagus, rubbing its eyes.',
      notes:
        'King $villain paces before four sworn guards. He hears anyone who kneels. He yawns whenever the stone is near, and his guards falter with him.',
    },
    prize: {
      name: 'Sleepers’ corner',
      furniture: { nest: 'corners' },
      sight: 'Rats lie on their backs in their nests, snoring, round a smooth grey stone.',
      notes:
        'This is the pillow stone. Whoever carries it must be kept talking, or they fall asleep on their feet.',
    },
    rival: {
      name: 'Thief’s bolthole',
      furniture: { barricade: 'head', bedroll: 'corner' },
      sight: 'A crossbow wavers over a barricade, and a voice asks if you are alive.',
      notes:
        '$friend will trade a sketch of the traps for a splint and a share. The thief lies about where the stone is, once.',
    },
    secret: {
      name: 'True tomb',
      furniture: { coffin: 'head', urn: 'corners' },
      sight: 'A plain coffin has been pushed out of sight, with far too many nails in it.',
      notes:
        'The true coffin is here, and its lid is clawed on the inside. A cup still smells of poppy, and bears the arms of the lords of $town. The royal sword lies beneath it.',
    },
  },
  clues: {
    prize: 'Moths lie asleep on the floor, more and more thickly toward {prize}.',
    climax: 'A muster roll orders all the dead to report to {climax}. The ink is wet.',
    secret: 'A mason’s tally charges for two royal coffins: “one for show, and one for {secret}”.',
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
  lieutenant:
    'The king’s marshal, a skeleton on a skeleton horse. He recalls that the king was still warm at the funeral.',
  omen: 'A vast yawn rolls through the halls, and then a drum. Another company has risen.',
};
