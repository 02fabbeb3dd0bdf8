import { pairInputs } from "../../client/library-patches/pair-inputs.ts";
import { ClockSyncSchedule } from "../../client/net/clock-sync.ts";
import { INTERPOLATION_MS } from "../../client/net/raid-feed.ts";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { decideBotInput } from "../../shared/raid/bots/decide.ts";
import { NEUTRAL_INPUT, type HeroInput } from "../../shared/raid/hero-movement.ts";
import { snapshotToFrame } from "../../shared/view/snapshot-to-frame.ts";
import {
  botCounters,
  connectBot,
  jitterHeading,
  repeatAtRate,
  stopDecoding,
  waitForState,
  type BotConnection,
} from "./bot-connection.ts";
import { botViewOfFrame } from "./bot-view-of-frame.ts";
import { ALLY_BOT_SKILL } from "../../shared/raid/bots/skill.ts";
import { createSnapshotReader } from "../../shared/protocol/raid-state.ts";

const DECISIONS_PER_SECOND = 5;
const SPECTATOR_FRAMES_PER_SECOND = 20;

export type RaidBot = BotConnection<RaidRoomSchema>;

/** What each hero of a party means to do, by seat. */
type IntentsBySeat = Map<number, HeroInput>;

/** One bot reads the state for its whole party. Returns a function that stops it. */
function startDeciding({ room }: RaidBot, intents: IntentsBySeat): () => void {
  const read = createSnapshotReader();
  return repeatAtRate(DECISIONS_PER_SECOND, () => {
    const frame = snapshotToFrame(read(room.state.raid.toJSON()));
    for (const hero of frame.heroes) {
      const view = botViewOfFrame(frame, hero.seat);
      if (view) intents.set(hero.seat, decideBotInput(view, ALLY_BOT_SKILL));
    }
  });
}

/** Returns a function that stops it. */
function sendInputs({ room, grant: { seat = 0 } }: RaidBot, intents: IntentsBySeat): () => void {
  pairInputs(room);
  const input = room.input<HeroInput>({ renderDelay: INTERPOLATION_MS });
  return repeatAtRate(TICKS_PER_SECOND, () => {
    const intent = intents.get(seat) ?? NEUTRAL_INPUT;
    Object.assign(input.data, intent, intent.throttle > 0 && { heading: jitterHeading(intent.heading) });
    input.send();
    botCounters.inputs++;
  });
}

/** Returns a function that stops it. */
export function startFighting(party: [RaidBot, ...RaidBot[]]): () => void {
  const [decider, ...others] = party;
  for (const { room } of others) stopDecoding(room);
  const intents: IntentsBySeat = new Map();
  const stops = [startDeciding(decider, intents), ...party.map((raider) => sendInputs(raider, intents))];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A private raid, so that its size is exact. Resolves once the Yeti has been woken. */
export async function formParty(origin: string, size: number): Promise<[RaidBot, ...RaidBot[]]> {
  const host = await connectBot<RaidRoomSchema>(origin, { kind: "host" });
  const code = host.grant.code ?? "";
  const guests = await Promise.all(
    Array.from({ length: size - 1 }, () => connectBot<RaidRoomSchema>(origin, { kind: "join", code })),
  );
  await waitForState(host, ({ raid }) => raid.heroes.size === size);
  host.link.send("start");
  return [host, ...guests];
}

export async function spectateRaid(origin: string, code: string): Promise<void> {
  const { room } = await connectBot<RaidRoomSchema>(origin, { kind: "watch", code });
  stopDecoding(room);
  const input = room.input();
  const checks = new ClockSyncSchedule();
  repeatAtRate(SPECTATOR_FRAMES_PER_SECOND, () => {
    if (checks.takeDue(performance.now())) input.send();
  });
}
