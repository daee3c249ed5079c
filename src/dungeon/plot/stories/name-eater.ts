import type { Story } from '../story.ts';

export const NAME_EATER: Story = {
  themes: ['labyrinth'],
  title: 'The $place of the Name Eater',
  hooks: [
    'Someone from $town went into the maze last week, and nobody can recall who. There is a spare bed, a spare coat, and a note: “Gone to answer the sphinx $villain.”',
    'The sphinx $villain takes the name of anyone who fails her riddle. The mayor of $town wagered the town’s, and the road to it is already fading.',
  ],
  villain:
    'The sphinx $villain, who wins names at riddles and eats them. With a few more she will be real enough to leave the maze.',
  goal: 'Find the jars of names in {prize}. Among them are the town’s, and that of $friend, whom everyone has forgotten.',
  rival:
    'The nameless, a crowd of grey and forgettable people in {rival}. They would take any name, including the party’s.',
  twist:
    'The sphinx lost her own first name at the same game, and does not know the answer to “Who are you?”',
  scenes: {
    climax: {
      name: 'Riddling floor',
      furniture: { dais: 'head', pillar: 'aisle' },
      sight: 'A lion with a girl’s face lies on a dais. She asks, pleasantly, what you are called.',
      notes:
        '$villain offers riddle for riddle, with names as the stake, and uses her claws on cheats. Hers is “Yours, but others use it more.” If she fails to answer one, she must give back all that she has won.',
    },
    prize: {
      name: 'Larder of names',
      furniture: { shelves: 'row', pots: 'corners' },
      sight: 'The shelves are full of jars, and every jar is whispering.',
      notes:
        'There are hundreds, with a name in each. A name that is let out flies to its owner, or to the nearest person if the owner is dead.',
    },
    rival: {
      name: 'Waiting place',
      furniture: { bench: 'row' },
      sight:
        'There are people on the benches. You had not noticed them, and now you cannot count them.',
      notes:
        'The nameless slip from memory as soon as one looks away. One of them is $friend, and wears a coat that matches the spare. They know the sphinx’s riddle, but not its answer.',
    },
    secret: {
      name: 'First larder',
      furniture: { urn: 'head' },
      sight: 'One small urn stands by itself. The floor round it is worn by paws.',
      notes:
        'The oldest jar of all stands here, on a heap of forfeited rings. It whispers a little girl’s name, and there are claw marks where someone has tried to read the label.',
    },
  },
  clues: {
    prize: 'A murmur like a roll call comes along the floor from {prize}.',
    climax:
      'Tawny hairs and one long feather lie on the way to {climax}, under the words “All comers answered”.',
    secret: 'A loser has written “She goes to {secret} and asks it who she is.”',
  },
  rumours: [
    'The parish register has gaps that nobody made.',
    'The sphinx is bound by her own rules.',
    'The answer is always “a man”.',
  ],
  minions: [
    'Two stone lions that attack whoever was last called by name.',
    'An echo that steals voices, and uses them to split the party.',
    'Three of the nameless, far gone, who claw at anything with writing on it.',
  ],
  lieutenant:
    'A doorman with no face, who takes a nickname as his toll or else fights. He says that the sphinx never answers to “$villain” at first.',
  omen: 'For a minute nobody in the party can remember what the one in front is called.',
};
