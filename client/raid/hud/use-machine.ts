import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import type { RaidFrame } from "../../../shared/view/frame.ts";
import { MACHINE_RAID_TICKS } from "../../../shared/weather/machine.ts";
import type { Outbox } from "../../net/room-link.ts";
import { ask } from "../../profile/profile.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { Machine } from "../../weather/machine.tsx";
import { weatherTexts } from "../../weather/texts.ts";

/** The player's weather machine, if any. The profile is read again as a fight starts: one can be bought in between. */
export function useMachine({ stage, machineTick }: RaidFrame, link: Outbox): Machine | undefined {
  const isFighting = stage === "fighting";
  const { value: profile } = useLoaded(() => ask<Profile>(""), String(isFighting));
  if (!profile?.machine) return undefined;
  return {
    level: profile.machine,
    obstacle: !isFighting ? "idle" : machineTick > 0 ? "used" : undefined,
    help: weatherTexts().machine.raid(MACHINE_RAID_TICKS / TICKS_PER_SECOND),
    onCall: (weather) => link.send("callWeather", { weather }),
  };
}
