import type { Story } from '../story.ts';

export const DEVILS_DUE: Story = {
  themes: ['temple', 'crypt', 'labyrinth', 'keep'],
  title: 'The Devil’s Due',
  hooks: [
    'A century ago $town promised a devil its thousandth child, in return for a bridge. That is $friend, and the devil $villain is waiting in the $site.',
    'A summons that smells of matches calls $town to a hearing in the $site, at midnight. The devil $villain has already taken $friend as security.',
  ],
  villain:
    '$villain, a devil of the law, who will have $friend by midnight unless the contract is broken or bettered.',
  goal: 'Get the town’s copy of the contract from {prize}. It says “the thousandth child born”, and not “christened”.',
  rival:
    'An angel, in {rival}, who has been sent to defend. It has lost forty cases running, and would rather just smite the town.',
  twist:
    'The count is wrong, for one birth was hushed up. The true thousandth child is the bishop, who arranged for the error.',
  scenes: {
    climax: {
      name: 'Court of claims',
      furniture: { lectern: 'head', bench: 'aisle', cage: 'corner' },
      sight:
        'A neat gentleman squares his papers on a lectern. Behind him someone sits in a ring of small flames.',
      notes:
        '$villain must hear three arguments, and is bound by any proof. If he is attacked he fights with two bailiffs and red tape that binds. $friend is in the ring, which burns only liars.',
    },
    prize: {
      name: 'Registry',
      furniture: { bookshelf: 'row', desk: 'corner' },
      sight: 'The bookshelves smoke gently. A small horned clerk pulls down a shutter.',
      notes:
        'The clerk gives out the contract for a form that is signed in three kinds of blood, or for any kindness. Files that are snatched burst into flame.',
    },
    rival: {
      name: 'Robing room',
      furniture: { bench: 'head', candles: 'corner' },
      sight: 'Something with six untidy wings is sitting on a bench, with its head in its hands.',
      notes:
        'The angel knows that a devil must accept a true record. Given hope, it shields the party once. If the case is lost, it burns the bridge with whoever is on it.',
    },
    secret: {
      name: 'Sealed archive',
      furniture: { chest: 'head' },
      sight: 'A parish chest has been nailed shut, and sealed with purple wax.',
      notes:
        'A page cut from the register records a boy, born in secret just before $friend, who is now the bishop. The midwife’s hush money was never collected.',
    },
  },
  clues: {
    prize: 'A sign says “Documents: {prize}. Closed for lunch since the Fall.”',
    climax: 'Neat hoofprints, scorched into the floor, pace toward {climax}.',
    secret: 'Drops of purple sealing wax lead to {secret}.',
  },
  rumours: [
    'A page is missing from the parish register.',
    'The bishop has not crossed the bridge in his life.',
    'Devils cannot bear to hear their names backward.',
  ],
  minions: [
    'Three imps who serve writs. Whoever takes one cannot leave the room until it is read.',
    'A hound of hot iron, which smells broken promises.',
    'Two damned advocates, who argue with people until they bleed.',
  ],
  lieutenant:
    'The usher, a horned giant with a black rod, who admits only parties to the case. He thinks that the defendant does not smell like a thousandth.',
  omen: 'A gavel falls, and the walls grow warm. One more objection has been overruled.',
};
