import { purpose, rich, type Theme } from '../theme.ts';

export const temple: Theme = {
  titles: {
    places: ['Temple', 'Sanctuary', 'Minster', 'Basilica'],
    epithets: ['the Veiled Sun', 'the Ninth Hour', 'the Patient God', 'the Broken Vow'],
  },
  entrance: purpose(
    'Pilgrims’ door',
    { font: 'head', candles: 'corners' },
    'Hundreds of sandals wait in pairs beside a dry font.',
    'The candles have been lit in order, all but the last.',
  ),
  purposes: {
    small: [
      purpose(
        'Vestry',
        { wardrobe: 'row' },
        'Robes hang in order of rank, and the grandest is still warm.',
        'One wardrobe has been nailed shut.',
      ),
      purpose(
        'Penitent’s cell',
        { bed: 'head' },
        'Two hollows are worn in the floor beside the bed.',
        'A list of sins hangs over the bed, ticked off like errands.',
      ),
      rich(
        purpose(
          'Offertory',
          { chest: 'row' },
          'Each chest has a slot, and a different god’s name scratched out.',
          'The chests are labelled Hope, Thanks and Fear. The last is the largest.',
        ),
      ),
      purpose(
        'Candle store',
        { crate: 'corners', candles: 'head' },
        'Crates of candles are sorted by the length of the prayer.',
        'The air is sweet with beeswax.',
      ),
      purpose(
        'Oracle’s closet',
        { stool: 'head' },
        'A stool stands by a speaking tube that runs into the wall.',
        'Answers are chalked above a stool, ready for any question.',
      ),
    ],
    medium: [
      purpose(
        'Side chapel',
        { altar: 'head', candles: 'corners' },
        'The altar is heaped with small wax hands and feet.',
        'A lesser saint has this altar, and has been left a single apple.',
      ),
      purpose(
        'Scriptorium',
        { desk: 'row', bookshelf: 'head' },
        'Every desk holds the same page, broken off at the same word.',
        'The books are chained, and one chain hangs empty.',
      ),
      purpose(
        'Refectory',
        { table: 'middle', barrel: 'corners' },
        'The table is laid for a fast, with empty bowls.',
        'Someone has eaten at every place, a little from each.',
      ),
      purpose(
        'Dormitory',
        { bed: 'row' },
        'The beds are made so tightly that nobody could lie in them.',
        'Each pillow has a stone under it.',
      ),
      purpose(
        'Baptistery',
        { fountain: 'middle' },
        'The fountain runs upward for a moment whenever a name is spoken.',
        'Wet footprints leave the fountain, and none go to it.',
      ),
    ],
    large: [
      purpose(
        'Chapter house',
        { lectern: 'head', pillar: 'aisle' },
        'A vote is chalked on the lectern, and it is a tie.',
        'A whisper at the lectern carries to every corner.',
      ),
      purpose(
        'Hall of saints',
        { statue: 'aisle' },
        'The saints stand in two rows, and all have their eyes bound.',
        'One statue is much newer than the rest, and looks surprised.',
      ),
      purpose(
        'Bell hall',
        { chains: 'head', pillar: 'aisle' },
        'Chains go up into the dark, where something heavy sways.',
        'The floor is cracked in a ring, where the great bell once fell.',
      ),
    ],
  },
  hooks: [
    'The temple’s prayers have begun to be answered, word for word, and the town wants it stopped.',
    'No pilgrim has come back since spring, though their letters home are very cheerful.',
  ],
  details: [
    'Cold incense catches in the throat.',
    'Somewhere a single voice holds one note.',
    'The gilding has been rubbed away as high as a hand can reach.',
    'Paper prayers are pushed into every crack.',
    'A painted eye looks down from the ceiling.',
    'The floor is dented by centuries of knees.',
    'A bell sounds once, very softly.',
    'Rose petals lie here, still fresh.',
  ],
  creatures: [
    'Four masked acolytes, who ask for the day’s password and have forgotten it themselves.',
    'A stone lion that lets nobody pass with a drawn blade.',
    'A flock of temple doves, grown fat and fond of meat.',
    'Two robbers in stolen vestments, who bless people nervously.',
    'A gilded idol that moves only while someone is speaking.',
    'A hermit under a vow of silence, with urgent news.',
    'A relic seller, with four of the same finger.',
    'A choir of ghosts who lack a bass, and will not let one leave.',
    'A sacred goat that may not be hindered, and knows it.',
    'An inquisitor and her clerk, looking for anyone at all.',
  ],
  masters: [
    'The high priest, who has not been contradicted in sixty years.',
    'A winged messenger, chained here until its message is heard.',
  ],
  traps: [
    'A blade sweeps the doorway at neck height. Those who bow pass under it.',
    'A censer spills sleeping smoke when the floor stone under it is pressed.',
    'An alms box grips any hand that takes out more than it put in.',
    'A painted sun blinds whoever looks up at it. The worshippers in the mural all look down.',
    'The floor drops under anyone in shoes. Sandals are lined up at its edge.',
    'A bell falls on whoever pulls its rope. The floor below is cracked in a ring.',
    'A ward strikes dumb the first to speak. Every carved face has a finger to its lips.',
  ],
  treasures: [
    'A silver censer, whose smoke drifts toward the nearest liar.',
    'A prayer book with garnets in its clasp.',
    'A cope stitched with gold wire, heavy enough to turn a knife.',
    'A flask of holy oil that burns under water.',
    'A gold halo from a statue, which really floats.',
    'A string of amber beads, each with a prayer trapped in it.',
    'A blank pardon, signed and sealed.',
    'A chalice that turns poison blue.',
    'A pilgrim’s staff that always falls toward home.',
    'A bag of silver eyes, left in thanks for cures.',
  ],
};
