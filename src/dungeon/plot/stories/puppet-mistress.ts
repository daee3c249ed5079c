import type { Story } from '../story.ts';

export const PUPPET_MISTRESS: Story = {
  themes: ['cavern', 'sewer', 'labyrinth', 'crypt'],
  title: 'Strings',
  hooks: [
    'The watchmen of $town have begun to walk with their knees too high. $friend saw a thread going up from one, and followed it to the $site and to Madame $villain.',
    'Madame $villain’s puppet show has left $town, and so has the front row. The puppets on her new poster have familiar faces, and one is $friend.',
  ],
  villain:
    'Madame $villain, a spider as big as a cart, who works people by threads. By morning she will have the whole of $town on strings, in a play that never ends.',
  goal: 'Get the silver shears from {prize}. Nothing else cuts her threads, and $friend hangs beside them.',
  rival:
    'A wooden puppet, Madame $villain’s old leading man, thrown aside in {rival}. He wants her audience dead and his part back.',
  twist:
    'The spider is a puppet too. The real Madame is a tiny, ancient woman who rides inside it, and can no longer move by herself.',
  scenes: {
    climax: {
      name: 'Theatre',
      furniture: { dais: 'head', web: 'corners', bench: 'aisle' },
      sight: 'Townsfolk dance on a dais, with terrified eyes. Eight long legs are busy above them.',
      notes:
        '$villain fights with five dancers, who are innocent, and drops a thread on one hero each round. She cannot stop in the middle of a scene, and must bow if there is applause.',
    },
    prize: {
      name: 'Wardrobe',
      furniture: { web: 'row', wardrobe: 'corner' },
      sight: 'People hang in a row from the webs, like coats. A pair of shears gleams above them.',
      notes:
        'The shears are twelve feet up, and every thread that is touched makes a sleeper kick. $friend is awake, and can be swung.',
    },
    rival: {
      name: 'Scrap box',
      furniture: { crate: 'head', web: 'corner' },
      sight:
        'A wooden prince sits up in a crate, and asks whether you have come about the revival.',
      notes:
        'He knows about the applause, and tells it for flattery. He will try to stab whoever has his part. He lets slip that she used to have hands.',
    },
    secret: {
      name: 'Dressing room',
      furniture: { bed: 'head', desk: 'corner' },
      sight: 'A very small bed stands under forty years of playbills.',
      notes:
        'Drawings show a spider of cane and silk, with a seat inside and a latch under the jaw. A doctor’s letter names a palsy. Her life’s takings are in the mattress.',
    },
  },
  clues: {
    prize: 'A cut end of thread lies here, the only one. Silver filings lead from it to {prize}.',
    climax: 'Hundreds of threads run along the roof, twitching in waltz time, toward {climax}.',
    secret: 'The tracks of a little wheeled chair, thick with dust, come from {secret}.',
  },
  rumours: [
    'Madame has not been seen in front of the curtain for ten years.',
    'The spider creaks.',
    'Fire will burn the threads.',
  ],
  minions: [
    'Three watchmen on strings, who apologise as they swing.',
    'A wooden crocodile with a real bite.',
    'A hook-nosed puppet with a stick, horribly quick.',
  ],
  lieutenant:
    'The strong man of the show, on ropes as thick as cables. He whispers that he carries soup up to the spider’s mouth, and that a spoon comes out.',
  omen: 'A bell rings for the next act, and a thread settles lightly on someone’s wrist.',
};
