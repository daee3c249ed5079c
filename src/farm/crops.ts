/** The game's crops, by the id of what they yield. */
export const CROPS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    16: 'Spring seeds', 24: 'Parsnip', 90: 'Cactus fruit', 188: 'Green bean', 190: 'Cauliflower', 192: 'Potato',
    248: 'Garlic', 250: 'Kale', 252: 'Rhubarb', 254: 'Melon', 256: 'Tomato', 258: 'Blueberry', 260: 'Hot pepper',
    262: 'Wheat', 264: 'Radish', 266: 'Red cabbage', 268: 'Starfruit', 270: 'Corn', 271: 'Rice', 272: 'Eggplant',
    274: 'Artichoke', 276: 'Pumpkin', 278: 'Bok choy', 280: 'Yam', 282: 'Cranberries', 284: 'Beet', 300: 'Amaranth',
    304: 'Hops', 376: 'Poppy', 396: 'Summer seeds', 398: 'Grape', 400: 'Strawberry', 404: 'Fall seeds', 412: 'Winter seeds',
    417: 'Sweet gem berry', 421: 'Sunflower', 433: 'Coffee', 454: 'Ancient fruit', 591: 'Tulip', 593: 'Summer spangle',
    595: 'Fairy rose', 597: 'Blue jazz', 771: 'Fiber', 830: 'Taro', 832: 'Pineapple', 889: 'Qi fruit',
    Broccoli: 'Broccoli', Carrot: 'Carrot', Powdermelon: 'Powdermelon', SummerSquash: 'Summer squash',
  }),
);

export function growsOnTrellis(crop: string): boolean {
  return /^(green beans?|hops|grapes?)$/i.test(crop.trim());
}
