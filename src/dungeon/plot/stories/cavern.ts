import type { Story } from '../story.ts';

export const CAVERN_STORIES: readonly Story[] = [
  {
    title: 'The $place of the Mourning Wyrm',
    hooks: [
      'The wyrm $villain kept the peace with $town for a century. Now she has stopped the river, and says only “Give it back.”',
      'The wells of $town run hot and bitter. The hermit says that the wyrm $villain has lost her egg, and will boil the valley in three days.',
    ],
    villain:
      '$villain, an old blind wyrm. She believes that $town stole her egg, and is damming the spring to drown it all at once.',
    goal: 'Find the egg. The thieves never got it out, and hid it in {prize}.',
    rival:
      '$friend, the last of the egg thieves, starving in {rival}. The others were eaten, and the buyer is still waiting.',
    twist:
      'The egg has hatched. The shell is stuffed with stones, and the hatchling thinks that $friend is its mother.',
    scenes: {
      climax:
        '$villain lies across a groaning dam. She hunts by smell, and listens to anyone who smells of her young. A hard fight here breaks the dam.',
      prize:
        'The egg is bedded in warm moss. It is too heavy and quite cold, and has been glued together with pitch.',
      rival:
        '$friend has singed sleeves and many small bites, and asks for more meat than one person could eat. The thief will guide the party for a promise of safe passage.',
      secret:
        'A hatchling the size of a dog sleeps on a coat and a heap of pilfered coins. It follows anyone who wears the coat.',
    },
    clues: {
      prize: 'Something round and heavy was rolled through the mud here, toward {prize}.',
      climax: 'The stream bed is dry, and hot breath comes down it from {climax}, slow as a tide.',
      secret: 'Tiny scorch marks and chewed bootlaces make a trail to {secret}.',
    },
    rumours: [
      'Four strangers bought a handcart and a great deal of straw.',
      'The wyrm has never broken her word.',
      'A wyrm’s egg takes a hundred years to hatch.',
    ],
    minions: [
      'Four cave newts as long as men, driven out by the heat.',
      'Three kobolds who worship the wyrm, and search every bag.',
      'A scalding mist that gathers round anything cold.',
    ],
  },
  {
    title: 'The $place of the Kindly Mould',
    hooks: [
      'The sick of $town go to the healer $villain in the caves, and come home well, smiling, and smelling of mushrooms. $friend has not come home at all.',
      'Everyone whom Mother $villain has cured says the same words at the same moment. The herbalist $friend went to ask her why.',
    ],
    villain:
      'Mother $villain, once a healer and now the mouth of a great fungus. She will end all loneliness by putting spores in the well of $town.',
    goal: 'Find $friend, the herbalist, who has brewed a cure and is slowly taking root in {prize}.',
    rival:
      'Six of the cured, who live contentedly in {rival}. They were dying before, and do not wish to be saved.',
    twist:
      'The cure kills the mould, and with it all whom it keeps alive. Half a dose would free their minds and spare them.',
    scenes: {
      climax:
        'Mother $villain is grown into the wall among swollen puffballs, which burst if they are struck. She is gentle, and argues through every mouth in the room. She fears the cure and salt.',
      prize:
        '$friend is held to the floor by white threads, clutching a flask. The herbalist says “I” and “we” by turns, and cannot remember where the notes went.',
      rival:
        'The six offer soup, which should be refused. If they are asked one at a time, each admits to missing their own dreams. They will not let the flask pass without a promise.',
      secret:
        'The herbalist’s notes lie by two caged rats. The one that had a full dose is dead, and the one that had half is well and bad-tempered. Rare herbs worth a year’s pay hang drying.',
    },
    clues: {
      prize:
        'Sprigs of rue have been dropped every few paces, and no mould grows near them. They lead to {prize}.',
      climax: 'White threads run along the roof, and thicken like roots toward {climax}.',
      secret: 'A shaky hand has chalked “Before I forget: notes in {secret}. HALF.”',
    },
    rumours: [
      'The cured never quarrel, and never dream.',
      'She really has healed people whom the priest gave up.',
      'Fire is the only safe remedy.',
    ],
    minions: [
      'Three smiling villagers who try to hold people down and feed them.',
      'A bear furred with white mould, which speaks in Mother’s voice.',
      'Walking puffballs that burst into drowsy spores.',
    ],
  },
  {
    title: 'The $place of the Drowned Lantern',
    hooks: [
      'Three ships have struck the rocks at $town since the wrecker $villain stole the harbour lantern. The grain fleet is due tonight.',
      'The lightkeeper $friend is gone, and so is the lantern of $town. A light now shows from the sea caves, where $villain was left to drown.',
    ],
    villain:
      '$villain the wrecker, drowned and walking. The sea will give back her life for a hundred others, and the grain fleet would make up the count.',
    goal: 'Take back the harbour lantern, which is being trimmed in {prize}, and show it from the headland by midnight.',
    rival:
      'Her old crew of smugglers, in {rival}. They like the plunder, but have begun to count how many lives she still lacks.',
    twist:
      'The lightkeeper $friend is her brother, and carried the lantern here himself. It was he who told the excise where to find her.',
    scenes: {
      climax:
        '$villain keeps her tally with four drowned sailors, and the water rises a hand’s breadth each round. She is weak on dry rock. One life that is freely given would settle her whole debt.',
      prize:
        '$friend is polishing the lantern, and wears no chain. He lets it go if he is shown what the wrecks washed up. Its beam holds the drowned at bay.',
      rival:
        'Five smugglers sit on wet bales. They will change sides for a pardon, or if someone points out that she lacks exactly five more than the fleet carries.',
      secret:
        'The excise reward lies here unspent, in a bag with the lightkeeper’s name. Beside it are two children’s toy boats and a letter that begins “Forgive me”.',
    },
    clues: {
      prize: 'Lamp oil floats on the puddles, in rainbows that thicken toward {prize}.',
      climax:
        'Wet footprints that never dry go to {climax}, past sixty-one strokes cut in the rock.',
      secret:
        'Two children once carved their names here, $villain and $friend, with an arrow to “our place”, which is {secret}.',
    },
    rumours: [
      'The lighthouse door was not forced.',
      'No bodies have come ashore from any of the wrecks.',
      'The wrecker cannot bear the sound of church bells.',
    ],
    minions: [
      'Three drowned sailors who drag people toward water.',
      'A crab as wide as a cart, wearing part of a figurehead.',
      'A bobbing false light that leads the way over a drop.',
    ],
  },
];
