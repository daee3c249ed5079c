import { purpose, rich, type Theme } from '../theme.ts';

export const sewer: Theme = {
  titles: {
    places: ['Sewers', 'Drains', 'Culverts', 'Cisterns'],
    epithets: ['the Rat Queen', 'the Old City', 'the Black Tide', 'the Lost Ward'],
  },
  entrance: purpose(
    'Manhole',
    { ladder: 'head', grate: 'corner' },
    'Street noise comes down the ladder, and stops when the cover is shut.',
    'Flood marks are painted beside the ladder. The highest is on the ceiling.',
  ),
  purposes: {
    small: [
      purpose(
        'Flushers’ store',
        { barrel: 'corners' },
        'Waders hang above the barrels, and one pair is not empty.',
        'The barrels hold lime, and a rake stands in each.',
      ),
      purpose(
        'Valve room',
        { lever: 'head' },
        'A lever is tied down, with a note that says only Please.',
        'The lever shudders in time with the pipes.',
      ),
      rich(
        purpose(
          'Tosher’s hoard',
          { sack: 'row' },
          'Sacks of lost spoons, buckles and teeth are sorted with love.',
          'Everything that the city ever dropped seems to be in these sacks.',
        ),
      ),
      purpose(
        'Rats’ nest',
        { nest: 'corners' },
        'The nests are woven from hair and playing cards.',
        'Small eyes shine in every nest, and none of them blink.',
      ),
      purpose(
        'Blocked drain',
        { slime: 'scatter', grate: 'head' },
        'Grey grease has closed the grate, and bulges through it.',
        'Something behind the grate is pushing the slime out.',
      ),
    ],
    medium: [
      purpose(
        'Smugglers’ landing',
        { crate: 'row', barrel: 'corners' },
        'The crates are marked Turnips, and clink.',
        'A tide table is pinned to the crates, with tonight ringed.',
      ),
      purpose(
        'Settling tank',
        { pool: 'middle', grate: 'corners' },
        'A crust has formed on the pool, almost thick enough to walk on.',
        'Bubbles rise in the pool, one at a time, in a line.',
      ),
      purpose(
        'Beggars’ lodging',
        { bed: 'row', cauldron: 'corner' },
        'The beds are made of doors, and each still has its number.',
        'House rules hang over the cauldron. The first is No questions.',
      ),
      purpose(
        'Mushroom farm',
        { mushrooms: 'scatter' },
        'Trays of mushrooms are labelled for the best inns in town.',
        'The mushrooms turn slowly toward any warmth.',
      ),
      purpose(
        'Surveyor’s office',
        { desk: 'head', bookshelf: 'row' },
        'The plan on the desk shows one more tunnel than there should be.',
        'Damp has swollen the ledgers tight in their shelves.',
      ),
    ],
    large: [
      purpose(
        'Buried street',
        { 'lamp-post': 'aisle' },
        'Shop fronts line a street that the city built over.',
        'The street lamps are lit, though nobody has paid for oil in centuries.',
      ),
      purpose(
        'Pump hall',
        { pillar: 'aisle', lever: 'head' },
        'Beams as thick as oxen nod among the pillars.',
        'The pumps have stopped, and the silence makes the ears ring.',
      ),
      purpose(
        'Thieves’ court',
        { throne: 'head', barrel: 'row' },
        'A barber’s chair serves as a throne, with barrels for the jury.',
        'Sentences are chalked behind the throne. Most are Swim.',
      ),
    ],
  },
  hooks: [
    'Every well in the ward ran backward last night.',
    'The rat catchers have all resigned, and each has bought a house.',
  ],
  details: [
    'A cart rumbles overhead, and grit sifts down.',
    'A warm draught brings the smell of a bakery, and then of everything else.',
    'Chalk arrows point both ways.',
    'Water drips in three different notes.',
    'A line of scum shows how high the last flood came.',
    'Something plops, just out of sight.',
    'Voices come down a pipe, arguing about supper.',
    'The bricks are furred with white salt.',
  ],
  creatures: [
    'A swarm of rats that moves like one animal, and begs like a dog.',
    'A blind white crocodile with a jewelled collar.',
    'Three smugglers, lost, each blaming the others.',
    'A heap of grease and rags that creeps toward lamplight.',
    'Leeches as long as an arm, which drop from the vault.',
    'Two toshers with long hoes, who defend their patch.',
    'An escaped prisoner, who asks what year it is.',
    'A mudlark of ten, who sells directions and tells the other side too.',
    'A drowned lamplighter, still on his round.',
    'A sow and her litter, who have never seen the sky.',
  ],
  masters: [
    'The king of the beggars, who knows what every house throws away.',
    'An eel that has grown too large to leave.',
  ],
  traps: [
    'Marsh gas pools here, and a naked flame sets it off. Lamps burn blue at the door.',
    'A trip wire opens a sluice, which sweeps the room for a minute.',
    'A rusted grate gives way under more than one person.',
    'A dyer’s drain empties here without warning, scalding and blue. The wall is stained.',
    'A crust of scum looks like floor, and is ten feet deep. Rats go round it.',
    'Smugglers have strung fish hooks at face height. They glint in a raised lamp.',
    'A plank has been sawn half through. There is fresh sawdust on the slime.',
  ],
  treasures: [
    'A wedding ring with a famous name inside it.',
    'A ring of keys to the cellars of six rich houses.',
    'A cask of untaxed brandy.',
    'A forger’s dies, wrapped in oilcloth.',
    'A set of gold teeth.',
    'A murder weapon with a crest on it.',
    'A bottle of scent that hides any smell for an hour.',
    'A map of the drains, with a way into the treasury.',
    'A lump of lost coins, rusted together, as big as a loaf.',
    'Waders that keep their wearer dry even under water.',
  ],
};
