// What suits any story. None of it needs furniture that the map may lack.

const words = (text: string) => text.split(' ');

/** The lists differ in length, so that the same names seldom meet again. People's suit anyone. */
export const NAMES = {
  villain: words(
    'Maur Oskarn Veyl Harrow Corvane Isk Dunmarch Sable Orrery Quill Thessiger Morcant Averne Grimsel Tarn Ibbet Lorimer Skerry Vask Wyvill Crake Malpas Ketch',
  ),
  friend: words(
    'Wren Ash Jory Kit Robin Merrin Tam Ellis Sorrel Pim Linden Hollis Perrin Sidney Corey Bryn Alder Emlyn Fenn Rue Lark',
  ),
  town: words(
    'Aldwick Brackwater Coldharbour Dunmere Eelmarsh Fallow Gorsey Hythe Inkpen Kettlewell Lathe Mossend Netherby Otterford Pennyroyal Quarley Rushden Sallow Thrale Umberleigh Varley Withy',
  ),
};

export const PUZZLES = [
  'Four carved faces ask to be fed in turn: “I eat and am never full; I run and have no legs; I am cut and never bleed; I am broken by a word.” Flame, water, air and silence open a niche.',
  'Five floor stones bear a seed, a shoot, a flower, a fruit and a skull. Trodden in order and then back to the seed, they raise a hidden box. A wrong step rings a gong.',
  'A stone hand holds a box, under the words “Only for one who has nothing.” It opens for anyone who comes with empty hands and pockets.',
  'A painted door has a real keyhole. The painted key hangs on the far wall, and can be carried to it as a shadow or in a mirror. The door then opens on a real cupboard.',
  'Three drawers are marked Gold, Needle, and Gold or Needle, under the words “Every label lies.” One holds a prize, one a poisoned needle and one dust. The prize is in the one marked Needle.',
  'An inscription reads “I show when you cannot see.” With every light out, glowing paint marks a loose stone.',
  'A pair of scales is set in the wall, with a stone heart in one pan. It balances against anything that the giver would truly miss, and then gives it back with a reward.',
  'A prize lies at the bottom of a pipe, too deep and narrow for an arm. It is in a corked flask, and floats up if the pipe is filled.',
  'Seven notes drip from the roof, over and over, and the tune lacks its last. Whoever hums it hears a catch spring open.',
  'Two stone ears are set far apart, under the word “Agree.” A panel opens when both hear the same word at once.',
  'A carved head says “Tell me something that I do not know”, and answers “I know” to every fact. Any secret of the speaker’s own makes its jaw drop, with a prize on the tongue.',
  'A mirror shows the room with a casket in it that is not there. It can be lifted by someone who watches only the glass.',
  'A painted king holds out a real cup, under the words “Fill me from no well, cloud or cask.” Tears, sweat or blood will do, and his other hand opens.',
  'Six pegs hold five stone cloaks, under the words “Guests may enter.” Any cloak that is hung on the sixth turns to stone, and a cupboard swings open.',
  'A sundial is set in the floor, where no sun comes, under the words “Come back at noon.” A lamp that is held to make it read twelve lifts the dial.',
  'A niche is guarded by a stone dog, whose jaws snap at any hand. Its collar says “Good boy.” It rolls over when it is told so.',
  'Three stone monks are carved in the wall, under the words “The eldest speaks last.” Their beards differ in length. Tugged from shortest to longest, they open the last one’s mouth.',
  'A coffer is chained to the wall with nine locks, and nine hundred keys hang beside it. None fits. The hinges have no pins, and the lid lifts from the back.',
  'A wall of small tiles spells “NEW DOOR”, under the order “Make one word of these.” The tiles come loose. Laid as “ONE WORD”, they open a hatch.',
  'A carved sleeper holds a box to her chest, and grips it harder at any pull. A yawn in her hearing makes her yawn too, and she lifts a hand to cover it.',
  'An hourglass is fixed in the wall, with a key in its upper half, under the words “All things come.” The key drops out after ten minutes. Any touch sends the sand back up.',
  'Two jugs on chains hold three pints and five, beside a spout and a stone cup marked “Four.” Exactly four pints sink the cup, and raise a box.',
  'A carved beggar and a carved lord each hold out a bowl. The lord keeps whatever he is given. The beggar bows for the smallest coin, and shows a hollow behind him.',
  'A row of wall hooks is labelled M, T, W, T, F and S, and a seventh is blank. Chalking an S under it, for the day that is missing, lets it turn like a handle.',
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
  'A tax assessor is valuing the place, room by room. He has been thrown out of {climax}, and describes it with feeling.',
  'A cook has run away from the service of $villain with a ham. She knows when the guards eat, and what would put them to sleep.',
  'A rival adventurer is stuck to the waist in a hole. He offers first pick of the loot, and will keep his word if he is watched.',
  'An old woman comes here for mushrooms, and nothing has ever dared to stop her. She knows which rumour is false.',
  'A messenger with a letter for $villain would be glad to have someone else deliver it. It would get one person into {climax}.',
  'Two lovers from $town meet here, and beg not to be mentioned. They have overheard what is said in {rival}.',
  'A locksmith was hired by $villain, and has not been paid. She will open any one lock here out of spite.',
  'A ballad singer is looking for an ending, and offers to make the party famous. His third verse gives away what is in {prize}.',
  'A guard in the service of $villain is having his first day, and takes the party for the people who are to train him.',
  'A skull on a ledge has been bored for ninety years. Carried along, it whispers a warning of each trap, and will not stop talking otherwise.',
  'A mapmaker from $town has paced this floor twice, and cannot make it add up. The missing space is {secret}.',
  'A goatherd is after a stray that ran toward {climax}. He knows nothing of any villain, and is going in regardless.',
  'A bailiff has come to serve a writ on $villain. She will stand behind the party, and swear afterwards that it was all lawful.',
  'A prisoner has picked his own lock, and is waiting for a better moment. He has carried meals to {prize}, and counted the steps.',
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
  'A list of passwords has been dropped, with all but the last crossed out. It will work once.',
  'An alarm cord runs along the wall toward {climax}. It could be cut, or pulled at a useful moment.',
  'A burglar’s chalk marks show which doors nearby are locked, and where the keys were last seen.',
  'A half-burned letter from $villain shows, between the threats, real fear of what is in {secret}.',
  'A tame jackdaw is caught in a snare. Once it is freed, it follows, and screams before any ambush.',
  'A bottle of good brandy is hidden here, with two cups. Whoever is in {rival} would talk more freely for it.',
  'A duty roster is pinned to the wall. It shows one hour in which nobody guards {prize}.',
  'An unpaid bill from a carter in $town lists six loads brought here by night for $villain. The last was taken all the way to {climax}.',
  'A ball of string is tied here, and runs off toward {rival}. It was laid by someone who meant to come back.',
  'A dented horn hangs on a nail. One blast calls the nearest guards here, and away from wherever they were.',
];

/** What has moved in by itself, and serves nobody. */
export const MONSTERS = [
  'A centipede as long as a rope, which drops from the roof.',
  'A grey ooze that passes for wet stone, and eats metal first.',
  'Five starved deserters, who want boots more than blood.',
  'An ogre with a bad foot, collecting a toll that he has just invented.',
  'A cloud of biting bats, which go for whoever holds the light.',
  'Two hunting spiders. One shows itself, so that the other need not.',
  'A dead adventurer, still looking for the rest of her party, and recruiting by force.',
  'A lizard as big as a pony, whose spit hardens like mortar.',
  'A cloak that hangs on the wall, and has teeth in its lining.',
  'Four treasure hunters, who think that the party has already found it.',
  'A cold spot that follows the warmest person, and feeds.',
  'A boar with a broken spear in it, which has been angry for years.',
];

/** What makes one fight unlike the last. Each suits one foe or many. */
export const TACTICS = [
  'A quiet party gets the first move.',
  'The attack comes when half of the party is through the way in.',
  'A fight here is heard in the next room.',
  'The floor is slick, and anyone who runs may fall.',
  'A strong draught puts out any open flame.',
  'The roof is loose, and a hard blow on the wall brings some of it down.',
  'Food or a convincing bluff would avoid a fight.',
  'Dust rises after the first round, until friend looks like foe.',
  'There has been one fight here already, and the wounds show.',
  'A beaten foe flees toward {climax}, and can be followed.',
];

/** Why the villain's creatures are worse on a lower level than they were above. */
export const ADVANTAGES = [
  'As many again arrive in the third round, unless the fight is kept quiet.',
  'Word of the party has come down from above, and an ambush is ready.',
  'The party’s best trick has been reported from above, and fails the first time.',
  'Here $villain is too near for any thought of flight or surrender.',
  'A gift from $villain turns aside the first blow that would kill.',
  'The lights go out as the fight begins, and only the party minds.',
  'The way in is cut off as soon as the last of the party is through.',
  'A second attack comes from behind in the second round.',
];
