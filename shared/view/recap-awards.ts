import type { HeroRecap, RaidRecap } from "../raid/recap.ts";

export type RecapFigure = Exclude<keyof HeroRecap, "seat" | "falls">;

interface AwardRule {
  /** The figure that its claim is about. */
  figure?: RecapFigure;
  holds: (hero: HeroRecap, others: HeroRecap[], recap: RaidRecap) => boolean;
}

const most = (figure: RecapFigure): AwardRule => ({
  figure,
  holds: (hero, others) => others.length > 0 && others.every((other) => other[figure] < hero[figure]),
});
const some = (figure: RecapFigure): AwardRule => ({ figure, holds: (hero) => hero[figure] > 0 });
const lastFallTick = ({ falls }: HeroRecap) => falls.at(-1)?.tick;

/** The most flattering first. */
const RULES = {
  mostDamage: most("damage"),
  mostRevives: most("revives"),
  mostPerfects: most("perfects"),
  mostHealing: most("healing"),
  mostPlayed: most("played"),
  unhurt: { figure: "taken", holds: ({ taken, damage }) => taken === 0 && damage > 0 },
  mostDodges: most("dodges"),
  lastStanding: {
    holds: (hero, others, { bossPercent, endTick }) =>
      bossPercent > 0 &&
      lastFallTick(hero) === endTick &&
      others.length > 0 &&
      others.every((other) => (lastFallTick(other) ?? endTick) < endTick),
  },
  neverFell: { holds: ({ falls, damage }) => falls.length === 0 && damage > 0 },
  mostTaken: most("taken"),
  revives: some("revives"),
  perfects: some("perfects"),
  played: some("played"),
  healing: some("healing"),
  gotUp: { holds: ({ falls }) => falls.length > 1 },
  dodges: some("dodges"),
  damage: some("damage"),
  taken: some("taken"),
} satisfies Record<string, AwardRule>;

type EarnedAward = keyof typeof RULES;
/** `present` is for a hero of whom nothing else can be said. */
export type AwardKind = EarnedAward | "present";

export interface Award {
  kind: AwardKind;
  figure?: RecapFigure;
  /** The hero's value of that figure. */
  amount: number;
}

const KINDS = Object.keys(RULES) as EarnedAward[];
const ruleOf = (kind: EarnedAward): AwardRule => RULES[kind];

function awardTo(hero: HeroRecap, kind: EarnedAward | undefined): Award {
  const figure = kind && ruleOf(kind).figure;
  return { kind: kind ?? "present", figure, amount: figure ? hero[figure] : 0 };
}

/** One true award for each hero, by seat. As few as possible are given twice. */
export function awardsOf(recap: RaidRecap): Map<number, Award> {
  const { heroes } = recap;
  const earns = (hero: HeroRecap, kind: EarnedAward) =>
    ruleOf(kind).holds(
      hero,
      heroes.filter((other) => other !== hero),
      recap,
    );

  // Bipartite matching by augmenting paths: a hero gives up an award only if another can take it.
  const given = new Map<HeroRecap, EarnedAward>();
  function give(kind: EarnedAward, tried: Set<HeroRecap>): boolean {
    const earners = heroes
      .filter((hero) => earns(hero, kind))
      .sort((a, b) => awardTo(b, kind).amount - awardTo(a, kind).amount);
    const winner =
      earners.find((hero) => !given.has(hero)) ??
      earners.find((hero) => {
        const held = given.get(hero);
        return held && !tried.has(hero) && give(held, tried.add(hero));
      });
    if (winner) given.set(winner, kind);
    return winner !== undefined;
  }
  for (const kind of KINDS) give(kind, new Set());

  return new Map(
    heroes.map((hero) => [
      hero.seat,
      awardTo(hero, given.get(hero) ?? KINDS.find((kind) => earns(hero, kind))),
    ]),
  );
}
