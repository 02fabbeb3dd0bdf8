import type { MapSchema } from "@colyseus/schema";
import type { Client } from "@colyseus/core";
import type { GameReport } from "../../../shared/party/results.ts";
import type { MemberView, PartyView } from "../../../shared/party/view.ts";
import { PARTY_MESSAGES, type PartyMessage } from "../../../shared/protocol/party.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { isRefusal, Refusal } from "../../errors.ts";
import { reportToParty } from "../../matchmaking/parties.ts";
import type { Store } from "../../store/store.ts";
import type { MessageRouter } from "./message-router.ts";
import {
  REPORT_EVERY_MS,
  type Occupant,
  type PartyAddress,
  type PartyAnswer,
  type RoomReport,
  type SharedView,
} from "./party-sync.ts";
import type { JoinTicket } from "./ticket.ts";

/** However many messages arrive, they cost the party one step in this time, and each socket one patch. */
const LEAST_GAP_MS = 150;
/** More than a full room can send between two reports in good faith. */
const MOST_WAITING = 300;

interface LinkedRoom {
  roomId: string;
  occupants(): Occupant[];
  game(): GameReport | undefined;
  isBossFightOn(): boolean;
  onMemberMessage(): void;
  onAnswer(answer: PartyAnswer): void;
  refuse(sessionId: Client["sessionId"], type: string, reason: MessageRefusal): void;
  onError(error: Error): void;
}

/**
 * A room's side of belonging to a party, which may be in another process. The room reports how things stand, and does
 * what the answer says. While the party is out of reach, its match goes on.
 */
export class PartyLink {
  view!: PartyView;

  private version = "";
  private left: RoomReport["left"] = [];
  private waiting: { ticket: JoinTicket; message: PartyMessage }[] = [];
  private reportedAt = -Infinity;
  private isWanted = false;
  private isReporting = false;
  private isClosed = false;

  constructor(
    private readonly address: PartyAddress,
    private readonly store: Store,
    private readonly shown: MapSchema<string> | undefined,
    private readonly room: LinkedRoom,
  ) {
    this.show(address.view);
  }

  routeMessages(router: MessageRouter): void {
    for (const [type, schema] of Object.entries(PARTY_MESSAGES))
      router.fromAnyone<object | undefined>(type, schema, ({ ticket }, payload) => {
        // So that spectators cannot fill the queue that the host's messages wait in.
        const places = ticket.party?.member === undefined ? MOST_WAITING / 2 : MOST_WAITING;
        if (this.waiting.length >= places) return "too-fast";
        this.waiting.push({ ticket, message: { ...payload, type } as PartyMessage });
        if (ticket.party?.member !== undefined) this.room.onMemberMessage();
        this.reportSoon();
        return undefined;
      });
  }

  /** Undefined for a spectator. */
  memberOf({ party }: JoinTicket): MemberView | undefined {
    return this.view.members.find(({ id }) => id === party?.member);
  }

  noteLeft({ party, visit }: JoinTicket): void {
    if (party?.member === undefined) return;
    this.left.push({ member: party.member, visit });
    this.reportSoon();
  }

  reportSoon(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    setTimeout(() => this.reportIfDue(), Math.max(0, this.reportedAt + LEAST_GAP_MS - performance.now()));
  }

  /** Call several times a second. */
  reportIfDue(): void {
    const sinceMs = performance.now() - this.reportedAt;
    const everyMs = REPORT_EVERY_MS[this.room.isBossFightOn() ? "inBossFight" : "usually"];
    // A timer may fire a little early.
    if (this.isReporting || this.isClosed || sinceMs < (this.isWanted ? LEAST_GAP_MS / 2 : everyMs)) return;
    this.isReporting = true;
    this.report()
      .catch((error: unknown) => this.room.onError(error as Error))
      .finally(() => (this.isReporting = false));
  }

  close(): void {
    this.isClosed = true;
    // The party finds out by itself if this is lost, and is not woken for it.
    reportToParty(this.address.code, { ...this.takeReport([]), isClosed: true }).catch(() => undefined);
  }

  private takeReport(waiting: typeof this.waiting): RoomReport {
    const { address, room, version } = this;
    return {
      key: address.key,
      roomId: room.roomId,
      version,
      occupants: room.occupants(),
      game: room.game(),
      left: this.left.splice(0),
      messages: waiting.map(({ ticket, message }) => ({
        sender: { guestId: ticket.guestId, isMember: ticket.party?.member !== undefined },
        message,
      })),
    };
  }

  private async report(): Promise<void> {
    const waiting = this.waiting.splice(0);
    const report = this.takeReport(waiting);
    report.isRoutine = !this.isWanted;
    this.isWanted = false;
    this.reportedAt = performance.now();
    const answer = await reportToParty(this.address.code, report, this.store).catch(
      (error: unknown): PartyAnswer | undefined => {
        if (!(error instanceof Refusal)) throw error;
        const isGone = isRefusal(error, "no-such-room");
        return isGone ? { isOver: true, dismissals: {}, isFeatured: false, refusals: [] } : undefined;
      },
    );
    if (this.isClosed) return;
    for (const [index, { ticket, message }] of waiting.entries()) {
      const reason = answer ? answer.refusals[index] : "not-now";
      if (reason) this.room.refuse(ticket.sessionId, message.type, reason);
    }
    if (answer?.view) this.show(answer.view);
    if (answer) this.room.onAnswer(answer);
  }

  show({ version, parts }: SharedView): void {
    const changed = Object.entries(parts).filter(([name, json]) => this.shown?.get(name) !== json);
    for (const [name, json] of changed) this.shown?.set(name, json);
    const parsed = Object.fromEntries(changed.map(([name, json]) => [name, JSON.parse(json) as unknown]));
    this.version = version;
    this.view = { ...this.view, ...parsed };
  }
}
