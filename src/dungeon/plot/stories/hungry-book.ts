import type { Story } from '../story.ts';

export const HUNGRY_BOOK: Story = {
  themes: ['temple', 'labyrinth', 'keep', 'crypt'],
  title: 'The Hungry Book',
  hooks: [
    'People in $town have begun to speak in rhyme and to meet tragic ends. The poet $villain is writing in the $site, and whatever he writes, happens.',
    '$friend of $town has been sent a page that describes their death, tomorrow, rather well. It is signed by $villain, at the $site.',
  ],
  villain:
    '$villain, a poet, who has a book in which all comes true. He is writing the fall of $town, and has reached the last chapter.',
  goal: 'Get the red ink from {prize}. It is the only thing that can strike out a line, and there is enough for three. $friend of $town, whose death is written for tomorrow, is held there too.',
  rival:
    'The villain of the poet’s tale, a black knight, who has come to life in {rival}. He is to kill $friend, and would like better motives.',
  twist:
    'The poet wanted to write a comedy. The book moves his hand, and feeds on unhappy endings.',
  scenes: {
    climax: {
      name: 'Writing room',
      furniture: { desk: 'middle', bookshelf: 'row' },
      sight: 'A man is writing at a desk, and weeping. He reads out: “Then the strangers came in.”',
      notes:
        'Each round $villain writes one short sentence, which comes true to the letter and no further. The book defends itself with cutting pages. A happy ending, spoken in rhyme, chokes it.',
    },
    prize: {
      name: 'Corrector’s cell',
      furniture: { lectern: 'head', shelves: 'corner' },
      sight: 'A bottle of red ink stands on a lectern, among drifts of crumpled paper.',
      notes:
        'The papers are discarded drafts, which rise as half-made people. They hold $friend of $town, whose part they envy, and give up both ink and prisoner to anyone who tells them how they end.',
    },
    rival: {
      name: 'Knight’s wings',
      furniture: { 'armour-stand': 'head', stool: 'corner' },
      sight:
        'A knight in black is rehearsing a laugh beside an armour stand. It does not convince him.',
      notes:
        'He must fight if anyone draws, and cannot be killed before the last chapter. Given a name and a childhood, he changes sides.',
    },
    secret: {
      name: 'Poet’s bolthole',
      furniture: { bedroll: 'head', candles: 'corner' },
      sight: 'The wall above a bedroll is covered in clumsy, left-handed writing.',
      notes:
        'It says “It has my right hand. It cannot stomach a wedding.” Six earlier owners’ rings lie here, with the first act of a very funny play.',
    },
  },
  clues: {
    prize: 'A line of red drops, each correcting a crack in the floor, leads to {prize}.',
    climax: 'A voice from {climax} describes what the party is doing, a moment early.',
    secret: 'Inky prints of a left hand go along the wall to {secret}.',
  },
  rumours: [
    'The poet used to be known for his jokes.',
    'The book has had six owners, and their towns are all gone.',
    'Burning the book undoes it all.',
  ],
  minions: [
    'Three nameless henchmen, who attack one at a time.',
    'A flock of loose pages with edges like razors.',
    'A mixed metaphor, part lion and part tide.',
  ],
  lieutenant:
    'A prophetic crone from chapter two, whose curses work if they scan. She remembers when she was a comic aunt.',
  omen: 'Thunder rolls, indoors, because it suits the mood. A page has been turned.',
};
