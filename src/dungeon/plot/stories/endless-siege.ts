import type { Story } from '../story.ts';

export const ENDLESS_SIEGE: Story = {
  themes: ['keep'],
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
    climax: {
      name: 'War room',
      furniture: { table: 'middle', 'weapon-rack': 'row' },
      sight: 'Four figures in rusted plate lean over a table. The map shows through their hands.',
      notes:
        'Captain $villain stands over her maps with three officers. If the order is read out before the soldiers, they ground their arms. She yields to anyone who says truly what the siege saved.',
    },
    prize: {
      name: 'Waiting room',
      furniture: { skeleton: 'head', bench: 'corner' },
      sight: 'A skeleton in riding boots lies under a shield, as if it had been tidied away.',
      notes:
        'This was the courier, and the order is still in his satchel. Its seal is broken, and the dagger in his back is an officer’s.',
    },
    rival: {
      name: 'Soldiers’ mess',
      furniture: { cauldron: 'middle', bench: 'row' },
      sight: 'Thin grey soldiers ladle nothing from a cauldron, and pass it round.',
      notes:
        'There are a dozen of these ghosts, with $friend tied up behind them. Their corporal will bring them all to {climax} if he is shown that the war is over.',
    },
    secret: {
      name: 'Captain’s retreat',
      furniture: { chest: 'head', stool: 'corner' },
      sight: 'A book lies face down on an army chest. The floor before it is wet with tears.',
      notes:
        'The captain’s diary stops on the day that the courier came. It names the four hundred people of $town who escaped while she held. The pay chest is under it.',
    },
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
  lieutenant:
    'A ghostly ensign of fifteen, who will die again before he gives up the colours. He saw the courier come in.',
  omen: 'A trumpet sounds the stand-to, and boots that are not there run past.',
};
