// What suits any story. None of it needs furniture that the map may lack.

const words = (text: string) => text.split(' ');

export const NAMES = {
  villain: words(
    'Maur Oskarn Veyl Harrow Corvane Ysolt Dunmarch Sable Orrery Quill Thessaly Morcant Averil Grimsel Tarn Ibbet Lorimer Skerry Vashti Wystan',
  ),
  friend: words(
    'Wren Ash Jory Kit Robin Merrin Tam Ellis Sorrel Pim Linnet Hob Perrin Sidony Col Bryn Alder Emlyn Fenn Rue',
  ),
  town: words(
    'Aldwick Brackwater Coldharbour Dunmere Eelmarsh Fallow Gorsey Hythe Inkpen Kettlewell Lathe Mossend Netherby Otterford Pennyroyal Quarley Rushden Sallow Thrale Umberleigh',
  ),
};

export const PUZZLES = [
  'Four carved faces ask to be fed in turn: “I eat and am never full; I drink and run; I am cut and never bleed; I am broken by a word.” Flame, water, breath and a moment’s silence open a niche.',
  'Five floor stones bear a seed, a shoot, a flower, a fruit and a skull. Trodden in order and then back to the seed, they raise a hidden box. A wrong step rings a gong.',
  'A stone hand holds a box, under the words “Only for one who has nothing.” It opens for anyone who comes with empty hands and pockets.',
  'A painted door has a real keyhole. The painted key hangs on the far wall, and can be carried to it as a shadow or in a mirror.',
  'Three levers are marked Truth, Lie and Either, and all three marks are wrong. Each says its word when touched. The one that really tells the truth opens a cache.',
  'An inscription reads “I show when you cannot see.” With every light out, glowing paint marks a loose stone.',
  'A pair of scales is set in the wall, with a stone heart in one pan. It balances against anything that the giver would truly miss, and then gives it back with a reward.',
  'A prize lies at the bottom of a pipe, too deep and narrow for an arm. It is in a corked flask, and floats up if the pipe is filled.',
  'Seven notes drip from the roof, over and over, and the tune lacks its last. Whoever hums it hears a catch spring open.',
  'Two stone ears are set far apart, under the words “Agree.” A panel opens when both hear the same word at once.',
];

export const STRANGERS = [
  'A pedlar who took a wrong turn two days ago sells candles, string and one true fact about {climax}.',
  'A deserter from the service of $villain wants an escort out, and can draw the way to {prize}.',
  'A scholar is taking rubbings, and has noticed no danger at all. She will read any inscription for a sandwich.',
  'A ghost has forgotten why it haunts this room. It scouts one room ahead for anyone who gives it a good reason.',
  'An earlier rescuer from $town has lost his nerve and his sword. He has seen {rival}, and will say who is there.',
  'A talking rat claims to be an enchanted duke. It is not, but it has been inside {secret}.',
  'A child from $town has followed the party for a dare, and is too frightened to go back alone.',
  'A wounded treasure hunter offers half of a map for a bandage. It shows the nearest trap.',
];

export const FINDS = [
  'A pack has been left in a hurry. It holds rope, two days’ food and an unsent letter to $town.',
  'The way in can be wedged shut, and nothing passes. The party could rest here safely, once.',
  'A crack in the wall carries voices from {climax}. A patient listener learns how many are there.',
  'A dead adventurer’s notes describe the servants of $villain, and one thing that each is afraid of.',
  'Clean water seeps from the wall. A drink of it eases one hurt.',
  'A tally of days is scratched low on the wall, ending with the name $friend and an arrow toward {prize}.',
  'Tracks in the dust show how often the patrols come by. The party cannot be surprised in the next room.',
  'A flask of oil and a good knife are hidden behind a loose stone, with a note: “For the way back.”',
  'A draught from {secret} bends any flame that is held near the floor.',
  'A cloak like those worn in the service of $villain has been dropped here. It would pass in poor light.',
  'Someone has camped here to watch {rival}, and left a list of who came and went.',
  'A lucky charm from $town lies in the dust. Its owner’s family would give a great deal to have it.',
];

/** How a wandering encounter begins. */
export const DOINGS = [
  'The party sees this first.',
  'The noise comes well before the sight.',
  'The trail leads back to {climax}.',
  'There has been a fight already, and it shows.',
  'This comes from behind.',
  'The party is met at the worst moment: in a doorway, or asleep.',
];
