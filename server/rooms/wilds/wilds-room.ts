import { randomInt } from "node:crypto";
import type { AiPlan } from "../../../shared/battle/ai/search.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { TICKS_PER_PATCH } from "../../../shared/protocol/limits.ts";
import { WILDS_MESSAGES } from "../../../shared/protocol/messages.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { InputSchema } from "../../../shared/protocol/raid-schema.ts";
import type { CloseReason, MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { EPILOGUE_ID, WildsRoomSchema } from "../../../shared/protocol/wilds-schema.ts";
import type { WorldClock } from "../../../shared/weather/world-clock.ts";
import * as rules from "../../../shared/wilds/index.ts";
import type { TimeAndSky, WildsActionResult, WildsEvent, WildsState } from "../../../shared/wilds/index.ts";
import type { BattleFinishedEvent } from "../../../shared/wilds/state.ts";
import { isoTimestamp } from "../../store/tables.ts";
import type { LeasedWilds, WildsSaveResult, WildsWin } from "../../store/wilds.ts";
import { BotDriver, type BotServices } from "../common/bot-driver.ts";
import { InputQueue } from "../common/input-queue.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats, type AdmissionResult, type JoinTicket } from "../common/seats.ts";
import { stepEveryTick } from "../common/ticking.ts";
import { WildsSaver } from "./wilds-saver.ts";
import { newBattleOnScreen, WildsStateWriter, type BattleOnScreen } from "./wilds-state-writer.ts";

/** Set by the program that starts the server. No client can reach these. */
export interface WildsOptions {
  /** In place of the database's. */
  world?: WorldClock;
  /** Fixes the seeds of every visit's battles. */
  seed?: number;
}

interface WildsServices extends BotServices {
  content: WildsContent;
  contentTag: string;
  world: WorldClock;
}

/** With no input, the rules run and the state goes out only this often. */
const IDLE_STEP_TICKS = secondsToTicks(0.5);
/** For where the player stands. Anything else is saved as it happens. */
const SAVE_EVERY_TICKS = secondsToTicks(10);

const heroOf = ({ name, look, level, xp }: Profile) => ({ name, look, lvl: level, xp });

/** One player's valley. It feeds their inputs and messages to the rules, and saves and shows what comes of them. */
export class WildsRoom extends SeatedRoom<WildsRoomSchema, InputSchema> {
  override state = new WildsRoomSchema();
  override inputs = this.defineInput(InputSchema, { bufferMaxSize: 64, tickRate: TICKS_PER_SECOND });
  protected readonly seats = new Seats(1);

  wilds!: WildsState;

  private world!: WorldClock;
  private profile!: Profile;
  private saver!: WildsSaver;
  private botLink!: BotDriver;
  /** Set once this room may save no more. */
  private closing: CloseReason | undefined;
  private showing: BattleOnScreen | undefined;
  private visit: string | undefined;
  private recruit: BattleFinishedEvent["rewards"]["recruit"];
  private readonly display = new WildsStateWriter(this.state);
  private queue = new InputQueue(0);
  private tick = 0;
  private ticksWithoutInput = 0;
  private isPaused = false;
  private hasTakenInput = false;
  private stopTicking: (() => void) | undefined;

  override onCreate(options: RoomOptions & RoomServices & WildsOptions & WildsServices & LeasedWilds): void {
    const { content, hold, profile, progress, seed = randomInt(2 ** 31) } = options;
    super.onCreate(options);
    this.metadata = { ...this.metadata, owner: hold.guestId };
    this.world = options.world;
    this.profile = profile;
    const now = Date.now();
    const sky = rules.playerSky(this.world, progress ?? {}, now);
    this.wilds = rules.enterWilds({ content, hero: heroOf(profile), progress, seed }, { now, sky });
    this.saver = new WildsSaver(options.ledger, hold, JSON.stringify(this.wilds.progress), (saved, win) =>
      this.onSaved(saved, win),
    );
    this.botLink = new BotDriver(options.errands, {
      isWild: true,
      opponent: () => this.seats.all[0]?.ticket ?? hold,
      search: () => this.wilds.fight?.search,
      take: (plan) => this.takePlan(plan),
      onFault: (error) => this.onUncaughtException(error, "takePlan"),
    });
    this.state.contentTag = options.contentTag;
    this.acceptWildsMessages();
    this.stopTicking = stepEveryTick(this, "wilds", [() => this.step()]);
    this.take([]);
  }

  override admit(ticket: JoinTicket): AdmissionResult {
    const isOwner = ticket.role === "player" && ticket.guestId === this.metadata.owner;
    return isOwner ? super.admit(ticket) : { refusal: "no-such-room" };
  }

  override onDispose(): void {
    super.onDispose();
    this.stopTicking?.();
    this.botLink.close();
    this.save();
  }

  protected onSeat(_seat: number, { visit }: JoinTicket): void {
    if (this.closing) return this.sendAway(this.closing);
    // A trial belongs to the page that asked for it. The next page asks for its own, or for none.
    if (visit !== this.visit && this.showing?.fight.record.cause === "trial") {
      rules.endTrialFight(this.wilds);
      this.showing = undefined;
    }
    this.visit = visit;
    this.queue = new InputQueue(0);
    this.isPaused = false;
    this.saver.refresh();
    this.showAll();
  }

  protected onNews(): void {
    this.saver.refresh();
  }

  protected override onDropped(): void {
    this.save();
  }

  protected onUnseat(): void {
    this.save();
  }

  protected override hasHost(): boolean {
    return false;
  }

  /** Or a player could come back, after an outage, to an earlier save. */
  protected override mayClose(): boolean {
    return this.saver.isIdle;
  }

  private get moment(): TimeAndSky {
    const now = Date.now();
    return { now, sky: rules.playerSky(this.world, this.wilds.progress, now) };
  }

  private get visitor() {
    return this.clients.get(this.seats.all[0]?.sessionId ?? "");
  }

  private acceptWildsMessages(): void {
    const { mailbox, wilds } = this;
    mailbox.fromPlayers("throw", WILDS_MESSAGES.throw, (_player, { member, target }) =>
      this.attempt(() => rules.startFightByThrow(wilds, member, target, this.moment)),
    );
    mailbox.fromPlayers("arrange", WILDS_MESSAGES.arrange, (_player, { party }) =>
      this.attempt(() => rules.arrangeParty(wilds, party)),
    );
    mailbox.fromPlayers("callWeather", WILDS_MESSAGES.callWeather, (_player, { weather }) =>
      this.attempt(() => rules.callWildsWeather(wilds, this.profile.machine, weather, this.moment)),
    );
    mailbox.fromPlayers("trial", WILDS_MESSAGES.trial, (_player, { encounter, level }) =>
      this.attempt(() => rules.startTrialFight(wilds, encounter, this.moment, level)),
    );
    mailbox.fromPlayers("pause", WILDS_MESSAGES.pause, (_player, { paused }) => {
      this.isPaused = paused;
    });
    mailbox.fromPlayers("answer", WILDS_MESSAGES.answer, (_player, { battle, step, choices }) => {
      if (battle !== this.showing?.id || step !== wilds.fight?.record.choices.length) return "stale-choice";
      const answer = rules.chooseInFight(wilds, choices, this.moment);
      if ("refusal" in answer) return "illegal-choice";
      this.take(answer.events);
      return undefined;
    });
    mailbox.fromPlayers("proceed", WILDS_MESSAGES.proceed, (_player, { battle }) => {
      if (battle === EPILOGUE_ID) {
        delete wilds.progress.epilogueDue;
        this.take([]);
      }
      if (battle !== this.showing?.id) return undefined;
      if (this.showing.ending?.isSaving !== false && !rules.endTrialFight(wilds)) return "not-now";
      this.showing = undefined;
      this.take([]);
      return undefined;
    });
  }

  /** For what can only be done while walking. */
  private attempt(rule: () => WildsActionResult): MessageRefusal | undefined {
    const answer = this.showing ? { refusal: "in-battle" as const } : rule();
    if ("events" in answer) this.take(answer.events);
    else this.visitor?.send("declined", { reason: answer.refusal });
    return undefined;
  }

  private step(): void {
    const { visitor } = this;
    if (!visitor) return;
    const inputs = this.inputs.get(visitor.sessionId);
    this.hasTakenInput ||= inputs.size > 0;
    // Steps that were on their way as a battle began are acknowledged, and move nothing.
    if (this.showing) inputs.clear();
    const input = this.queue.take(inputs, 0, 0);
    if (input) this.idleness.noteInput(input);
    const isBeat = ++this.tick % IDLE_STEP_TICKS === 0;
    const events = input ? rules.stepWilds(this.wilds, input, this.moment) : [];
    if (!input && !this.showing && !this.isPaused) this.ticksWithoutInput++;
    if (isBeat && !this.showing) {
      events.push(...rules.passWildsTime(this.wilds, this.ticksWithoutInput, this.moment));
      this.ticksWithoutInput = 0;
    }

    if (events.length > 0) this.take(events);
    if (this.tick % SAVE_EVERY_TICKS === 0) this.save();
    if (isBeat && !this.showing) this.showJourney();
    if (isBeat || (this.hasTakenInput && this.tick % TICKS_PER_PATCH === 0)) this.publish();
  }

  /** Unless it ends the battle, a plan is saved with whatever is saved next: the same search would find it again. */
  private takePlan(plan: AiPlan): void {
    const events = rules.applyFoePlan(this.wilds, plan, this.moment);
    if (this.wilds.fight === this.showing?.fight) this.showAll();
    else this.take(events);
  }

  /** Saves and shows whatever a rule has done. */
  private take(events: WildsEvent[]): void {
    const { fight } = this.wilds;
    if (fight && fight !== this.showing?.fight) this.showing = newBattleOnScreen(fight);
    for (const event of events) {
      if (event.type === "battle_finished") this.finish(event);
      else if (event.type !== "battle_started") this.visitor?.send("happened", { type: event.type });
    }
    if (fight) this.ticksWithoutInput = 0;
    this.save();
    this.showAll();
    this.botLink.follow();
  }

  private finish({ outcome, dialogue, wokeAtCamp, rewards }: BattleFinishedEvent): void {
    if (!this.showing) return;
    const isSaving = rewards.xp > 0;
    this.showing.ending = { outcome, dialogue, wokeAtCamp, isSaving };
    this.recruit = rewards.recruit;
    if (isSaving) this.save({ id: this.showing.id, endedAt: isoTimestamp(), gold: rewards.gold });
  }

  private save(win?: WildsWin): void {
    if (!this.closing) this.saver.save(JSON.stringify(this.wilds.progress), win);
  }

  private onSaved(saved: WildsSaveResult, win: WildsWin | undefined): void {
    if ("closing" in saved) return this.sendAway(saved.closing);
    const { profile, reward } = saved;
    this.profile = profile;
    rules.setWildsHero(this.wilds, heroOf(profile));
    const ending = this.showing?.ending;
    if (ending && reward && win?.id === this.showing?.id)
      Object.assign(ending, { isSaving: false, spoils: { reward, recruit: this.recruit } });
    this.showAll();
  }

  /** With no owner, it admits nobody, and the player's next visit makes a room from what is saved. */
  private sendAway(closing: CloseReason): void {
    this.closing = closing;
    void this.setMetadata({ ...this.metadata, owner: "" });
    for (const player of this.seats.all) this.expel(player, closing);
  }

  private showAll(): void {
    this.showJourney();
    this.display.battle(this.showing);
    this.publish();
  }

  private showJourney(): void {
    const { gold, machine } = this.profile;
    if (!this.showing?.ending?.isSaving)
      this.display.journey(this.wilds, { world: this.world, gold, machine });
  }

  private publish(): void {
    this.hasTakenInput = false;
    this.state.now = Date.now();
    this.display.body(this.wilds);
    this.broadcastPatch();
  }
}
