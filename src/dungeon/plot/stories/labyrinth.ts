import type { Story } from '../story.ts';

export const LABYRINTH_STORIES: readonly Story[] = [
  {
    title: 'The $place of the Last Architect',
    hooks: [
      'The maze of the architect $villain grows by a street each month, and has begun to swallow $town. The mason $friend went in to find the plans.',
      'People in $town open their cellar doors and find corridors. Each new wall bears the mark of $villain, who should have died a century ago.',
    ],
    villain:
      '$villain the architect, more mortar than flesh. Death is in the maze looking for him, and he has to keep building to stay ahead.',
    goal: 'Find the master plan in {prize}. A wall that is rubbed out on it is gone, and a line that is drawn on it is built.',
    rival:
      'Death, footsore and very polite, resting in {rival}. It has been lost here for a hundred years.',
    twist:
      'Nobody in $town has died for as long, and the town has kept quiet about it. Its elders want the maze stopped, but not solved.',
    scenes: {
      climax:
        '$villain raises a wall with each sweep of his trowel, to split the party, while two stone journeymen fight. He would stop for a promise that his work will be kept and admired.',
      prize:
        'The master plan covers a table, and the mason $friend has been studying it for days. It will bear three changes before it tears.',
      rival:
        'Death asks the way to {climax}. It harms nobody who is not due, and offers each guide one postponement. It is carrying a very long list.',
      secret:
        'Here are a century’s receipts for bricks, all paid by the elders of $town, and this year’s payment in a strongbox.',
    },
    clues: {
      prize: 'A mason’s chalk line, freshly snapped, runs along the floor to {prize}.',
      climax: 'The mortar is damp here, and wetter still toward {climax}, where a trowel scrapes.',
      secret:
        'A delivery note says “Bricks as usual. Leave the bill in {secret}, and tell no one in town.”',
    },
    rumours: [
      'The gravedigger of the town keeps bees, for want of work.',
      'The architect never could resist a compliment.',
      'Keeping a hand on the left wall always works.',
    ],
    minions: [
      'Two stone journeymen who try to brick people in.',
      'A plumb line that drops from the roof and strangles.',
      'A stretch of wall that shuffles up behind the last in line.',
    ],
  },
  {
    title: 'The $place of the Horned Heir',
    hooks: [
      'Every seventh year $town sends a youth to the horned beast, by order of the regent $villain. This year the lot fell on $friend, whose aunt has savings.',
      'The regent $villain has gone into the maze with huntsmen, a day after $friend was sent in as tribute. The beast turns twenty-one tomorrow.',
    ],
    villain:
      'The regent $villain, who has come with a boar spear to kill the beast before its birthday, and means to leave no witnesses.',
    goal: 'Find $friend, this year’s tribute, who is in {prize}.',
    rival: 'The horned beast, which lives in {rival}. It is huge, shy and well read.',
    twist:
      'The beast is the rightful heir, cursed in the cradle by the regent. The curse ends if it is called by its name, which is Corin.',
    scenes: {
      climax:
        '$villain waits in ambush with four huntsmen and a net. The huntsmen think that they serve the crown, and would kneel to the true heir.',
      prize:
        '$friend is here with the two earlier tributes, all in good health. They have been teaching the beast to read, and fear the regent far more.',
      rival:
        'The beast roars once, for form’s sake, and then asks for news. It knows every passage, and does not know who it is.',
      secret:
        'A royal cradle has been walled up here, with two holes worn in its pillow. The silver christening cup in it is engraved “Corin”.',
    },
    clues: {
      prize:
        'A red thread is tied to a nail, and runs off to {prize}. A note on it says “Supper is at six.”',
      climax:
        'Nailed boots and dogs have passed this way to {climax}, and someone has dropped a royal glove.',
      secret: 'A nurse has scratched “I left what was his in {secret}. May he find it.”',
    },
    rumours: [
      'The baby prince died in the same week that the beast was first heard.',
      'No bones have ever been found.',
      'The beast can be killed only with bronze.',
    ],
    minions: [
      'Two huntsmen with crossbows, lost and jumpy.',
      'Three boarhounds in spiked collars.',
      'The regent’s poisoner, leaving baited honey cakes.',
    ],
  },
  {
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
      climax:
        '$villain offers riddle for riddle, with names as the stake, and uses her claws on cheats. Hers is “Yours, but others use it more.” If she fails to answer one, she must give back all that she has won.',
      prize:
        'Hundreds of jars whisper on shelves. A name that is let out flies to its owner, or to the nearest person if the owner is dead.',
      rival:
        'The nameless slip from memory as soon as one looks away. One of them is $friend, and wears a coat that matches the spare. They know the sphinx’s riddle, but not its answer.',
      secret:
        'The oldest jar of all stands here, on a heap of forfeited rings. It whispers a little girl’s name, and there are claw marks where someone has tried to read the label.',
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
  },
];
