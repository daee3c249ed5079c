import { ASHEN_ABBOT } from './stories/ashen-abbot.ts';
import { BOTTLED_STORM } from './stories/bottled-storm.ts';
import { CLOCKWORK_DAUGHTER } from './stories/clockwork-daughter.ts';
import { COINER } from './stories/coiner.ts';
import { DEVILS_DUE } from './stories/devils-due.ts';
import { DRAGONS_STEWARD } from './stories/dragons-steward.ts';
import { DROWNED_LANTERN } from './stories/drowned-lantern.ts';
import { ENDLESS_SIEGE } from './stories/endless-siege.ts';
import { FALLEN_STAR } from './stories/fallen-star.ts';
import { FALSE_BARON } from './stories/false-baron.ts';
import { FALSE_ORACLE } from './stories/false-oracle.ts';
import { GALLOWS_OAK } from './stories/gallows-oak.ts';
import { GHOULS_BANQUET } from './stories/ghouls-banquet.ts';
import { GOBLIN_ELECTION } from './stories/goblin-election.ts';
import { GOOD_DOCTOR } from './stories/good-doctor.ts';
import { HIRED_HERO } from './stories/hired-hero.ts';
import { HONEYED_SAINT } from './stories/honeyed-saint.ts';
import { HORNED_HEIR } from './stories/horned-heir.ts';
import { HUNGRY_BOOK } from './stories/hungry-book.ts';
import { KINDLY_MOULD } from './stories/kindly-mould.ts';
import { KING_OF_NO_BEDTIME } from './stories/king-of-no-bedtime.ts';
import { LAST_ARCHITECT } from './stories/last-architect.ts';
import { LAST_ORDER } from './stories/last-order.ts';
import { LENDER_OF_LUCK } from './stories/lender-of-luck.ts';
import { MAGPIE_QUEEN } from './stories/magpie-queen.ts';
import { MOURNING_WYRM } from './stories/mourning-wyrm.ts';
import { NAME_EATER } from './stories/name-eater.ts';
import { NINTH_WIDOW } from './stories/ninth-widow.ts';
import { PALE_HUNT } from './stories/pale-hunt.ts';
import { PERFECT_LIKENESS } from './stories/perfect-likeness.ts';
import { PUPPET_MISTRESS } from './stories/puppet-mistress.ts';
import { RAT_QUEEN } from './stories/rat-queen.ts';
import { SAME_DAY } from './stories/same-day.ts';
import { SECOND_FLOOD } from './stories/second-flood.ts';
import { SHADOW_MARKET } from './stories/shadow-market.ts';
import { SINGING_SEAM } from './stories/singing-seam.ts';
import { STOLEN_DAWN } from './stories/stolen-dawn.ts';
import { THIRTEENTH_MAN } from './stories/thirteenth-man.ts';
import { TOAD_GOD } from './stories/toad-god.ts';
import { UNSLEEPING_KING } from './stories/unsleeping-king.ts';
import { WINTER_GUEST } from './stories/winter-guest.ts';
import { WOLF_AT_MOONRISE } from './stories/wolf-at-moonrise.ts';
import { WRONG_VAULT } from './stories/wrong-vault.ts';
import type { Story } from './story.ts';

export const STORIES: readonly Story[] = [
  ASHEN_ABBOT,
  BOTTLED_STORM,
  CLOCKWORK_DAUGHTER,
  COINER,
  DEVILS_DUE,
  DRAGONS_STEWARD,
  DROWNED_LANTERN,
  ENDLESS_SIEGE,
  FALLEN_STAR,
  FALSE_BARON,
  FALSE_ORACLE,
  GALLOWS_OAK,
  GHOULS_BANQUET,
  GOBLIN_ELECTION,
  GOOD_DOCTOR,
  HIRED_HERO,
  HONEYED_SAINT,
  HORNED_HEIR,
  HUNGRY_BOOK,
  KINDLY_MOULD,
  KING_OF_NO_BEDTIME,
  LAST_ARCHITECT,
  LAST_ORDER,
  LENDER_OF_LUCK,
  MAGPIE_QUEEN,
  MOURNING_WYRM,
  NAME_EATER,
  NINTH_WIDOW,
  PALE_HUNT,
  PERFECT_LIKENESS,
  PUPPET_MISTRESS,
  RAT_QUEEN,
  SAME_DAY,
  SECOND_FLOOD,
  SHADOW_MARKET,
  SINGING_SEAM,
  STOLEN_DAWN,
  THIRTEENTH_MAN,
  TOAD_GOD,
  UNSLEEPING_KING,
  WINTER_GUEST,
  WOLF_AT_MOONRISE,
  WRONG_VAULT,
];
