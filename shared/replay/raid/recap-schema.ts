import { MAX_HEROES } from "../../content/arena.ts";
import {
  MAX_FALLS,
  type Attempt,
  type Attempts,
  type Fall,
  type HeroRecap,
  type MechanicCost,
  type RaidRecap,
} from "../../raid/recap.ts";
import { arrayOf, integerIn, objectOf, optionalOf, uint32Schema as count } from "../file/schema.ts";
import { idSchema as cause, seatSchema } from "../schemas.ts";

const attempt = { bossPercent: integerIn(0, 100), fightTicks: count };

export const attemptsSchema = objectOf<Attempts>({ count, best: objectOf<Attempt>(attempt) });

const hero = objectOf<HeroRecap>({
  seat: seatSchema,
  ...{
    damage: count,
    taken: count,
    healing: count,
    dodges: count,
    perfects: count,
    played: count,
    revives: count,
  },
  falls: arrayOf(objectOf<Fall>({ tick: count, cause }), MAX_FALLS),
});

const cost = objectOf<MechanicCost>({
  cause,
  damage: count,
  avoidable: count,
  hits: count,
  falls: count,
  tick: count,
  heaviest: count,
});

export const recapSchema = objectOf<RaidRecap>({
  ...attempt,
  endTick: count,
  heroes: arrayOf(hero, 2 * MAX_HEROES),
  costs: arrayOf(cost, 128),
  earlier: optionalOf(attemptsSchema),
});
