import type { Game } from '../../../../model/records.ts';
import { rectangleTool } from '../../tools/shapes.ts';
import { Hand } from './hand.ts';

const STOREY = { width: 28, height: 21, look: 'painted' } as const;
const [GREEN, BLUE, GOLD] = ['#4d7a52', '#41618f', '#c19a45'];

function room(hand: Hand, name: string, cells: string): void {
  hand.floor('room', rectangleTool, cells);
  hand.describeRoom({ name, wallMaterial: 'timber' });
}

function drawYard(hand: Hand): void {
  hand.paint('grass', '0,0 27,20', 1, rectangleTool);
  hand.paint('dirt', '20,13 21,15 23,14', 4);
  hand.paint('road', '0,18 7,18 14,17 21,17 27,18', 3);
  hand.paint('cobbles', '7,13 10,16', 1, rectangleTool);
  hand.paint('dirt', '17,2 17,1 22,1', 2);
  hand.run('fence', '1,13 1,15.5 6.5,15.5');
  hand.put('well', '14.5,14.6');
  hand.put('wagon', '24.6,14.8,70');
  hand.put('trough', '18.6,13.7');
  hand.put('signpost', '11.9,15.3');
  hand.put('lamp-post', '6.5,14');
  hand.put('bench', '12.4,13.6 4.6,13.6');
  hand.put('woodpile', '19.5,2.4 20.5,2.4');
  hand.put('stump', '21.8,1.4');
  hand.put('tree', '1.5,1.5 26.3,1.6,90 26.4,8.6,200 1.3,9.6,40');
  hand.put('pine', '4,0.8 13,0.9 26.6,5');
  hand.put('bush', '6.5,2.1 7.4,1.7 1.9,5 1.6,6 25,11.4 15.4,20.2 16.4,19.9 23,20.2');
  hand.scatter('flowers', '2.2,14.6 5.6,14.6', 1.5, 0.7);
  hand.scatter('flowers', '9,1.2 15,1.2', 2, 0.2);
  hand.scatter('fern', '11,20.3 26,20.3', 1, 0.1);
  hand.put('barrel', '22.6,13.6 2.4,12.4');
  hand.put('rock', '1.2,16.3 26.8,12.4,90 12.6,19.6,40');
}

function drawGroundFloor(hand: Hand): void {
  room(hand, 'Taproom', '3,3 14,12');
  room(hand, 'Kitchen', '15,3 20,7');
  hand.paint('flagstones', '15,3 20,7', 1, rectangleTool);
  room(hand, 'Larder', '21,3 23,7');
  hand.paint('flagstones', '21,3 23,7', 1, rectangleTool);
  room(hand, 'Snug', '15,8 17,12');
  room(hand, 'Stable', '18,8 23,12');
  hand.paint('dirt', '18,8 23,12', 1, rectangleTool);
  hand.doors('8.7,13 20.7,13', { double: true });
  hand.doors('15,4.5 15,9.5 17.5,3 21,5.5');
  hand.windows('4.5,13 6.5,13 11.5,13 13.5,13 16.5,13 3,7.5 3,11.5 6.5,3 24,10.5');
  hand.stairs('up', '8,13 9,13', { turn: 0 });
  hand.describeItem({ entrance: true }, { turn: 0 });

  hand.put('fireplace', '3.5,9.5,270 19.5,3.5');
  hand.put('pelt', '5.2,9.5,90');
  hand.put('armchair', '5,8,340', GREEN);
  hand.put('armchair', '5,11.1,200', BLUE);
  hand.span('counter', '10,5 14,5');
  hand.put('keg', '10.5,3.55 11.4,3.55 14.3,7.2,90');
  hand.put('shelves', '13,3.5');
  hand.put('stool', '10.5,6.3 11.5,6.4 12.5,6.3 13.4,6.4');
  hand.span('table', '11,11 13,11');
  hand.span('table', '6,4 8,4');
  hand.put('bench', '12.5,10.7 12.5,12.3 7.5,3.7 7.5,5.3');
  hand.put('round-table', '7.4,7.1 12.6,8.6 7.2,11.2');
  hand.put(
    'chair',
    '6.6,6.9,285 8.1,6.7,60 7.3,7.9,185 11.8,8.6,270 13.4,8.4,80 12.7,9.4,175 7.2,10.4 8,11.4,105 6.6,11.8,225',
  );
  hand.put('candles', '7.4,7.1 12.9,11.5 16.5,11');
  hand.put('basket', '11.6,11.5 14.3,5.5 17.4,7.4');
  hand.put('woodpile', '3.5,12.4');
  hand.put('lantern', '12.6,8.6 7.2,11.2');

  hand.put('oven', '16,3.6');
  hand.put('cauldron', '19.5,4.6');
  hand.put('table', '19.6,7.4');
  hand.put('pots', '20,7.4 23.4,5.5');
  hand.put('shelves', '16,7.5,180 22,3.5');
  hand.put('barrel', '15.5,6.3 23.4,3.6 23.4,4.5 3.5,6.6');
  hand.put('crate', '23.4,7.4 22.5,7.4,15');
  hand.put('sack', '21.5,7.4 23.4,6.5,60 18.5,12.4');
  hand.span('rug', '15,10 17,12', 0, BLUE);
  hand.put('round-table', '16.5,11');
  hand.put('armchair', '16.5,12.1,180 17.4,10.9,90', GOLD);
  hand.put('bookshelf', '17,8.5');
  hand.run('rail', '20,8 20,10.5');
  hand.run('rail', '22,8 22,10.5');
  hand.put('hay', '18.9,8.6 21,8.6,8 23,8.6 23.4,12.3,90 23.3,11.4,70');
}

function drawUpstairs(hand: Hand): void {
  room(hand, 'Landing', '3,7 20,8');
  hand.floor('room', rectangleTool, '4,7 3,3');
  room(hand, 'Bunks', '5,3 12,6');
  room(hand, 'Bath', '13,3 15,6');
  room(hand, 'Keeper', '16,3 20,6');
  room(hand, 'Suite', '3,9 9,12');
  room(hand, 'Parlour', '10,9 14,12');
  room(hand, 'Guests', '15,9 20,12');
  room(hand, 'Loft', '21,3 23,12');
  hand.doors('8.5,7 14.5,7 17.5,7 7.5,9 12.5,9 17.5,9 21,7.5 10,10.5');
  hand.windows('6.5,13 12.5,13 17.5,13 3,10.5 3,7.5 7.5,3 10.5,3 14.5,3 18.5,3 24,7.5');
  hand.stairs('down', '3,3 3,5 4,5', { linked: true });

  hand.put('bed', '5.6,4 7.5,4 9.5,4 12.4,4', GREEN);
  hand.put('chest', '5.6,5.4 12.4,5.4 3.6,9.5 20.4,6.4,90 15.6,10.5');
  hand.put('stool', '6.5,3.5 11,3.6 14.6,3.6');
  hand.put('bathtub', '13.6,4.1');
  hand.put('privy', '15.5,3.5');
  hand.put('bed', '20.3,4');
  hand.put('desk', '18.5,3.5 9.3,12.5,180');
  hand.put('chair', '18.5,4.2,180 9.3,11.8 12.5,10.9');
  hand.put('wardrobe', '16.6,3.5 5.5,9.5 20.4,9.5');
  hand.span('bed', '4,11 5,12', 180);
  hand.span('rug', '6,10 8,11', 0, BLUE);
  hand.put('round-table', '12.5,11.7');
  hand.put('armchair', '11.4,12,250 13.6,12,110', GOLD);
  hand.put('bookshelf', '14.5,10,90');
  hand.put('bed', '15.6,12,180 20.4,12,180', BLUE);
  hand.put('pelt', '18,11.7,90');
  hand.put('candles', '12.5,11.7 11,3.6 3.5,12.5');
  hand.put('crate', '21.6,3.6 22.5,3.5,12 23.4,4.4,40');
  hand.put('web', '23.4,3.6,90');
  hand.put('hay', '21.6,12.4 22.6,12.4 23.4,11.6,90 21.6,11.5,15');
  hand.put('sack', '23.4,9.6 23.3,5.4,80');
}

export function drawInn(): Game {
  const hand = new Hand('The Wayside Inn', { ...STOREY, name: 'Ground floor' });
  drawYard(hand);
  drawGroundFloor(hand);
  hand.addLevelAbove({ ...STOREY, name: 'Upstairs' });
  drawYard(hand);
  drawUpstairs(hand);
  return hand.game;
}
