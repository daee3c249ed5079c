import type { Game } from '../../../../model/records.ts';
import { brushTool } from '../../tools/brush.ts';
import { eraserTool } from '../../tools/eraser.ts';
import { polygonTool } from '../../tools/polygon.ts';
import { ellipseTool, lineTool, rectangleTool } from '../../tools/shapes.ts';
import { Hand } from './hand.ts';

/** The room key, by number: what each room is, and what is found there. */
const KEY = [
  ['Porch', 'Wet footprints come down the stairs. None go back up.'],
  [
    'Robbers’ camp',
    'Three bedrolls and a warm fire. Only two robbers are left, and they will not say why.',
  ],
  [
    'Hall of tides',
    'The fountain runs when the river is high, and the north doors open only while it runs.',
  ],
  ['Throne room', 'The king sits where he drowned. He asks each visitor for the toll.'],
  ['Toll house', 'Four hundred years of ferry fares. The lever stops the fountain.'],
  ['Star tower', 'The circle shows tonight’s sky. The stair climbs to a ruin on the hill.'],
  ['Crypt', 'Five ferrymen lie here. The sixth has dug his way out to the east.'],
  [
    'The crossing',
    'The bridge bears one traveller at a time. Whatever nests beyond it knows this.',
  ],
] as const;

const RIVER = '35,2 34,6 32,9 32,13 31,16 32,19 33,22 34,25 37,29';

function build(hand: Hand): void {
  const number = (n: number) => {
    const [purpose, description] = KEY[n - 1]!;
    const key = { purpose, description, creatures: '', traps: '', treasure: '' };
    hand.describeRoom({ name: String(n), key });
  };
  hand.floor('room', rectangleTool, '8,23 15,26');
  hand.floor('room', rectangleTool, '10,26 13,29');
  number(1);
  hand.floor('room', rectangleTool, '2,22 6,27');
  number(2);
  hand.floor('room', polygonTool, '6,9 17,20');
  number(3);
  hand.floor('room', rectangleTool, '8,2 15,7');
  number(4);
  hand.floor('room', rectangleTool, '2,3 5,6');
  number(5);
  hand.floor('room', ellipseTool, '19,1 25,7');
  number(6);
  hand.floor('room', rectangleTool, '18,22 24,28');
  number(7);
  hand.floor('cave', brushTool, '26,15 29,13 33,13 36,15 36,19 33,21 29,19 27,16 32,17', 5);
  hand.floor('cave', brushTool, `32,13 32,9 34,6 ${RIVER}`, 3);
  hand.floor('cave', brushTool, '32,8 30,6 29,4 30,3', 2);
  hand.floor('cave', brushTool, '36,20 38,22 39,24', 2);
  for (const nook of ['27,13 26,11', '37,16 40,16', '27,18 25,19', '34,26 31,28'])
    hand.floor('cave', brushTool, nook, 2);
  hand.floor('cave', brushTool, '36,15 38,12 38,10', 3);
  hand.floor('cave', brushTool, '29,20 29,22 28,24 26,25 25,25', 2);
  number(8);
  hand.floor('cave', eraserTool, '36,14 36,15', 2);

  for (const cells of [
    '11,21 12,22',
    '11,8 12,8',
    '7,24',
    '16,25 17,25',
    '6,4 7,4',
    '18,14 24,15',
    '3,7 3,14',
    '3,14 5,14',
  ])
    hand.floor('hallway', rectangleTool, cells);
  hand.floor('hallway', lineTool, '14,12 22,4', 2);
  hand.wall('opening', '15.7,10.2 16.85,11.35');
  hand.wall('opening', '19.2,6.2 20.8,7.8');
  hand.wall('opening', '11,21 13,21');
  hand.wall('opening', '11,9 13,9');
  hand.wall('opening', '24,14 24,16');
  hand.wall('opening', '25,25 25,27');
  hand.doors('11.7,23 11.7,8', { double: true });
  hand.doors('18,14.7', { double: true }, 'portcullis');
  hand.doors('7,24.5 18,25.5 3.5,7');
  hand.doors('8,24.5 16,25.5', {}, 'archway');
  hand.doors('6,4.5', { locked: true });
  hand.doors('8,4.5 6,14.5', { secret: true });

  hand.paint('shallow-water', RIVER, 3);
  hand.run('bridge', '29,16.5 34,16.5');
  hand.stairs('up', '10,27 10,29 13,29');
  hand.describeItem({ entrance: true });
  hand.stairs('up', '23,2 24,3', { spiral: true });
}

function furnish(hand: Hand): void {
  hand.put('statue', '8.6,26.4,225 15.4,26.4,135');
  hand.put('brazier', '9.5,23.5 14.5,23.5 9.2,3.6 14.8,3.6');
  hand.put('campfire', '4.3,25.6');
  hand.put('bedroll', '2.6,26.8 5.8,27.3,80 2.7,24.4,8');
  hand.put('crate', '2.5,22.5 3.4,22.6,20');
  hand.put('barrel', '6.4,22.5 5.6,22.5');
  hand.put('sack', '6.4,23.3,30');
  hand.span('fountain', '10,13 13,16');
  hand.put('pillar', '10.5,11.5 13.5,11.5 15.5,13.5 15.5,16.5 10.5,18.5 8.5,16.5 8.5,13.5');
  hand.put('broken-pillar', '14,18.3,340');
  hand.put('statue', '8.3,11.3,315 8.3,18.7,225');
  hand.span('dais', '10,2 13,4');
  hand.put('throne', '12,2.9');
  hand.put('pillar', '9.5,5.5 14.5,5.5');
  hand.put('urn', '8.5,7.5 15.5,7.5');
  hand.put('chest', '2.6,3.5 5.3,3.5');
  hand.put('hoard', '3.8,3.7 2.7,4.7');
  hand.put('lever', '5.4,6.4');
  hand.put('trap', '3.5,10.5');
  hand.put('magic-circle', '21.8,4.2');
  hand.put('lectern', '24.6,5.6,110');
  hand.put('sarcophagus', '19.5,23 21.5,23 23.5,23 19.5,28,180 21.5,28,180');
  hand.put('coffin', '23.4,27.7,200');
  hand.put('rubble', '24.4,25.6 25.6,25.3 23.2,14.6');
  hand.put('bones', '27.6,24.6 36.2,19.6,70');
  hand.put('skeleton', '27.6,17.6,130');
  hand.put('nest', '40,16.8');
  hand.put('boat', '32.6,20.6,340');
  hand.put('crystal', '38.5,10.2 37.8,11.3,50 39,11.8,100');
  hand.put('stalagmites', '26.9,12 29.4,11.9,90 35.4,11.9,200 35.6,21.6,40 37.6,19.4 30.2,4.6');
  hand.put('mushrooms', '25.9,19.6 26.7,19.2,200 32,28.6,120 39.8,24.8,60');
  hand.put('boulders', '29.6,20.6,40');
  hand.put('rock', '32.4,11.4 34.4,24.6,90 34.8,5,200');
  hand.put('web', '8.5,2.5 2.5,6.5,270');
}

export function drawTomb(): Game {
  const subtitle = 'He took a toll from all who crossed, and death has not changed his habits.';
  const hand = new Hand('Tomb of the River King', {
    name: 'The tomb',
    width: 44,
    height: 32,
    lookSettings: { shadow: 0.8, title: true, subtitle, compass: true, scaleBar: true },
  });
  build(hand);
  furnish(hand);
  return hand.game;
}
