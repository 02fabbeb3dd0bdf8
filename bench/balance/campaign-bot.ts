import { AI_STRATEGIES, runStrategy, type AiLevel } from "../../shared/battle/ai/index.ts";
import { runAiSearch } from "../../shared/battle/ai/search.ts";
import { MAX_PARTY_SIZE } from "../../shared/battle/state.ts";
import { battleViewFor } from "../../shared/battle/view.ts";
import { WILDS_RULES } from "../../shared/content/wilds/rules.ts";
import { HERO_MEMBER_ID, type WildsContent, type WildsTarget } from "../../shared/content/wilds/types.ts";
import { distance, headingTo, nearestTo, type Point } from "../../shared/math/geometry.ts";
import { Random } from "../../shared/math/random.ts";
import { metres, TICK_MS } from "../../shared/math/units.ts";
import { MAX_STICK_TILT, NEUTRAL_INPUT, type HeroInput } from "../../shared/raid/hero-movement.ts";
import { playbackDurationMs } from "../../shared/view/battle-playback.ts";
import { FROST_RULES, frostPercent } from "../../shared/weather/frost.ts";
import { skyAt } from "../../shared/weather/world-clock.ts";
import { WalkingDistanceMap } from "../../shared/wilds/distance-map.ts";
import { applyFoePlan, chooseInFight, startFightByThrow } from "../../shared/wilds/fight.ts";
import { arrangeParty, isMemberAlive, wildsParty } from "../../shared/wilds/party.ts";
import type { WildsHero } from "../../shared/wilds/progress.ts";
import type { BattleFinishedEvent, TimeAndSky, WildsEvent, WildsState } from "../../shared/wilds/state.ts";
import { targetRecord, targetStatus } from "../../shared/wilds/targets.ts";
import { enterWilds, isHerbGrown, stepWilds } from "../../shared/wilds/walk.ts";

/** What a person is assumed to spend, on top of the time that the rules and the animations take. */
const HUMAN_DELAYS = { choiceMs: 5000, betweenBattlesMs: 30_000 };
const HEALS_BELOW = 0.7;
const GIVES_UP_AFTER_MS = 4 * 3_600_000;

const surveys = new Map<Point, WalkingDistanceMap>();

/** A bot that plays a campaign by the real rules, on foot, under the world's sky. It takes the targets in their order. */
export class CampaignBot {
  readonly wilds: WildsState;
  readonly battles: (BattleFinishedEvent & { level: number })[] = [];
  now = 0;
  private readonly random: Random;
  private isWarming = false;

  constructor(
    content: WildsContent,
    hero: WildsHero,
    private readonly skill: AiLevel,
    private readonly seed: number,
  ) {
    this.random = new Random(~seed);
    this.wilds = enterWilds({ content, hero, seed }, this.moment());
  }

  /** Returns whether it beat every target. After every third defeat in a row, it goes back for a level. */
  play(): boolean {
    const targets = Object.entries(this.wilds.content.targets);
    for (const [id, target] of targets) {
      for (let tries = 1; targetRecord(this.wilds, id).wins === 0; tries++) {
        if (this.now > GIVES_UP_AFTER_MS) return false;
        this.challenge(id, target);
        if (tries % 3 === 0 && targetRecord(this.wilds, id).wins === 0) this.grind(targets);
      }
    }
    return true;
  }

  private grind(targets: [string, WildsTarget][]): void {
    const { lvl } = this.wilds.hero;
    for (const [id, target] of targets) {
      const { beaten, state } = targetStatus(this.wilds, id, target, this.now);
      if (beaten && state === "waiting" && this.wilds.hero.lvl === lvl) this.challenge(id, target);
    }
  }

  private challenge(id: string, target: WildsTarget): void {
    const { wilds } = this;
    this.recover();
    this.goTo(target, WILDS_RULES.throwRange - metres(1));
    const [fittest] = wildsParty(wilds).sort((a, b) => b.health - a.health);
    startFightByThrow(wilds, fittest?.id ?? HERO_MEMBER_ID, id, this.moment());
    this.fight();
  }

  private recover(): void {
    const { progress, content, body } = this.wilds;
    const party = wildsParty(this.wilds);
    const averageOf = (healths: number[]) => healths.reduce((sum, health) => sum + health, 0) / party.length;
    if (averageOf(party.map(({ health }) => health)) >= HEALS_BELOW) return;
    const herbs = Object.entries(content.valley.herbs).filter(([id]) => isHerbGrown(progress, id, this.now));
    const spots = party.every(isMemberAlive) ? herbs.map(([, at]) => at) : [];
    this.goTo(nearestTo(body, spots) ?? content.valley.camp, WILDS_RULES.herb.reach);
  }

  private goTo(goal: Point, reach: number): void {
    const { content, body } = this.wilds;
    const deadline = this.now + GIVES_UP_AFTER_MS;
    while (distance(body, goal) > reach && this.now < deadline) {
      const { chill } = this.wilds;
      this.isWarming = this.isWarming ? chill > 0 : frostPercent(chill) >= 50;
      const fire = this.isWarming ? nearestTo(body, content.valley.braziers) : undefined;
      this.step(
        fire && distance(body, fire) < FROST_RULES.fireReach ? NEUTRAL_INPUT : this.towards(fire ?? goal),
      );
      this.fight();
    }
  }

  private towards(goal: Point): HeroInput {
    const { content, body } = this.wilds;
    const survey = surveys.get(goal) ?? new WalkingDistanceMap(content.valley, goal);
    surveys.set(goal, survey);
    return { heading: headingTo(body, survey.nextStepToStart(body)), throttle: MAX_STICK_TILT, buttons: 0 };
  }

  private step(intent: HeroInput): void {
    this.now += TICK_MS;
    stepWilds(this.wilds, intent, this.moment());
  }

  private fight(): void {
    const { wilds } = this;
    if (!wilds.fight) return;
    const { fight, content } = wilds;
    const { state } = fight;
    const level = wilds.hero.lvl;
    let events: WildsEvent[] = [];
    while (!state.outcome) {
      if (fight.search) {
        events = applyFoePlan(wilds, runAiSearch(fight.search, content.bestiary), this.moment());
        continue;
      }
      this.now += HUMAN_DELAYS.choiceMs;
      const choices = runStrategy(
        AI_STRATEGIES[this.skill],
        battleViewFor(state, 0),
        this.random,
        content.bestiary,
      );
      const answer = chooseInFight(wilds, choices, this.moment());
      if ("refusal" in answer) throw new Error(`The bot's choice was refused: ${answer.refusal}`);
      events = answer.events;
    }
    this.now += playbackDurationMs(state.log) + HUMAN_DELAYS.betweenBattlesMs;
    for (const event of events) {
      if (event.type !== "battle_finished") continue;
      this.battles.push({ ...event, level });
      if (event.rewards.recruit) this.putFirst(event.rewards.recruit.species);
    }
  }

  /** Like most people, it plays with its newest companions. */
  private putFirst(recruit: string): void {
    const others = wildsParty(this.wilds).filter(({ id }) => id !== HERO_MEMBER_ID && id !== recruit);
    arrangeParty(
      this.wilds,
      [HERO_MEMBER_ID, recruit, ...others.map(({ id }) => id)].slice(0, MAX_PARTY_SIZE),
    );
  }

  private moment(): TimeAndSky {
    return { now: this.now, sky: skyAt({ seed: this.seed, bornAt: 0 }, WILDS_RULES.climate, this.now) };
  }
}
