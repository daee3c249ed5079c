import type { ThemeName } from '../../settings.ts';
import { AVENUE, builtStep, hollow, PASSAGE, roughRoom, SHAPED, TUNNEL } from '../chambers.ts';
import { sprout, trail, type Chamber, type Link, type Step } from '../growth.ts';
import { HEARTS } from '../hearts.ts';
import type { Part } from '../part.ts';
import { band } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';
import { isDugOut } from '../walls.ts';
import { HAULAGE } from './mine.ts';
import { CHANNEL } from './sewer.ts';

const FEWEST_ROOMS = 5;
const MOST_ROOMS = 9;

/** The way into the last room, which tells the theme best. */
const APPROACHES: Partial<Record<ThemeName, Link>> = {
  mine: { ...HAULAGE, gap: [5, 5] },
  cavern: TUNNEL,
  sewer: { ...CHANNEL, gap: [3, 4] },
};

/** Five to nine rooms: a winding way from the entrance to a great chamber, and rooms off it. */
export function oneShot(sketch: Sketch): void {
  const { random, settings } = sketch;
  const { theme } = settings;
  const isDug = isDugOut(settings);
  const entrance: Chamber = () =>
    isDug
      ? roughRoom(sketch, 5, 4, { isEntrance: true })
      : sketch.room(band(0, random.integer(3, 4), 4), { isEntrance: true });
  const dugStep = (): Step => ({
    chamber: hollow,
    link: { ...TUNNEL, breadth: sketch.random.integer(1, 2), gap: [2, 3], far: 'door' },
  });
  const onwardStep = (): Step =>
    isDug
      ? { chamber: hollow, link: TUNNEL }
      : { chamber: random.pick(SHAPED), link: random.pick([AVENUE, PASSAGE]) };
  const lastStep: Step = {
    chamber: () => random.pick(HEARTS[theme])(sketch, random.pick([8, 8, 10])),
    link: APPROACHES[theme] ?? { ...AVENUE, gap: [1, 3] },
  };
  const planSteps = () => [...Array.from({ length: random.integer(2, 3) }, onwardStep), lastStep];
  trail(sketch, entrance, planSteps, (chain) => {
    const wanted = random.integer(FEWEST_ROOMS + 2, MOST_ROOMS) - chain.length;
    const sideStep = (from: Part) => (isDug ? dugStep() : builtStep(sketch, from));
    const aside = sprout(sketch, chain.slice(0, -1), wanted, sideStep);
    return aside.length >= Math.min(2, wanted);
  });
}
