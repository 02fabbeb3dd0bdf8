import { ClockChecks } from "../../client/net/clock-checks.ts";
import { pairInputs } from "../../client/net/pair-inputs.ts";
import { INTERPOLATION_MS } from "../../client/net/raid-feed.ts";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { ALLY, botIntent } from "../../shared/raid/bot.ts";
import { NO_INTENT, type Intent } from "../../shared/raid/hero-body.ts";
import { botViewOfFrame } from "../../shared/view/bot-view-of.ts";
import { frameOf } from "../../shared/view/frame-of.ts";
import type { RaidSnapshot } from "../../shared/view/snapshot.ts";
import { arrive, done, everySoOften, stopDecoding, unsteady, until, type Arrival } from "./bot-link.ts";

const DECISIONS_PER_SECOND = 5;
const SPECTATOR_FRAMES_PER_SECOND = 20;

export type Raider = Arrival<RaidRoomSchema>;

/** The first of a party reads the state for all of them. Returns the way to stop. */
export function fight(party: [Raider, ...Raider[]], pairsInputs = true): () => void {
  const [{ room: eyes }, ...others] = party;
  for (const { room } of others) stopDecoding(room);
  const intents = new Map<number, Intent>();
  const stops = party.map(({ room, grant: { seat = 0 } }) => {
    if (pairsInputs) pairInputs(room);
    const input = room.input<Intent>({ renderDelay: INTERPOLATION_MS });
    return everySoOften(TICKS_PER_SECOND, () => {
      const intent = intents.get(seat) ?? NO_INTENT;
      Object.assign(input.data, intent, intent.throttle > 0 && { heading: unsteady(intent.heading) });
      input.send();
      done.inputs++;
    });
  });
  const stopDeciding = everySoOften(DECISIONS_PER_SECOND, () => {
    const frame = frameOf(eyes.state.raid.toJSON() as unknown as RaidSnapshot);
    for (const { seat } of frame.heroes) {
      const view = botViewOfFrame(frame, seat);
      if (view) intents.set(seat, botIntent(view, ALLY));
    }
  });
  return () => {
    for (const stop of [stopDeciding, ...stops]) stop();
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
  const checks = new ClockChecks();
  everySoOften(SPECTATOR_FRAMES_PER_SECOND, () => {
    if (checks.takeDue(performance.now())) input.send();
  });
}
