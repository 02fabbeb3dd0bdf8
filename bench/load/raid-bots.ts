import { ClockSyncSchedule } from "../../client/net/clock-checks.ts";
import { pairInputs } from "../../client/library-patches/pair-inputs.ts";
import { INTERPOLATION_MS } from "../../client/net/raid-feed.ts";
import { headingTo } from "../../shared/math/geometry.ts";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { ALLY, botIntent } from "../../shared/raid/bot.ts";
import { FULL_THROTTLE, NO_INTENT, type Intent } from "../../shared/raid/hero-body.ts";
import { botViewOfFrame } from "../../shared/view/bot-view-of.ts";
import { frameOf } from "../../shared/view/frame-of.ts";
import type { RaidSnapshot } from "../../shared/view/snapshot.ts";
import { arrive, done, everySoOften, stopDecoding, unsteady, until, type Arrival } from "./bot-link.ts";

const DECISIONS_PER_SECOND = 5;
const SPECTATOR_FRAMES_PER_SECOND = 20;

export type Raider = Arrival<RaidRoomSchema>;

/** What each hero of a party means to do, by seat. */
export type Intents = Map<number, Intent>;

/** One bot reads the state for its whole party, which walks up to a sleeping Yeti. Returns the way to stop. */
export const decideFor = ({ room }: Raider, intents: Intents): (() => void) =>
  everySoOften(DECISIONS_PER_SECOND, () => {
    const frame = frameOf(room.state.raid.toJSON() as unknown as RaidSnapshot);
    for (const hero of frame.heroes) {
      const view = botViewOfFrame(frame, hero.seat);
      if (frame.stage === "sleeping")
        intents.set(hero.seat, {
          ...NO_INTENT,
          heading: headingTo(hero, frame.yeti),
          throttle: FULL_THROTTLE,
        });
      else if (view) intents.set(hero.seat, botIntent(view, ALLY));
    }
  });

/** Returns the way to stop. */
export function sendInputs(
  { room, grant: { seat = 0 } }: Raider,
  intents: Intents,
  pairsInputs = true,
): () => void {
  if (pairsInputs) pairInputs(room);
  const input = room.input<Intent>({ renderDelay: INTERPOLATION_MS });
  return everySoOften(TICKS_PER_SECOND, () => {
    const intent = intents.get(seat) ?? NO_INTENT;
    Object.assign(input.data, intent, intent.throttle > 0 && { heading: unsteady(intent.heading) });
    input.send();
    done.inputs++;
  });
}

/** Returns the way to stop. */
export function fight(party: [Raider, ...Raider[]], pairsInputs = true): () => void {
  const [eyes, ...others] = party;
  for (const { room } of others) stopDecoding(room);
  const intents: Intents = new Map();
  const stops = [
    decideFor(eyes, intents),
    ...party.map((raider) => sendInputs(raider, intents, pairsInputs)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A private raid, so that its size is exact. Resolves once the Yeti has been woken. */
export async function formParty(origin: string, size: number): Promise<[Raider, ...Raider[]]> {
  const host = await arrive<RaidRoomSchema>(origin, { kind: "host" });
  const code = host.grant.code ?? "";
  const guests = await Promise.all(
    Array.from({ length: size - 1 }, () => arrive<RaidRoomSchema>(origin, { kind: "join", code })),
  );
  await until(host, ({ raid }) => raid.heroes.size === size);
  host.link.send("start");
  return [host, ...guests];
}

export async function watch(origin: string, code: string): Promise<void> {
  const { room } = await arrive<RaidRoomSchema>(origin, { kind: "watch", code });
  stopDecoding(room);
  const input = room.input();
  const checks = new ClockSyncSchedule();
  everySoOften(SPECTATOR_FRAMES_PER_SECOND, () => {
    if (checks.takeDue(performance.now())) input.send();
  });
}
