import type { Game } from '../../../../model/records.ts';
import { rectangleTool } from '../../tools/shapes.ts';
import { Hand } from './hand.ts';

function drawLand(hand: Hand): void {
  hand.paint('grass', '0,0 27,20', 1, rectangleTool);
  hand.paint('dirt', '9,7 11,7 10,8', 5);
  hand.paint('dirt', '12,9 15,9', 3);
  hand.paint('dirt', '11,9 12,13', 2);
  hand.paint('road', '0,17 4,16 9,14 14,13 24,13 27,11', 3);
  hand.paint('shallow-water', '23,0 22,3 20,6 20,10 20,15 22,18 22,20', 3);
  hand.paint('shallow-water', '21,5 21,6', 5);
  hand.paint('deep-water', '21,5 20,7', 2);
  hand.run('bridge', '18,13.5 23,13.5', 2);
}

function drawCamp(hand: Hand): void {
  hand.put('campfire', '10.5,8');
  hand.put('tent', '7.2,6,305 10.4,4.4');
  hand.put('tent', '13.6,5.8,50', '#9a5a44');
  hand.put('log', '8.8,9.2,50 12.4,8.8,120');
  hand.put('bedroll', '7,8.8,280');
  hand.put('cauldron', '11.3,7');
  hand.put('woodpile', '8.8,5.6,20');
  hand.put('wagon', '14.8,10.2,65');
  hand.put('crate', '14.6,8.2,15 15.5,7.9,50');
  hand.put('barrel', '13.2,11.6');
  hand.put('sack', '15.2,7.1');
  hand.put('lantern', '16.4,11.3');
  hand.put('lamp-post', '23.6,11.6');
  hand.put('signpost', '9.4,12.2');
  hand.put('boat', '21.6,5.8,25');
}

function drawWoods(hand: Hand): void {
  hand.put('standing-stones', '14.5,18');
  hand.put('crystal', '14.5,18');
  hand.put('boulders', '17.6,3.6 5,12.4,80');
  hand.put('log', '24.6,16.4,20');
  hand.put('stump', '5.6,10');
  hand.scatter('tree', '2,12 1.5,2 8,0.8 18,0.8', 4, 0.9);
  hand.put('tree', '19.4,0.6,70 1.6,20.4,10');
  hand.put('dead-tree', '1.4,14.4');
  hand.scatter('tree', '26.5,1 26,8', 3, 0.9);
  hand.scatter('tree', '6,19.8 10.5,19', 3, 0.9);
  hand.put('tree', '19.4,0.6,70 1.6,20.4,10');
  hand.put('dead-tree', '1.4,14.4');
  hand.scatter('tree', '26.5,16 26,20', 3, 0.9);
  hand.scatter('pine', '4,10 4,3 16,2', 3, 0.6);
  hand.scatter('pine', '18,17 18.5,20', 3, 0.8);
  hand.scatter('bush', '3,13.5 5,8 5,3 17,3 17,8', 3, 0.25);
  hand.scatter('bush', '7,18 12,16 18,16', 2, 0.3);
  hand.scatter('fern', '7,11.5 3,8 8,2 16,3 17,10', 4, 0.25);
  hand.scatter('fern', '24,3 24,9 25,18 10,17', 3, 0.25);
  hand.scatter('flowers', '12,17 17,17', 4, 0.2);
  hand.put('reeds', '19,4.6 19.2,8.8 22.4,8.4 23.4,4.6 19.6,16.4 23.2,17.6');
  hand.put('lily-pads', '22.8,6.8 20,4.6,80');
  hand.put('rock', '20.4,10.4 21.2,17,70 22.6,1.8,140');
  hand.put('mushrooms', '6.3,10.6 16.4,16.6');
}

export function drawRoad(): Game {
  const hand = new Hand('Camp on the forest road', {
    name: 'The road',
    width: 28,
    height: 21,
    look: 'painted',
    lookSettings: { night: true },
  });
  drawLand(hand);
  drawCamp(hand);
  drawWoods(hand);
  return hand.game;
}
