import type { Story } from '../story.ts';

export const KEEP_STORIES: readonly Story[] = [
  {
    title: 'The $place of the False Baron',
    hooks: [
      'Baron $villain came home from the war a kinder man, and then doubled the taxes. A note thrown from his wall says “That is not me.”',
      'The old dog of Baron $villain will not go near him. His daughter $friend noticed, and has not been seen in $town since.',
    ],
    villain:
      'A face-stealer who passes as Baron $villain. Tomorrow the king’s envoy comes, and it means to leave wearing the envoy.',
    goal: 'Free the true baron from {prize}. The creature has to keep him alive, and look at him daily, to hold his shape.',
    rival:
      '$friend, the baron’s daughter, hiding in {rival} in a scullion’s clothes. She has a crossbow and one bolt.',
    twist:
      'The baron hired the creature himself, to go to the war in his place. It served six years, and he tried to pay it with poison.',
    scenes: {
      climax:
        'The false baron dines with four guards who believe in him. Once wounded, he takes the face of whoever struck. He casts the wrong shadow by firelight.',
      prize:
        'The true Baron $villain is chained before a good lamp and a chair. He promises anything, and has no war wounds at all.',
      rival:
        '$friend knows the guards’ rounds and the password, which is “harvest”. She asks only that someone tell her which one to shoot.',
      secret:
        'A contract in the baron’s hand promises a farm and a name for six years’ soldiering. With it are a campaign medal, an empty vial and the year’s taxes.',
    },
    clues: {
      prize: 'A kitchen slate orders two of the baron’s dinners each day, one of them to {prize}.',
      climax:
        'The steward’s plan for the envoy’s visit reads “a private audience in {climax}, no servants, no mirrors”.',
      secret: 'A ring of keys has one label in the baron’s old handwriting: “{secret}. Mine only.”',
    },
    rumours: [
      'Every mirror in the keep was sold last spring.',
      'The baron was a coward as a boy, and came home a hero.',
      'The daughter ran off with a tinker.',
    ],
    minions: [
      'Three guards, loyal and uneasy. Good evidence turns them.',
      'A sergeant with two mastiffs, paid not to wonder.',
      'A half-made copy of a guard, with a face like wet clay.',
    ],
  },
  {
    title: 'The $place of the Endless Siege',
    hooks: [
      'The war ended sixty years ago, but dead Captain $villain still holds the pass, and shoots every carter from $town as a spy.',
      'A surveyor named $friend went to measure the old keep. Captain $villain, long dead, has sent word that the spy hangs at dawn.',
    ],
    villain:
      'Captain $villain, a ghost in rusted plate, who swore to hold until relieved. She is planning a sally against $town.',
    goal: 'Find the order of relief. The courier who brought it got as far as {prize}.',
    rival:
      'The ghosts of the common soldiers, who meet in {rival} to talk of mutiny. They hold the surveyor $friend, and want to go home.',
    twist:
      'The captain read the order, and killed the courier. Her garrison had starved by then, and she could not bear that it was for nothing.',
    scenes: {
      climax:
        'Captain $villain stands over her maps with three officers. If the order is read out before the soldiers, they ground their arms. She yields to anyone who says truly what the siege saved.',
      prize:
        'The courier’s bones lie under a fallen shield, with the order in his satchel. Its seal is broken, and the dagger in his back is an officer’s.',
      rival:
        'A dozen thin ghosts share an empty pot, with $friend tied up beside them. Their corporal will bring them all to {climax} if he is shown that the war is over.',
      secret:
        'The captain’s diary stops on the day that the courier came. It names the four hundred people of $town who escaped while she held. The pay chest is under it.',
    },
    clues: {
      prize:
        'The gate book’s last line is “Courier admitted, sent to wait in {prize}.” Nobody signed him out.',
      climax: 'Fresh orders are chalked up: “Officers to {climax}. We march on $town at moonset.”',
      secret: 'An orderly has scratched “She goes to {secret} at night, and we hear her weeping.”',
    },
    rumours: [
      'A rider was sent with the peace, and never came back.',
      'Half of the town descends from those who fled through the pass.',
      'The ghosts cannot see anyone who wears green.',
    ],
    minions: [
      'Two ghostly sentries who ask for a password sixty years old.',
      'Four starved pikemen, who stop fighting for food.',
      'An empty suit of armour that still walks the rounds.',
    ],
  },
  {
    title: 'The $place of the Magpie Queen',
    hooks: [
      'The bandit $villain, who calls herself the Magpie Queen, has stolen the charter of $town. Without it the duke may sell the town on quarter day.',
      'The Magpie Queen $villain is holding an auction in a ruined keep tonight. Lot nine is the charter of $town, and the town has eleven coins.',
    ],
    villain:
      '$villain the Magpie Queen, a bandit with a cloak of feathers that lets her fly. She is selling her plunder to buy a pardon.',
    goal: 'Take back the town’s charter, which is stored with the other lots in {prize}.',
    rival:
      '$friend, the duke’s agent, lodged in {rival} with a purse of gold and orders to burn the charter.',
    twist: 'The mayor of $town sold her the charter, and is to get half of the price.',
    scenes: {
      climax:
        '$villain calls the bids from a high perch, over five bandits and a dozen nervous buyers. She drops things on people. She cannot resist a wager or anything that glitters.',
      prize:
        'The lots are ticketed on trestles, and a tame magpie screams if one is lifted. The charter is rolled up inside a stuffed pike.',
      rival:
        '$friend takes the party for fellow bidders, and proposes a ring to keep the price down. The agent has not been paid for a year, and could be turned.',
      secret:
        'Here are the things that she will not sell: a child’s shoe, a bag of rubies, and a receipt for one charter, signed by the mayor.',
    },
    clues: {
      prize:
        'A dropped catalogue says that the lots may be viewed in {prize}, “weapons to be left outside”.',
      climax: 'Arrows of black and white feathers are pinned to the wall. They point to {climax}.',
      secret:
        'A magpie flies past with a ring in its beak, and comes back from {secret} without it.',
    },
    rumours: [
      'The town chest was opened with its own key.',
      'Her gang does not know that the pardon is for one.',
      'She turns into a bird at sunrise.',
    ],
    minions: [
      'Four bandits in stolen finery, acting as footmen.',
      'A cloud of magpies that snatch keys, rings and spectacles.',
      'An ogre doorman with a guest list that he cannot read.',
    ],
  },
];
