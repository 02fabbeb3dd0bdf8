// Bots that play inputs back, and read nothing of the game.
import { getMessageBytes, Protocol } from "@colyseus/core";
import { apiPost, randomId } from "../../client/net/api.ts";
import { INTERPOLATION_MS } from "../../client/net/raid-feed.ts";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import { secondsToTicks, TICK_MS, TICKS_PER_SECOND } from "../../shared/math/units.ts";
import { packInputPair } from "../../shared/protocol/input-pair.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { botInputsFor } from "../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { MAX_STICK_TILT } from "../../shared/raid/hero-movement.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { createRaid } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";
import { BASELINE } from "./baseline-room.ts";
import { botCounters, jitterHeading, repeatAtRate } from "./bot-connection.ts";
import { createInputWriter, openLightSocket, type Reservation } from "./light-socket.ts";

/** `near` and `far` send pairs, as a page does. `single` sends each input alone, as a program may. */
export const LINKS = {
  near: { oneWayMs: 0, jitterMs: 0, pairs: true },
  far: { oneWayMs: 100, jitterMs: 30, pairs: true },
  single: { oneWayMs: 0, jitterMs: 0, pairs: false },
};
export type LinkName = keyof typeof LINKS;

const BOSSES = Object.values(ENCOUNTERS);
const recordings = new Map<RaidEncounter, number[][]>();

/** By seat, two minutes of a simulated fight. An input's three bytes make one number, which is cheaper to read back. */
function record(encounter: RaidEncounter): number[][] {
  const tuning = { bossHealth: 100, bossStrength: 1 };
  const raid = createRaid({ encounter, seed: 1, difficulty: "normal", waitsForParty: true, tuning });
  const inputs = Array.from({ length: MAX_HEROES }, (): number[] => []);
  const party = inputs.map(
    (_, seat) => ({ type: "join", seat, name: "Bot", look: nthHeroLook(seat) }) as const,
  );
  stepRaid(raid, [...party, { type: "start" }]);
  while (raid.tick < secondsToTicks(120)) {
    const commands = botInputsFor(raid, raid.heroes, BALANCE_BOTS.team);
    for (const { seat, heading, throttle, buttons } of commands)
      inputs[seat]?.push(heading | (throttle << 8) | (buttons << 16));
    stepRaid(raid, commands);
  }
  return inputs;
}

export async function playRecordedInputs(
  origin: string,
  { reservation, seat = 0 }: SeatGrant,
  encounter = ENCOUNTERS[DEFAULT_BOSS] as RaidEncounter,
  linkName: LinkName = "near",
) {
  const recording = recordings.get(encounter) ?? record(encounter);
  recordings.set(encounter, recording);
  const inputs = recording[seat % MAX_HEROES] ?? [];
  const { oneWayMs, jitterMs, pairs } = LINKS[linkName];
  const socket = await openLightSocket(origin, reservation);
  const write = createInputWriter(Math.round(INTERPOLATION_MS) + oneWayMs);
  let tick = Math.floor(Math.random() * inputs.length);
  function next(ticksAgo: number): Uint8Array {
    const bytes = inputs[tick++ % inputs.length] ?? 0;
    const [heading, throttle, buttons] = [bytes & 0xff, (bytes >> 8) & 0xff, bytes >> 16];
    const input = { heading: throttle > 0 ? jitterHeading(heading) : heading, throttle, buttons };
    botCounters.inputs++;
    return write(input, socket.roomTime() - oneWayMs - ticksAgo * TICK_MS);
  }
  const send = () => socket.send(pairs ? packInputPair(next(1), next(0)) : next(0));
  const stop = repeatAtRate(TICKS_PER_SECOND / (pairs ? 2 : 1), send, jitterMs);
  return {
    socket,
    leave(): void {
      stop();
      socket.leave();
    },
  };
}

/** The nth private raid, of the nth boss, with every class. Returns its code. */
export async function startRecordedRaid(
  origin: string,
  nth: number,
  size: number,
  link: LinkName,
): Promise<string> {
  const encounter = BOSSES[nth % BOSSES.length] as RaidEncounter;
  let code = "";
  const raiders = [];
  for (let seat = 0; seat < size; seat++) {
    const guest = { token: randomId(), name: "Bot" };
    const post = (path: string, fields: object) =>
      apiPost<SeatGrant>(origin, path, { ...guest, ...fields }, 60_000);
    await post("/profile/change", { changes: { heroClass: nthHeroLook(seat).heroClass } });
    const grant = await (code
      ? post(`/rooms/${code}/join`, { visit: "1" })
      : post("/raids", { visit: "1", boss: encounter.id }));
    code = grant.code ?? "";
    raiders.push(await playRecordedInputs(origin, grant, encounter, link));
  }
  raiders[0]?.socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, "start"));
  return code;
}

export async function wanderInBaseline(origin: string): Promise<void> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  const response = await fetch(`${origin}/matchmake/joinOrCreate/${BASELINE.name}`, request);
  const socket = await openLightSocket(origin, (await response.json()) as Reservation);
  socket.keepAnswering();
  const write = createInputWriter();
  let heading = Math.floor(256 * Math.random());
  repeatAtRate(BASELINE.inputsPerSecond, () => {
    heading = jitterHeading(heading);
    socket.send(write({ heading, throttle: MAX_STICK_TILT - Math.floor(4 * Math.random()), buttons: 0 }));
    botCounters.inputs++;
  });
}
