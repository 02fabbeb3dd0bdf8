import { DuelFeed } from "../../client/net/duel-feed.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { chooseForEachSlot } from "../../shared/battle/choices.ts";
import { battleFromView } from "../../shared/battle/view.ts";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import { Random } from "../../shared/math/random.ts";
import { RoomClient } from "./room-client.ts";

/** A duellist without a page, in the queue or in a duel. */
export class DuelClient extends RoomClient {
  feed;
  /** The code of each duel that it has been seated in. */
  duels = new Set();
  /** Answers each question as it comes. */
  autoplay;
  private answered;

  constructor(origin, destination, { autoplay = false, ...identity } = {}) {
    super(origin, destination, identity);
    this.autoplay = autoplay;
  }

  protected onRoom() {
    if (this.grant.reservation.name === "queue") {
      this.status = "queued";
      return;
    }
    if (this.grant.reservation.name !== "duel") return;
    this.duels.add(this.code);
    this.feed = new DuelFeed(this.room, this.seat, () => this.autoplay && this.play());
  }

  get view() {
    return this.feed?.view;
  }

  get duel() {
    return this.view?.duel;
  }

  /** It has its private view, and a question to answer. */
  get isAsked() {
    const { duel, side, battle, pending } = this.view ?? {};
    return battle?.side !== undefined && duel.players[side].choosing && !pending;
  }

  /** The message that takes each slot's option number `index`. */
  option(index = 0) {
    const choices = chooseForEachSlot(
      battleFromView(this.view.battle, new Random(0), BESTIARY),
      this.view.side,
      (options) => options.at(index),
    );
    return { step: this.duel.step, choices };
  }

  play() {
    if (!this.isAsked || this.answered === this.duel.step) return;
    this.answered = this.duel.step;
    this.send("choose", {
      step: this.answered,
      choices: runStrategy(AI_STRATEGIES.normal, this.view.battle, new Random(0)),
    });
  }
}

/** As if the room's battle had begun a minute ago. */
export const backdateDuelStart = (room) =>
  void (room.roundSaver.startedAt = new Date(Date.now() - 60_000).toISOString());

/** Ways into a duel, on a server from `startTestServer`. */
export function duelHelpers(world) {
  const arrive = (destination, details?) => world.arrive(destination, details, DuelClient);

  async function enter(destination, details?) {
    const player = arrive(destination, details);
    await world.until(() => player.failure || player.status === "queued" || player.view);
    return player;
  }

  const asked = (...players) => world.until(() => players.every((player) => player.isAsked));

  /** Both have their private views, and are asked for their leads. */
  async function ranked(first?, second?) {
    const players = [
      await enter({ kind: "queue" }, first),
      await enter({ kind: "queue" }, { name: "Brand", ...second }),
    ];
    await asked(...players);
    return players;
  }

  async function table(opponent = "friend", format = "singles", guest?) {
    const host = await enter({ kind: "duel", opponent, format });
    return [host, await enter({ kind: "join", code: host.code }, { name: "Brand", ...guest })];
  }

  /** Sends in both leads, and returns at the first turn. */
  async function pastLeads(players) {
    await asked(...players);
    for (const player of players) player.send("choose", player.option());
    await world.until(() =>
      players.every((player) => player.view.battle.phase === "acting" && player.isAsked),
    );
    return players;
  }

  async function challenge(format?, guest?) {
    const players = await table("friend", format, guest);
    for (const player of players) player.send("ready", { ready: true });
    return pastLeads(players);
  }

  async function playOut(...players) {
    for (const player of players) Object.assign(player, { autoplay: true }).play();
    await world.until(() => players.every((player) => player.duel.stage === "over"));
    for (const player of players) player.autoplay = false;
  }

  return {
    arrive,
    enter,
    asked,
    ranked,
    table,
    pastLeads,
    challenge,
    playOut,
    duelOf: (player) => world.roomOf(player).duel,
  };
}
