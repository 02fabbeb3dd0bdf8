import { WildsFeed } from "../../client/modes/wilds/feed.ts";
import { randomId } from "../../client/net/api.ts";
import { RoomConnection } from "../../client/net/room-connection.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { Random } from "../../shared/math/random.ts";
import { FULL_THROTTLE, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { GAME_HOUR_MS, skyAt } from "../../shared/weather/world-clock.ts";
import { createFolderWith } from "./content.ts";

const FRAME_MS = 16;

/** A player in the Wilds: the client's own link and feed, with a timer for a screen. */
class WildsClient {
  status = "connecting";
  failure;
  grant;
  room;
  feed;
  sockets = 0;
  messages = [];
  intent = NEUTRAL_INPUT;
  token;
  link;
  private screen;

  constructor(origin, destination, { token = randomId(), name = "Ayla" } = {}) {
    this.token = token;
    this.link = new RoomConnection({
      origin,
      destination,
      identity: () => ({ token, name }),
      onRoom: (room, grant) => {
        Object.assign(this, { room, grant, feed: new WildsFeed(room, VALLEY), status: "playing" });
        this.sockets++;
        room.onMessage("*", (type, message) => this.messages.push([type, message]));
      },
      onReconnecting: () => (this.status = "reconnecting"),
      onEnd: (failure) => Object.assign(this, { status: "ended", failure }),
    });
    const hands = { peek: () => this.intent, take: () => this.intent };
    this.screen = setInterval(
      () => this.status === "playing" && this.feed.frame(performance.now(), hands),
      FRAME_MS,
    );
  }

  get code() {
    return this.grant.code;
  }

  get predicted() {
    return { ...this.feed.own.reconciler.state };
  }

  get journey() {
    return JSON.parse(this.room.state.journey);
  }

  get battle() {
    const { battle, log } = this.room.state;
    return battle ? { ...JSON.parse(battle), log: [...log] } : undefined;
  }

  /** Both the room's and the rules'. */
  get refusals() {
    return this.messages.flatMap(([, { reason }]) => reason ?? []);
  }

  steer(heading, buttons = 0) {
    this.intent = heading === undefined ? NEUTRAL_INPUT : { heading, throttle: FULL_THROTTLE, buttons };
  }

  send(type, payload?) {
    return this.link.send(type, payload);
  }

  /** Vanishes without a goodbye, as a page does when it is reloaded. */
  unload() {
    clearInterval(this.screen);
    this.link.stop();
  }
}

const strong = { species: "dragon", level: 30, moves: ["jab"] };

/** Within a throw of where a new player wakes: an easy win, a long fight, and a trainer whom nobody beats. */
const NEAR_CAMP = {
  species: {
    sandbag: { basedOn: "mudcroak", names: "Sandbag", stats: { health: 200, strength: 3, speed: 1 } },
  },
  trainers: {
    tyrant: { names: "Tyrant", party: [strong] },
    coach: { names: "Coach", party: [{ species: "sandbag" }] },
  },
  encounters: {
    cub: { wild: [{ species: "wolf-cub" }], ai: "easy", rewards: { gold: 20, firstWinGold: 80 } },
    drill: { trainer: "coach" },
    doom: { trainer: "tyrant" },
  },
  targets: {
    cub: { at: { x: 6, y: 46 }, encounter: "cub" },
    coach: { at: { x: 5, y: 48 }, encounter: "drill" },
    tyrant: { at: { x: 4, y: 49 }, encounter: "doom" },
  },
};

export const nearCampContentDir = () => createFolderWith({ "near-camp.json": NEAR_CAMP });

/** A world whose sky, `inMs` after `now`, has just turned to one that is `wanted`, from one that was not. */
export function worldWithSkyChange(wanted, inMs, now = Date.now()) {
  const skyAfter = (hours) => skyAt({ seed: 1, bornAt: 0 }, "polar", hours * GAME_HOUR_MS);
  let hours = 1;
  while (!wanted(skyAfter(hours)) || wanted(skyAfter(hours - 0.01))) hours++;
  return { seed: 1, bornAt: now + inMs - hours * GAME_HOUR_MS };
}

/** What the tests of the Wilds do in a world. */
export function wildsHelpers(world) {
  async function visit(details?) {
    const walker = world.arrive({ kind: "wilds" }, details, WildsClient);
    await world.until(() => walker.status !== "connecting");
    return walker;
  }

  async function start(walker, target, member = "griffin") {
    walker.send("throw", { member, target });
    await world.until(() => walker.battle);
  }

  async function answer(walker, given?) {
    const { id, step, view } = walker.battle;
    const choices =
      given ??
      runStrategy(
        AI_STRATEGIES.normal,
        view,
        new Random(1),
        world.roomOf(walker).game.wilds.content.bestiary,
      );
    walker.send("answer", { battle: id, step, choices });
    await world.until(() => walker.battle.step > step && !walker.battle.waitsForFoes);
  }

  async function playOut(walker) {
    while (!walker.battle.ending) await answer(walker);
  }

  /** Returns the ending, as it stood once saved. */
  async function proceed(walker) {
    await world.until(() => !walker.battle.ending.isSaving);
    const { id, ending } = walker.battle;
    walker.send("proceed", { battle: id });
    await world.until(() => !walker.battle);
    return ending;
  }

  async function fight(walker, target) {
    await start(walker, target);
    await playOut(walker);
    return proceed(walker);
  }

  /** Returns once the room is gone, and so has saved. */
  async function leave(walker) {
    // A room that has not yet noticed its player would wait for them to arrive.
    await world.advance(300);
    walker.link.leave();
    await world.until(() => !world.roomOf(walker));
  }

  return {
    ...world,
    visit,
    start,
    answer,
    playOut,
    proceed,
    fight,
    leave,
    wildsOf: (walker) => world.roomOf(walker).game.wilds,
  };
}
