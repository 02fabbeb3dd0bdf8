import { AI_LEVELS, decide, type AiLevel } from "../battle/ai/index.ts";
import { planOf } from "../battle/ai/search.ts";
import { MAX_PARTY } from "../battle/state.ts";
import { viewOf } from "../battle/view.ts";
import { WILDS } from "../content/wilds/rules.ts";
import { HERO_MEMBER, type Content, type Target } from "../content/wilds/types.ts";
import { distance, headingTo, nearestTo, type Point } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { metres, TICK_MS } from "../math/units.ts";
import { FULL_THROTTLE, NO_INTENT, type Intent } from "../raid/hero-body.ts";
import { playbackMs } from "../view/battle-playback.ts";
import { FROST, frostPercent } from "../weather/frost.ts";
import { skyAt } from "../weather/world.ts";
import { chooseInFight, takePlan, throwLead } from "./fight.ts";
import { arrangeParty, isStanding, partyOf } from "./party.ts";
import type { Wanderer } from "./progress.ts";
import type { BattleFinished, Moment, Wilds, WildsEvent } from "./state.ts";
import { Survey } from "./survey.ts";
import { recordOf, standingOf } from "./targets.ts";
import { enterWilds, isHerbGrown, walk } from "./walk.ts";

/** What a person is assumed to spend, on top of the time that the rules and the animations take. */
const PERSON = { choiceMs: 5000, betweenBattlesMs: 30_000 };
const HEALS_BELOW = 0.7;
const GIVES_UP_AFTER_MS = 4 * 3_600_000;

const surveys = new Map<Point, Survey>();

/** A bot that plays a campaign by the real rules, on foot, under the world's sky. It takes the targets in their order. */
export class Playthrough {
  readonly wilds: Wilds;
  readonly battles: (BattleFinished & { level: number })[] = [];
  now = 0;
  private readonly random: Random;
  private isWarming = false;

  constructor(
    content: Content,
    hero: Wanderer,
    private readonly skill: AiLevel,
    private readonly seed: number,
  ) {
    this.random = new Random(~seed);
    this.wilds = enterWilds({ content, hero, seed }, this.moment());
  }

  /** Says whether it beat every target. After every third defeat in a row, it goes back for a level. */
  play(): boolean {
    const targets = Object.entries(this.wilds.content.targets);
    for (const [id, target] of targets) {
      for (let tries = 1; recordOf(this.wilds, id).wins === 0; tries++) {
        if (this.now > GIVES_UP_AFTER_MS) return false;
        this.challenge(id, target);
        if (tries % 3 === 0 && recordOf(this.wilds, id).wins === 0) this.grind(targets);
      }
    }
    return true;
  }

  private grind(targets: [string, Target][]): void {
    const { lvl } = this.wilds.hero;
    for (const [id, target] of targets) {
      const { beaten, state } = standingOf(this.wilds, id, target, this.now);
      if (beaten && state === "waiting" && this.wilds.hero.lvl === lvl) this.challenge(id, target);
    }
  }

  private challenge(id: string, target: Target): void {
    const { wilds } = this;
    this.recover();
    this.goTo(target, WILDS.throwRange - metres(1));
    const [fittest] = partyOf(wilds).sort((a, b) => b.health - a.health);
    throwLead(wilds, fittest?.id ?? HERO_MEMBER, id, this.moment());
    this.fight();
  }

  private recover(): void {
    const { progress, content, body } = this.wilds;
    const party = partyOf(this.wilds);
    const averageOf = (healths: number[]) => healths.reduce((sum, health) => sum + health, 0) / party.length;
    if (averageOf(party.map(({ health }) => health)) >= HEALS_BELOW) return;
    const herbs = Object.entries(content.valley.herbs).filter(([id]) => isHerbGrown(progress, id, this.now));
    const spots = party.every(isStanding) ? herbs.map(([, at]) => at) : [];
    this.goTo(nearestTo(body, spots) ?? content.valley.camp, WILDS.herb.reach);
  }

  private goTo(goal: Point, reach: number): void {
    const { content, body } = this.wilds;
    const deadline = this.now + GIVES_UP_AFTER_MS;
    while (distance(body, goal) > reach && this.now < deadline) {
      const { chill } = this.wilds;
      this.isWarming = this.isWarming ? chill > 0 : frostPercent(chill) >= 50;
      const fire = this.isWarming ? nearestTo(body, content.valley.braziers) : undefined;
      this.step(fire && distance(body, fire) < FROST.fireReach ? NO_INTENT : this.towards(fire ?? goal));
      this.fight();
    }
  }

  private towards(goal: Point): Intent {
    const { content, body } = this.wilds;
    const survey = surveys.get(goal) ?? new Survey(content.valley, goal);
    surveys.set(goal, survey);
    return { heading: headingTo(body, survey.wayBack(body)), throttle: FULL_THROTTLE, buttons: 0 };
  }

  private step(intent: Intent): void {
    this.now += TICK_MS;
    walk(this.wilds, intent, this.moment());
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
        events = takePlan(wilds, planOf(fight.search, content.bestiary), this.moment());
        continue;
      }
      this.now += PERSON.choiceMs;
      const choices = decide(AI_LEVELS[this.skill], viewOf(state, 0), this.random, content.bestiary);
      const answer = chooseInFight(wilds, choices, this.moment());
      if ("refusal" in answer) throw new Error(`The bot's choice was refused: ${answer.refusal}`);
      events = answer.events;
    }
    this.now += playbackMs(state.log) + PERSON.betweenBattlesMs;
    for (const event of events) {
      if (event.type !== "battle_finished") continue;
      this.battles.push({ ...event, level });
      if (event.rewards.recruit) this.putFirst(event.rewards.recruit.species);
    }
  }

  /** Like most people, it plays with its newest companions. */
  private putFirst(recruit: string): void {
    const others = partyOf(this.wilds).filter(({ id }) => id !== HERO_MEMBER && id !== recruit);
    arrangeParty(this.wilds, [HERO_MEMBER, recruit, ...others.map(({ id }) => id)].slice(0, MAX_PARTY));
  }

  private moment(): Moment {
    return { now: this.now, sky: skyAt({ seed: this.seed, bornAt: 0 }, WILDS.climate, this.now) };
  }
}
