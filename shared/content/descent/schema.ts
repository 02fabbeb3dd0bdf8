import { z } from "zod";
import { HERO_CLASSES } from "../looks.ts";
import { integerSchema, namesSchema } from "../schema.ts";
import {
  BOON_CONDITIONS,
  BOON_EFFECTS,
  BOON_RECEIVERS,
  BOON_TRIGGERS,
  GIFT_EFFECTS,
  HANDICAP_EFFECTS,
  PASSIVE_EFFECTS,
  type Boon,
  type BoonEffect,
  type Handicap,
  type HandicapEffect,
} from "./types.ts";

/** The most that each effect's `amount` may be. Those that have 0 take none. */
const MOST: Record<BoonEffect | HandicapEffect, number> = {
  ...{
    bolt: 1000,
    chain: 1000,
    blast: 1000,
    fire: 300,
    burn: 300,
    gauge: 50,
    shield: 0,
    heal: 50,
    fury: 100,
  },
  ...{ power: 100, haste: 50, reach: 100, stride: 0, dashes: 2, recharge: 100, revive: 300 },
  ...{
    bossHealth: 100,
    bossDamage: 100,
    lessHealing: 90,
    slowRevives: 90,
    slowGauge: 90,
    fewerOffers: 0,
    harder: 0,
  },
};

type Problem = [key: string, message: string];

function amountProblems({ does, amount }: Pick<Boon | Handicap, "does" | "amount">): Problem[] {
  const most = MOST[does];
  if (most === 0) return amount === undefined ? [] : [["amount", `"${does}" takes no amount: remove it`]];
  if (amount === undefined) return [["does", `"${does}" needs an "amount", from 1 to ${most}: add one`]];
  return amount > most ? [["amount", `for "${does}", this must be ${most} at most`]] : [];
}

/** Only one class can bring these about. */
const CLASS_OF = { backstab: "thief", rune: "sorcerer", onRune: "sorcerer", taunting: "warrior" };

function boonProblems(boon: Omit<Boon, "id">): Problem[] {
  const { when, does, to } = boon;
  const problems = amountProblems(boon);
  const isPassive = PASSIVE_EFFECTS.some((effect) => effect === does);
  if (isPassive && when) problems.push(["when", `"${does}" always holds: remove "when"`]);
  if (!isPassive && !when) problems.push(["does", `"${does}" needs a "when": add one`]);
  if (isPassive && does !== "power" && boon.if)
    problems.push(["if", `"${does}" takes no condition: remove "if"`]);
  if (to && !GIFT_EFFECTS.some((effect) => effect === does))
    problems.push(["to", `only ${GIFT_EFFECTS.join(", ")} can go to somebody else: remove "to"`]);
  for (const key of ["when", "if", "to"] as const) {
    const heroClass = Object.entries(CLASS_OF).find(([word]) => word === boon[key])?.[1];
    if (heroClass && boon.heroClass !== heroClass)
      problems.push([key, `only a ${heroClass} has this: give the boon "heroClass": "${heroClass}"`]);
  }
  return problems;
}

const reporting =
  <Value>(problemsOf: (value: Value) => Problem[]) =>
  (value: Value, context: z.RefinementCtx) => {
    for (const [key, message] of problemsOf(value))
      context.addIssue({ code: "custom", path: [key], message });
  };

export const authoredBoonSchema = z
  .strictObject({
    names: namesSchema,
    heroClass: z.enum(HERO_CLASSES).optional().describe("Only this class is offered it."),
    when: z
      .enum(BOON_TRIGGERS)
      .optional()
      .describe("What sets it off. An effect that always holds has none."),
    if: z.enum(BOON_CONDITIONS).optional().describe("It works only while this is so."),
    does: z.enum(BOON_EFFECTS).describe("Its effect."),
    amount: integerSchema(1, 1000)
      .optional()
      .describe(
        "In percent: of a plain blow for damage, and of full health for healing. A count for dashes.",
      ),
    to: z
      .enum(BOON_RECEIVERS)
      .optional()
      .describe("Who gets a shield, healing or fury. Default: its own hero."),
  })
  .superRefine(reporting(boonProblems));

export const authoredHandicapSchema = z
  .strictObject({
    names: namesSchema,
    weight: integerSchema(1, 10).describe("What it adds to a run's rung."),
    does: z.enum(HANDICAP_EFFECTS).describe("Its effect."),
    amount: integerSchema(1, 100).optional().describe("In percent."),
  })
  .superRefine(reporting(amountProblems));
