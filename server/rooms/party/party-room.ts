import { randomInt } from "node:crypto";
import { Room } from "@colyseus/core";
import { seatArrival } from "../../../shared/party/activities.ts";
import { applyPartyMessage } from "../../../shared/party/commands.ts";
import {
  admitMember,
  attendingMembers,
  forgetMember,
  leaveParty,
  nameMember,
} from "../../../shared/party/members.ts";
import { hasLineup } from "../../../shared/party/options.ts";
import { placeOf } from "../../../shared/party/placement.ts";
import { takeReport, unrecordedChampion } from "../../../shared/party/results.ts";
import { createParty, memberOfGuest, type Member, type Party } from "../../../shared/party/state.ts";
import { forgetRoom, stepParty } from "../../../shared/party/step.ts";
import { wakeParty } from "../../../shared/party/stored.ts";
import { viewOfParty, type PartyView } from "../../../shared/party/view.ts";
import { EMPTY_PRIVATE_ROOM_MS } from "../../../shared/protocol/limits.ts";
import type { EvictionReason, RequestRefusal } from "../../../shared/protocol/refusals.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { RoomDemand } from "../../cluster/load.ts";
import { wasOpened } from "../../cluster/local-rooms.ts";
import type { EvictableRoom } from "../../cluster/room-eviction.ts";
import { Refusal } from "../../errors.ts";
import { stopRoomTimers } from "../../library-patches/room-timers.ts";
import { log } from "../../log.ts";
import { callRoom } from "../../matchmaking/directory.ts";
import { notifyGuestRooms } from "../../matchmaking/rooms.ts";
import type { PartyOpening, Placement } from "../../matchmaking/parties.ts";
import { subjectOfParty, type PartySubject } from "../../previews/subject.ts";
import type { Store } from "../../store/store.ts";
import { withTimeout } from "../../util/timeout.ts";
import { RoomListing, type RoomMetadata } from "../common/listing.ts";
import type { PartyAnswer, RoomReport, SharedView } from "../common/party-sync.ts";
import type { RoomOptions } from "../common/seated-room.ts";
import {
  ARRIVAL_TIMEOUT_MS,
  profileUpdateOf,
  type JoinTicket,
  type ProfileUpdate,
} from "../common/ticket.ts";
import { MatchRooms } from "./match-rooms.ts";
import { dismissalOf, leaveIfCurrent, notePresence } from "./occupants.ts";
import { PartySaver } from "./party-saver.ts";

const STEP_MS = 500;
/** Well within the silence after which a member is absent. */
const SETTLED_MS = 5000;
/** A change is shown once it is stored, unless the database takes longer than this. */
const STORED_WITHIN_MS = 300;
const LAST_SAVE_MS = 2000;
/** As a share of one raider. */
const DEMAND: RoomDemand = { now: 0.1, soon: 0.1 };

/**
 * Runs a party's rules, and keeps it stored. It has the party's code, and no sockets: everybody is in one of the rooms
 * that it opens, which report to it. It closes after the last of those.
 */
export class PartyRoom extends Room<{ metadata: RoomMetadata }> {
  override autoDispose = false;

  party!: Party;

  private store!: Store;
  private rooms!: MatchRooms;
  private saver!: PartySaver;
  private readonly listing = new RoomListing(this);
  private view!: SharedView;
  private holder = "";
  private viewsMade = 0;
  private neededUntil = Date.now() + ARRIVAL_TIMEOUT_MS;
  private visitedAt = Date.now();
  private updatedAt = 0;
  private isClosing = false;
  private isRecordingChampion = false;
  private timer: NodeJS.Timeout | undefined;

  override onCreate(options: RoomOptions & PartyOpening & { store: Store }): void {
    const { code, watchKey, holder, woken, boss, table, run, screen, requester, store } = options;
    this.roomId = code;
    this.metadata = { watchKey, private: true, open: false, guestIds: [] };
    this.store = store;
    this.holder = holder;
    const party = (this.party = woken
      ? wakeParty(woken.stored, woken.breakMs, Date.now())
      : {
          ...createParty(randomInt(2 ** 31), boss),
          screen,
          ...(table && { activity: "duels", tableRules: table }),
          ...(run && { activity: "descent", descent: { choice: run } }),
        });
    for (const member of party.members)
      nameMember(party, member, woken?.profileNames[member.guestId] ?? member.ownName);
    this.rooms = new MatchRooms(code, party, () => this.view);
    this.saver = new PartySaver(store, { code, watchKey, holder }, party, {
      wasWoken: woken !== undefined,
      requester,
      onTakenOver: () => void this.close(),
    });
    this.refreshView();
    stopRoomTimers(this);
    this.timer = setInterval(() => wasOpened(this) && this.step(), STEP_MS);
  }

  override async onDispose(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.timer);
    if (wasOpened(this)) await withTimeout(LAST_SAVE_MS, this.saver.flush());
  }

  // Matchmaking and the party's rooms call the public methods by name, perhaps from another process.

  /** Admits a member or a spectator, and opens the room that they belong in. */
  async place(ticket: JoinTicket): Promise<Placement> {
    if (this.isClosing) return { refusal: "rooms-down" };
    const isReturning = this.awaits(ticket.guestId);
    const member = ticket.role === "player" ? this.admit(ticket) : this.spectatorRefusal(ticket);
    this.update();
    if (typeof member === "string") return { refusal: member };
    this.visitedAt = Date.now();
    this.neededUntil = Math.max(this.neededUntil, Date.now() + ARRIVAL_TIMEOUT_MS);
    const { guestId, addressId } = ticket;
    if (!this.metadata.opener) this.listing.update({ opener: { guestId, addressId } });
    const isScreen = !member && !ticket.watchOnly && ticket.guestId === this.party.screen;
    const { key, isSeated } = placeOf(this.party, member);
    try {
      const room = await this.rooms.open(key, isReturning);
      if (member) await callRoom(room, "reportSoon", this.view).catch(() => undefined);
      return { room, isSeated, party: { member: member?.id, isScreen, isReturning } };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.reason };
      throw error;
    }
  }

  /** Undefined while the party is closing. */
  async report(report: RoomReport): Promise<PartyAnswer | undefined> {
    if (this.isClosing) return undefined;
    const { party } = this;
    const { key, roomId, game } = report;
    const now = Date.now();
    const isOwn = this.rooms.noteReport(key, roomId);
    const isNews = !report.isRoutine || !this.isSettled(now);
    notePresence(party, report, now);
    if (report.occupants.some(({ isConnected }) => isConnected)) {
      this.visitedAt = now;
      this.saver.isWanted = true;
      // Its code may have been sent to friends, who may still come when its last room has gone.
      this.neededUntil = now + EMPTY_PRIVATE_ROOM_MS;
    }
    if (isOwn && game) takeReport(party, key, game, now);
    const refusals = report.messages.map(({ sender, message }) => {
      const refusal = applyPartyMessage(party, sender, message, now);
      if (!refusal && message.type === "resetName") this.renameProfile(message.seat);
      return refusal ?? null;
    });
    if (report.isClosed && isOwn) {
      forgetRoom(party, key, now);
      if (report.occupants.length === 0) this.neededUntil = now;
    }
    if (isNews) this.update(roomId);
    if (this.saver.writing) await withTimeout(STORED_WITHIN_MS, this.saver.writing);
    return {
      isOver: party.rooms[key]?.id === roomId ? undefined : true,
      view: report.version === this.view.version ? undefined : this.view,
      dismissals: Object.fromEntries(
        report.occupants.flatMap((occupant) => {
          const dismissal = dismissalOf(party, key, occupant);
          return dismissal ? [[occupant.sessionId, dismissal]] : [];
        }),
      ),
      isFeatured: placeOf(party).key === key,
      refusals,
    };
  }

  /** Whether a guest has a place already, and so gets in however full the server is. */
  awaits(guestId: string): boolean {
    const member = memberOfGuest(this.party, guestId);
    const isHostOrTv =
      guestId === this.party.screen || (member !== undefined && member.id === this.party.owner);
    const isUnderWay = Object.keys(this.party.rooms).length > 0 || attendingMembers(this.party).length > 0;
    return member?.attends === true || (isHostOrTv && isUnderWay);
  }

  dismiss({ guestId, visit }: JoinTicket): void {
    leaveIfCurrent(memberOfGuest(this.party, guestId), visit, Date.now());
    this.update();
  }

  /** The rooms that a guest is in hear this too, and close their sockets with the reason. */
  hear(guestId: string, update: ProfileUpdate | EvictionReason): void {
    const member = memberOfGuest(this.party, guestId);
    if (!member) return;
    if (update === "profile-deleted") forgetMember(this.party, member.id);
    else if (typeof update === "string") leaveParty(member, Date.now());
    else nameMember(this.party, member, update.name);
    this.update();
  }

  /** A member's hero has moved to another phone. */
  followProfile(formerGuestId: string, guestId: string): void {
    const member = memberOfGuest(this.party, formerGuestId);
    if (!member) return;
    // That phone may have joined already, as a hero that is now gone.
    const replaced = memberOfGuest(this.party, guestId);
    if (replaced) forgetMember(this.party, replaced.id);
    member.guestId = guestId;
    this.update();
  }

  /** For a link's preview. */
  describe(): PartySubject {
    return subjectOfParty(this.party, Date.now());
  }

  featuredRoomId(): string | undefined {
    return this.party.rooms[placeOf(this.party).key]?.id;
  }

  demand(): RoomDemand {
    return DEMAND;
  }

  asEvictable(): EvictableRoom | undefined {
    if (Object.keys(this.party.rooms).length > 0) return undefined;
    const [emptyMs, addressId] = [Date.now() - this.visitedAt, this.metadata.opener?.addressId];
    return { emptyMs, addressId, isAwaited: true, close: () => void this.close() };
  }

  private admit(ticket: JoinTicket): Member | RequestRefusal {
    const { party } = this;
    const hadPlace = memberOfGuest(party, ticket.guestId)?.attends;
    const member = admitMember(party, ticket, Date.now());
    if (typeof member === "string") return member;
    // A ticket that was written while the database was slow has no profile's name.
    if (ticket.look) nameMember(party, member, ticket.name);
    if (!hadPlace) seatArrival(party, member);
    return member;
  }

  private spectatorRefusal({ guestId }: JoinTicket): RequestRefusal | undefined {
    return memberOfGuest(this.party, guestId)?.status === "removed" ? "removed" : undefined;
  }

  /** Records and replays take their names from the profile. */
  private renameProfile(id: number): void {
    const member = this.party.members.find((each) => each.id === id);
    if (!member) return;
    const { guestId, name } = member;
    this.store
      .run({ guestId }, "change", "resetName", { id: guestId, name })
      .then((profile) => notifyGuestRooms(guestId, profileUpdateOf(profile)))
      // The store has logged why. The party shows the new name all the same.
      .catch(() => undefined);
  }

  /** It is asked again at each step until the database has it, and asking twice does no harm. */
  private recordChampion(): void {
    const [champion, { tournament }] = [unrecordedChampion(this.party), this.party];
    if (!champion || !tournament || this.isRecordingChampion) return;
    this.isRecordingChampion = true;
    const { guestId, ownName: name, id } = champion;
    void this.store
      .run({ guestId }, "settle", "countTournamentWon", { id: guestId, name })
      .then(() => (tournament.recordedChampion = id))
      // The store has logged why.
      .catch(() => undefined)
      .finally(() => (this.isRecordingChampion = false));
  }

  private step(): void {
    try {
      const now = Date.now();
      for (const member of this.party.members)
        if (member.attends && this.rooms.isOverdue(placeOf(this.party, member).key))
          member.presence = { ...member.presence, connectedAt: now, presentAt: now };
      this.rooms.forgetLost();
      this.recordChampion();
      if (!this.isSettled(now)) this.update();
      const isUnused =
        Object.keys(this.party.rooms).length === 0 && (now >= this.neededUntil || cluster.isDraining);
      // Its rooms wake it again in a process that stays.
      const canMove = !cluster.isRestarting && (this.saver.isUpToDate || !this.saver.isWanted);
      if (isUnused || (cluster.isDraining && canMove)) void this.close();
    } catch (error) {
      log.error({ err: error }, "fault in a party");
    }
  }

  /** In a raid with no poll, in which everybody is heard from, nothing falls due for a while after an update. */
  private isSettled(now: number): boolean {
    const { party } = this;
    if (now - this.updatedAt >= SETTLED_MS || !hasLineup(party.activity) || party.poll) return false;
    return party.members.every(({ attends, status, presence }) =>
      attends ? now - presence.presentAt < SETTLED_MS : status !== "waiting",
    );
  }

  /** Call after any change. `reporter` is a room that is about to get an answer anyway. */
  private update(reporter?: string): void {
    if (this.isClosing) return;
    const { party } = this;
    const roomIds = new Set(Object.values(party.rooms).map(({ id }) => id));
    this.updatedAt = Date.now();
    stepParty(party, this.updatedAt, !cluster.isRestarting);
    this.saver.update();
    this.listing.setSeats(
      party.members.map(({ guestId }) => guestId),
      () => false,
    );
    roomIds.delete(reporter ?? "");
    if (this.refreshView()) this.rooms.askForReports(roomIds);
  }

  /** Says whether it has changed. */
  private refreshView(): boolean {
    const view = Object.entries(viewOfParty(this.party, Date.now(), this.saver.isKept));
    const parts = Object.fromEntries(
      view.map(([name, part]) => [name, JSON.stringify(part)]),
    ) as SharedView["parts"];
    const names = Object.keys(parts) as (keyof PartyView)[];
    if (this.viewsMade > 0 && names.every((name) => parts[name] === this.view.parts[name])) return false;
    this.view = { version: `${this.holder} ${++this.viewsMade}`, parts };
    return true;
  }

  /** It stays listed until it is saved, or it could be woken from an older copy. */
  private async close(): Promise<void> {
    if (this.isClosing) return;
    this.isClosing = true;
    await withTimeout(LAST_SAVE_MS, this.saver.flush());
    await this.disconnect();
  }
}
