import type { Story } from '../story.ts';

export const LAST_ARCHITECT: Story = {
  themes: ['labyrinth'],
  title: 'The $place of the Last Architect',
  hooks: [
    'The maze of the architect $villain grows by a street each month, and has begun to swallow $town. The mason $friend went in to find the plans.',
    'People in $town open their cellar doors and find corridors. Each new wall bears the mark of $villain, who should have died a century ago.',
  ],
  villain:
    '$villain the architect, more mortar than flesh. Death is in the maze looking for him, and he has to keep building to stay ahead.',
  goal: 'Find the master plan in {prize}. A wall that is rubbed out on it is gone, and a line that is drawn on it is built. The mason $friend went in for it, and has not come back.',
  rival:
    'Death, footsore and very polite, resting in {rival}. It has been lost here for a hundred years.',
  twist:
    'Nobody in $town has died for as long, and the town has kept quiet about it. Its elders want the maze stopped, but not solved.',
  scenes: {
    climax: {
      name: 'Building site',
      furniture: { workbench: 'head', rubble: 'scatter' },
      sight: 'A grey man turns from his workbench with a trowel, and the bricks rise to follow it.',
      notes:
        '$villain raises a wall with each sweep of his trowel, to split the party, while two stone journeymen fight. He would stop for a promise that his work will be kept and admired.',
    },
    prize: {
      name: 'Drawing office',
      furniture: { table: 'middle', shelves: 'row' },
      sight: 'A plan covers the whole table. Tiny figures on it stand just where you do.',
      notes:
        'The mason $friend has been studying this, the master plan, for days. It will bear three changes before it tears.',
    },
    rival: {
      name: 'Wayside seat',
      furniture: { bench: 'head' },
      sight: 'A tall, thin traveller sits on a bench with its sandals off, and a scythe beside it.',
      notes:
        'Death asks the way to {climax}. It harms nobody who is not due, and offers each guide one postponement. It is carrying a very long list.',
    },
    secret: {
      name: 'Clerk of works’ office',
      furniture: { desk: 'head', chest: 'corner' },
      sight: 'Spikes of yellow paper stand in rows on a desk.',
      notes:
        'Here are a century’s receipts for bricks, all paid by the elders of $town, and this year’s payment in a strongbox.',
    },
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
  lieutenant:
    'The master mason, a statue with a mallet. It asks whether the party has brought this year’s bricks from the elders.',
  omen: 'Stone grinds on stone. The way by which the party came is now twice as long.',
};
