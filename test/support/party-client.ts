import { RaidFeed } from "../../client/net/raid-feed.ts";
import { NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { DuelClient } from "./duel-client.ts";

const IDLE_HANDS = { peek: () => NEUTRAL_INPUT, take: () => NEUTRAL_INPUT };

export const QUICK_KNOCKOUT = { format: "knockout", teams: "random", tempo: "quick", bots: false };

/** A member or a spectator without a page, who follows their party from room to room. */
export class PartyClient extends DuelClient {
  /** Forfeits each battle against a member who joined earlier. */
  concedes = false;
  /** The type of each room that it has been in. */
  rooms = [];
  private raidFeed;
  private timer = setInterval(() => this.act(), 100);

  protected onRoom() {
    this.feed = this.answered = undefined;
    this.rooms.push(this.roomType);
    this.raidFeed = this.roomType === "raid" ? new RaidFeed(this.room, this.seat) : undefined;
    super.onRoom();
  }

  get roomType() {
    return this.status === "playing" ? this.grant.reservation.name : undefined;
  }

  get id() {
    return this.grant.party.member;
  }

  /** The `PartyView` that its room shows. */
  get party() {
    return Object.fromEntries([...this.room.state.party].map(([name, json]) => [name, JSON.parse(json)]));
  }

  get raidPoll() {
    return JSON.parse(this.room.state.poll || "null");
  }

  get isFighting() {
    return this.roomType === "duel" && this.seat !== undefined && this.duel.stage === "battle";
  }

  unload() {
    clearInterval(this.timer);
    super.unload();
  }

  private act() {
    if (this.roomType === "raid") this.raidFeed.frame(performance.now(), IDLE_HANDS);
    if (this.concedes && this.isFighting && this.duel.players.some(({ seat }) => seat < this.seat))
      this.send("forfeit");
  }
}

/** Ways into a party, on a server from `startTestServer`. */
export function partyHelpers(world) {
  async function enter(destination, details?) {
    const visitor = world.arrive(destination, details, PartyClient);
    await world.until(() => visitor.failure || visitor.room);
    return visitor;
  }

  /** The first is the host. */
  async function gather(count) {
    const members = [await enter({ kind: "host" }, { name: "M0" })];
    while (members.length < count)
      members.push(await enter({ kind: "join", code: members[0].code }, { name: `M${members.length}` }));
    await world.until(() => members.every(({ party }) => party.members.length === count));
    return members;
  }

  /** Sends a message, and returns why it was refused, if it was. */
  async function ask(sender, type, payload?) {
    const before = sender.refusals.length;
    sender.send(type, payload);
    await world.advance(600);
    return sender.refusals[before];
  }

  return { enter, gather, ask };
}
