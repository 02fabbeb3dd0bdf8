import { randomInt } from "node:crypto";
import type { AiPlan } from "../../../shared/battle/ai/search.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { ServerMessages } from "../../../shared/protocol/messages.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import type { CloseReason, MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { WildsRoomSchema } from "../../../shared/protocol/wilds-schema.ts";
import type { HeroInput } from "../../../shared/raid/hero-movement.ts";
import type { WorldClock } from "../../../shared/weather/world-clock.ts";
import * as rules from "../../../shared/wilds/index.ts";
import type { TimeAndSky, WildsActionResult, WildsEvent, WildsState } from "../../../shared/wilds/index.ts";
import type { BattleFinishedEvent } from "../../../shared/wilds/state.ts";
import { isoTimestamp } from "../../store/tables.ts";
import type { LeasedWilds, WildsSaveResult, WildsWin } from "../../store/wilds.ts";
import { BotDriver, type BotServices } from "../common/bot-driver.ts";
import type { RoomServices } from "../common/seated-room.ts";
import type { JoinTicket } from "../common/ticket.ts";
import { WildsSaver } from "./wilds-saver.ts";
import { newBattleOnScreen, WildsStateWriter, type BattleOnScreen } from "./wilds-state-writer.ts";

/** Set by the program that starts the server. No client can reach these. */
export interface WildsOverrides {
  /** In place of the database's. */
  world?: WorldClock;
  /** Fixes the seeds of every visit's battles. */
  seed?: number;
}

export interface WildsServices extends RoomServices, BotServices {
  content: WildsContent;
  contentTag: string;
  world: WorldClock;
}

const heroOf = ({ name, look, level, xp }: Profile) => ({ name, look, lvl: level, xp });

interface WildsGameRoom {
  state: WildsRoomSchema;
  /** The player's, if they have their seat. */
  ticket(): JoinTicket | undefined;
  send<Type extends "declined" | "happened">(type: Type, message: ServerMessages[Type]): void;
  broadcastPatch(): void;
  /** This game may save no more. */
  onClosed(reason: CloseReason): void;
  onError(error: Error): void;
}

/** One player's game in the Wilds. It runs the rules, and saves and publishes what comes of them. */
export class WildsGame {
  readonly wilds: WildsState;
  profile: Profile;
  battle: BattleOnScreen | undefined;
  isPaused = false;

  private readonly world: WorldClock;
  private readonly saver: WildsSaver;
  private readonly botDriver: BotDriver;
  private readonly writer: WildsStateWriter;
  /** Set once this game may save no more. */
  private closeReason: CloseReason | undefined;
  private visit: string | undefined;
  private recruit: BattleFinishedEvent["rewards"]["recruit"];
  private ticksWithoutInput = 0;

  constructor(
    options: WildsOverrides & WildsServices & LeasedWilds,
    private readonly room: WildsGameRoom,
  ) {
    const { content, hold, profile, progress, seed = randomInt(2 ** 31) } = options;
    this.writer = new WildsStateWriter(room.state);
    this.world = options.world;
    this.profile = profile;
    const now = Date.now();
    const sky = rules.playerSky(this.world, progress ?? {}, now);
    this.wilds = rules.enterWilds({ content, hero: heroOf(profile), progress, seed }, { now, sky });
    this.saver = new WildsSaver(
      options.resultSaver,
      hold,
      JSON.stringify(this.wilds.progress),
      (saved, win) => this.onSaved(saved, win),
    );
    this.botDriver = new BotDriver(options.jobs, {
      isWild: true,
      opponent: () => room.ticket() ?? hold,
      search: () => this.wilds.fight?.search,
      applyPlan: (plan) => this.applyBotPlan(plan),
      onError: (error) => room.onError(error),
    });
    room.state.contentTag = options.contentTag;
  }

  get isSaved(): boolean {
    return this.saver.isIdle;
  }

  get timeAndSky(): TimeAndSky {
    const now = Date.now();
    return { now, sky: rules.playerSky(this.world, this.wilds.progress, now) };
  }

  /** The player's socket has opened. */
  resume(visit: string): void {
    if (this.closeReason) return this.close(this.closeReason);
    // A trial belongs to the page that asked for it. The next page asks for its own, or for none.
    if (visit !== this.visit && this.battle?.fight.record.cause === "trial") {
      rules.endTrialFight(this.wilds);
      this.battle = undefined;
    }
    this.visit = visit;
    this.isPaused = false;
    this.saver.refresh();
    this.publishAll();
  }

  reloadProfile(): void {
    this.saver.refresh();
  }

  dispose({ saves }: { saves: boolean }): void {
    this.botDriver.close();
    if (saves) this.save();
  }

  /** One tick. Time passes without input only on those that `passesTime`. */
  step(input: HeroInput | undefined, passesTime: boolean): void {
    const events = input ? rules.stepWilds(this.wilds, input, this.timeAndSky) : [];
    if (!input && !this.battle && !this.isPaused) this.ticksWithoutInput++;
    if (passesTime && !this.battle) {
      events.push(...rules.passWildsTime(this.wilds, this.ticksWithoutInput, this.timeAndSky));
      this.ticksWithoutInput = 0;
    }

    if (events.length > 0) this.applyEvents(events);
    if (passesTime && !this.battle) this.writePlayer();
  }

  /** Runs a rule, unless a battle is on screen. */
  whileWalking(rule: () => WildsActionResult): MessageRefusal | undefined {
    const answer = this.battle ? { refusal: "in-battle" as const } : rule();
    if ("events" in answer) this.applyEvents(answer.events);
    else this.room.send("declined", { reason: answer.refusal });
    return undefined;
  }

  /** Saves and publishes what a rule has done. */
  applyEvents(events: WildsEvent[]): void {
    const { fight } = this.wilds;
    if (fight && fight !== this.battle?.fight) this.battle = newBattleOnScreen(fight);
    for (const event of events) {
      if (event.type === "battle_finished") this.finishBattle(event);
      else if (event.type !== "battle_started") this.room.send("happened", { type: event.type });
    }
    if (fight) this.ticksWithoutInput = 0;
    this.save();
    this.publishAll();
    this.botDriver.update();
  }

  save(win?: WildsWin): void {
    if (!this.closeReason) this.saver.save(JSON.stringify(this.wilds.progress), win);
  }

  publish(): void {
    this.room.state.now = Date.now();
    this.writer.writeBody(this.wilds);
    this.room.broadcastPatch();
  }

  /** Unless it ends the battle, a plan is saved with whatever is saved next: the same search would find it again. */
  private applyBotPlan(plan: AiPlan): void {
    const events = rules.applyFoePlan(this.wilds, plan, this.timeAndSky);
    if (this.wilds.fight === this.battle?.fight) this.publishAll();
    else this.applyEvents(events);
  }

  private finishBattle({ outcome, dialogue, wokeAtCamp, rewards }: BattleFinishedEvent): void {
    if (!this.battle) return;
    const isSaving = rewards.xp > 0;
    this.battle.ending = { outcome, dialogue, wokeAtCamp, isSaving };
    this.recruit = rewards.recruit;
    if (isSaving) this.save({ id: this.battle.id, endedAt: isoTimestamp(), gold: rewards.gold });
  }

  private onSaved(saved: WildsSaveResult, win: WildsWin | undefined): void {
    if ("closing" in saved) return this.close(saved.closing);
    const { profile, reward } = saved;
    this.profile = profile;
    rules.setWildsHero(this.wilds, heroOf(profile));
    const ending = this.battle?.ending;
    if (ending && reward && win?.id === this.battle?.id)
      Object.assign(ending, { isSaving: false, spoils: { reward, recruit: this.recruit } });
    this.publishAll();
  }

  private close(reason: CloseReason): void {
    this.closeReason = reason;
    this.room.onClosed(reason);
  }

  private publishAll(): void {
    this.writePlayer();
    this.writer.writeBattle(this.battle);
    this.publish();
  }

  private writePlayer(): void {
    const { gold, machine } = this.profile;
    if (!this.battle?.ending?.isSaving)
      this.writer.writePlayer(this.wilds, { world: this.world, gold, machine });
  }
}
