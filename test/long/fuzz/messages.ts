import { Protocol, ProtocolModifier } from "@colyseus/core";

const moves = [{ slot: 0, type: "move", move: "jab", target: 0 }];
const switches = [{ slot: 0, type: "switch", member: 1 }];

/** A valid payload for each message, which suits the moment in the server's `room`. */
export function validMessages(random, room) {
  const [flag, choices] = [random.chance(70), random.pick([moves, switches])];
  const battle = room?.game?.battle?.id ?? "none";
  const fightStep = room?.game?.wilds.fight?.record.choices.length ?? 0;
  return {
    ...{
      signal: { signal: "here" },
      lock: { locked: false },
      hideCode: { hidden: flag },
      remove: { seat: 9 },
      readmit: { seat: 9 },
      away: { away: flag },
    },
    ...{ voteOut: { seat: 9, agrees: flag }, vote: { poll: "1", option: 0 }, teams: { teams: "random" } },
    ...{ approval: { required: false }, audience: { plays: flag }, mute: { seat: 1, muted: flag } },
    ...{ resetName: { seat: 1 }, makeHost: { seat: 9 }, callVote: {}, choosePlay: { poll: "0", option: 0 } },
    // Mostly what the party is doing already, or no match would get far.
    activity: {
      activity: { raid: "raid", duel: "duels" }[room?.roomName] ?? random.pick(["duels", "tournament"]),
    },
    tournament: {
      format: random.pick(["knockout", "league"]),
      teams: "own",
      tempo: "quick",
      bots: room?.roomName === "hall",
    },
    ...{
      pauseTournament: { paused: flag },
      substitute: { place: 1, seat: 1 },
      correct: { match: 0, winner: 1 },
    },
    ...{ feature: { duel: "hall" }, sitOut: { out: !flag }, table: {}, leaveTable: {}, watch: { duel: "1" } },
    ...{ enter: {}, predict: { duel: "1", winner: 0 } },
    ...{ cheer: { cheer: "clap" }, music: { playing: flag }, callWeather: { weather: "rain" } },
    ...{ descent: { daily: flag, handicaps: [] }, way: { way: random.below(2) } },
    pick: { boon: room?.run?.offers[random.below(2)]?.boons[0].id ?? "riposte" },
    ...{ addBot: {}, removeBot: {}, dismissBots: {} },
    ...{ difficulty: { difficulty: "hard" }, start: {}, openChest: {}, again: {} },
    ...{ boss: { boss: random.pick(["yeti", "golem"]) }, practice: { phase: random.below(4) } },
    ...{
      format: { format: random.pick(["singles", "triples"]) },
      ready: { ready: flag },
      hand: {},
      forfeit: {},
    },
    choose: { step: room?.duel?.step ?? 0, choices },
    ...{ play: { playing: flag }, step: {}, speed: { speed: 1 }, skip: {}, restart: {} },
    ...{ throw: { member: "griffin", target: "cub" }, arrange: { party: ["griffin", "hero"] } },
    answer: { battle, step: fightStep, choices: random.chance(20) ? [{ slot: 0, type: "flee" }] : choices },
    ...{ proceed: { battle }, pause: { paused: flag }, trial: { encounter: "cub", level: 5 } },
  };
}

const STAMPS = [0, -1, 0.5, 1e3, 2 ** 32, 1.7e308, -1.7e308];

/** An input that is well framed, with a stamp and a throttle that no client would send. */
export function outOfRangeInput(random, isStamped) {
  const stamp = Buffer.alloc(11);
  stamp[0] = 0xcb;
  stamp.writeDoubleLE(random.pick(STAMPS), 1);
  stamp.writeUInt16LE(random.below(65_536), 9);
  const fields = [0x80, random.below(256), 0x81, 16 + random.below(240), 0x82, random.below(256)];
  return Buffer.from(
    isStamped
      ? [Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED, ...stamp, ...fields]
      : [Protocol.ROOM_INPUT_RELIABLE, ...fields],
  );
}
