import { secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { TICKS_PER_PATCH } from "../../../shared/protocol/limits.ts";
import { InputSchema } from "../../../shared/protocol/raid-schema.ts";
import { WildsRoomSchema } from "../../../shared/protocol/wilds-schema.ts";
import { wasOpened } from "../../cluster/local-rooms.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";
import type { LeasedWilds } from "../../store/wilds.ts";
import { InputQueue } from "../common/input-queue.ts";
import { SeatedRoom, type RoomOptions } from "../common/seated-room.ts";
import { Seats, type SeatedPlayer } from "../common/seats.ts";
import type { AdmissionResult, JoinTicket } from "../common/ticket.ts";
import { stepEveryTick } from "../common/ticking.ts";
import { WildsGame, type WildsOverrides, type WildsServices } from "./wilds-game.ts";
import { routeWildsMessages } from "./wilds-messages.ts";

/** With no input, the rules run and the state goes out only this often. */
const IDLE_STEP_TICKS = secondsToTicks(0.5);
/** For where the player stands. Anything else is saved as it happens. */
const SAVE_EVERY_TICKS = secondsToTicks(10);

/** One player's valley. It feeds their seat, inputs and messages to a `WildsGame`. */
export class WildsRoom extends SeatedRoom<WildsRoomSchema, InputSchema> {
  override state = new WildsRoomSchema();
  override inputs = this.defineInput(InputSchema, { tickRate: TICKS_PER_SECOND, bufferMaxSize: 0 });
  protected readonly seats = new Seats(1);

  game!: WildsGame;

  private inputQueue: InputQueue | undefined;
  private tick = 0;
  private hasUnacknowledgedInput = false;
  private stopTicking: (() => void) | undefined;

  override onCreate(options: RoomOptions & WildsOverrides & WildsServices & LeasedWilds): void {
    super.onCreate(options);
    this.metadata = { ...this.metadata, owner: options.hold.guestId };
    this.game = new WildsGame(options, {
      state: this.state,
      ticket: () => this.seats.all[0]?.ticket,
      send: (type, message) => this.client?.send<"declined" | "happened">(type, message),
      broadcastPatch: () => {
        this.hasUnacknowledgedInput = false;
        this.broadcastPatch();
      },
      onClosed: (reason) => {
        // With no owner, it admits nobody, and the player's next visit makes a room from what is saved.
        this.listing.update({ owner: "" });
        this.expelAll(reason);
      },
      onError: (error) => this.onUncaughtException(error, "takePlan"),
    });
    routeWildsMessages(this.router, this.game);
    this.stopTicking = stepEveryTick(this, "wilds", () => this.step());
    this.game.applyEvents([]);
  }

  override admit(ticket: JoinTicket): AdmissionResult {
    const isOwner = ticket.role === "player" && ticket.guestId === this.metadata.owner;
    return isOwner ? super.admit(ticket) : { refusal: "no-such-room" };
  }

  override onDispose(): void {
    super.onDispose();
    this.stopTicking?.();
    this.game.dispose({ saves: wasOpened(this) });
  }

  protected override onSeat(_player: SeatedPlayer, { visit }: JoinTicket, inputs: InputBuffer): void {
    this.inputQueue = new InputQueue(0, inputs);
    this.game.resume(visit);
  }

  protected override onProfileChanged(): void {
    this.game.reloadProfile();
  }

  protected override onDropped(): void {
    this.game.save();
  }

  protected override onUnseat(): void {
    this.game.save();
  }

  protected override hasHost(): boolean {
    return false;
  }

  /** Or a player could come back, after an outage, to an earlier save. */
  protected override mayClose(): boolean {
    return this.game.isSaved;
  }

  private get client() {
    return this.clients.get(this.seats.all[0]?.sessionId ?? "");
  }

  private step(): void {
    const { client, game, inputQueue } = this;
    if (!client || !inputQueue) return;
    const { inputs } = inputQueue;
    this.hasUnacknowledgedInput ||= inputs.size > 0;
    // Steps that were on their way as a battle began are acknowledged, and move nothing.
    if (game.battle) inputs.clear();
    const [input] = inputQueue.take(0, 0);
    if (input) this.idleTimeout.recordInput(input);
    const isIdleStep = ++this.tick % IDLE_STEP_TICKS === 0;
    game.step(input, isIdleStep);
    if (this.tick % SAVE_EVERY_TICKS === 0) game.save();
    if (isIdleStep || (this.hasUnacknowledgedInput && this.tick % TICKS_PER_PATCH === 0)) game.publish();
  }
}
