import { WildsFeed } from "../../client/modes/wilds/feed.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { Random } from "../../shared/math/random.ts";
import { MAX_STICK_TILT, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { GAME_HOUR_MS, skyAt } from "../../shared/weather/world-clock.ts";
import { createFolderWith } from "./content.ts";
import { RoomClient } from "./room-client.ts";

const FRAME_MS = 16;

/** A player in the Wilds without a page: a timer draws its frames. */
class WildsClient extends RoomClient {
  feed;
  intent = NEUTRAL_INPUT;
  private frameTimer;

  constructor(origin, destination, identity) {
    super(origin, destination, identity);
    const input = { peek: () => this.intent, take: () => this.intent };
    this.frameTimer = setInterval(
      () => this.status === "playing" && this.feed.frame(performance.now(), input),
      FRAME_MS,
    );
  }

  protected onRoom() {
    this.feed = new WildsFeed(this.room, VALLEY);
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
    this.intent = heading === undefined ? NEUTRAL_INPUT : { heading, throttle: MAX_STICK_TILT, buttons };
  }

  unload() {
    clearInterval(this.frameTimer);
    super.unload();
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

/** Steps of play in the Wilds, on a server from `startTestServer`. */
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
