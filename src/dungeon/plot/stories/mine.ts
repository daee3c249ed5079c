import type { Story } from '../story.ts';

export const MINE_STORIES: readonly Story[] = [
  {
    title: 'The $place of the Singing Seam',
    hooks: [
      'The night shift at $town has not come up for nine days, yet ore still arrives. Overseer $villain says that all is well, and hums as he says it.',
      'A miner named $friend sent up a note in an ore tub: “We cannot stop digging. Bring wax for your ears. Do not trust $villain.”',
    ],
    villain:
      'Overseer $villain, with crystal growing through his skin. He is digging out the thing that sings in the seam, and is a day from it.',
    goal: 'Bring up $friend and the night shift, who are working themselves to death in {prize}.',
    rival:
      'The knockers, small grey folk of the rock, gathered in {rival}. They plan to bring the roof down on everyone.',
    twist:
      'The song is a lullaby. The crystal sings to keep something far larger asleep, and smashing it is the worst thing to do.',
    scenes: {
      climax:
        '$villain hacks at a crystal as tall as a door, beside three miners who guard him. All who hear it want to dig. Any louder noise frees them for a moment.',
      prize:
        'Eleven miners swing their picks in time, with bleeding hands. $friend, who is half deaf, only pretends. Each wakes when their ears are stopped.',
      rival:
        'The knockers speak by tapping, and one knows a little speech. They will wait one hour for a gift of bread, and longer if the crystal is covered again.',
      secret:
        'An old painting shows small folk planting a crystal above a closed eye as wide as the hill. Raw gems have been left below it as offerings.',
    },
    clues: {
      prize:
        'The shift board has every tally hung on one peg, marked {prize}. Picks ring from that way, all together.',
      climax: 'Loose grit on the floor shivers into lines, and they all point toward {climax}.',
      secret:
        'Tiny handprints, at knee height, lead to {secret}. Someone has tried to rub them out.',
    },
    rumours: [
      'The old miners always left a crust for the knockers.',
      'The ground has begun to rise and fall, about twice a day.',
      'One good blow on the crystal would end it.',
    ],
    minions: [
      'Three entranced miners. They fight clumsily, and are somebody’s fathers.',
      'A pit pony crusted with crystal, which charges at any discord.',
      'A swarm of glassy beetles that ring as they bite.',
    ],
  },
  {
    title: 'The $place of the Coiner',
    hooks: [
      'The silver pennies of $town turn to slag after a week. The assayer $friend traced them to a closed mine and its owner, $villain, and has not returned.',
      'The crown will hang the whole council of $town for false coin on Friday, unless someone brings in the coiner $villain and the stolen dies.',
    ],
    villain:
      '$villain, an alchemist, who has a fire spirit chained in a furnace to make slag look like silver. One last wagonload will pay the army, and start a mutiny.',
    goal: 'Recover the royal coin dies from {prize}, where the assayer $friend is forced to work them.',
    rival:
      'A gang of goblin stokers, on strike in {rival}. They have just found out what their wages are made of.',
    twist:
      'The dies were never stolen. The master of the royal mint lent them, and is the one who has ordered the hangings.',
    scenes: {
      climax:
        '$villain throws flasks from behind a furnace on wheels. The spirit inside burns whoever it is told to, until somebody knocks out the pin of its chain.',
      prize:
        '$friend is chained to a coining block with the dies, and has been striking every penny with the king’s head backward, as a cry for help.',
      rival:
        'Nine goblins sit on their shovels. Their speaker wants real coin and a written apology. For either, they will tell of the pin in the furnace chain.',
      secret:
        'The real silver is here, stacked in two equal shares. One is labelled for the master of the mint, and his letters lie on top.',
    },
    clues: {
      prize:
        'A trail of spoiled pennies, each with the head backward, leads toward the hammering in {prize}.',
      climax: 'The air is warm here, and a new flue runs along the roof toward {climax}.',
      secret: 'A scrap of a bill reads “true metal to {secret}, half for our friend at court”.',
    },
    rumours: [
      'Snow never lies on the hill above the mine.',
      'The mint has not reported any theft.',
      'The alchemist really can make silver, on Sundays.',
    ],
    minions: [
      'Three hired toughs with pockets full of bad pennies.',
      'A lumbering man of slag, hot enough to scorch.',
      'A puddle of living quicksilver that goes for the mouth.',
    ],
  },
  {
    title: 'The $place of the Thirteenth Man',
    hooks: [
      'Twelve were dug out of the fall at $town, and the owners swore that was all. Now foreman $villain knocks from below, and the owner’s son $friend has vanished.',
      'Each night another house in $town sinks a foot. The miners say that $villain is still digging down there, and has taken young $friend for company.',
    ],
    villain:
      'Foreman $villain, a year dead and strong as a winch. He is tunnelling under the owner’s house, to let it fall as the roof fell on him.',
    goal: 'Find $friend, the owner’s son, who is shut in {prize} with one candle and a day’s air.',
    rival:
      'The company’s agent and two blasters, in {rival}. They are paid to seal the mine, and do not much care who is in it.',
    twist:
      'The boy came by himself, to bring proof that his father stopped the rescue. The foreman does not know that.',
    scenes: {
      climax:
        '$villain stands by the last prop with a sledge. He needs three blows to break it. He will stop to hear his name read from the roll, or to be promised daylight.',
      prize:
        '$friend is behind a wall of fresh rubble, which takes ten noisy minutes to shift. He asks at once whether they have found his satchel.',
      rival:
        'The agent is all smiles, and offers double pay for any papers that are found. The fuse is cut for half an hour. One of the blasters was the foreman’s friend.',
      secret:
        'The boy’s satchel holds the true shift roll with thirteen names, and an order to stop digging “as the knocking is probably water”. The widow’s unpaid pension is in it too, in gold.',
    },
    clues: {
      prize: 'Drips of good white wax, which no miner could afford, lead to {prize}.',
      climax:
        'A plan of the town is scratched on a shovel, with a cross on the owner’s house. It lies right above {climax}.',
      secret:
        'A torn satchel strap hangs from a nail. Scuffs show that the bag was kicked away toward {secret}.',
    },
    rumours: [
      'The knocking went on for eleven days after the rescue.',
      'The boy quarrelled with his father on the night that he went.',
      'The foreman caused the fall by drinking.',
    ],
    minions: [
      'Two dead miners from older falls, who want company.',
      'A pocket of bad air that moves against the draught.',
      'A runaway ore tub that comes back for a second try.',
    ],
  },
];
