import { useEffect, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { Profile } from "../../../../shared/protocol/profile.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { MACHINE_RAID_TICKS } from "../../../../shared/weather/machine.ts";
import { profileRequest } from "../../../net/profile-api.ts";
import type { MessageSender } from "../../../net/room-connection.ts";
import type { WeatherMachine } from "../../../widgets/weather/machine.tsx";
import { weatherTexts } from "../../../widgets/weather/texts.ts";

/**
 * The player's weather machine, if any. One can be bought between fights, so the profile is read as each starts,
 * and on `onOpen`, which also makes up for a read that failed.
 */
export function useWeatherMachine({ stage, machineTick }: RaidFrame, sender: MessageSender) {
  const isFighting = stage === "fighting";
  const [level, setLevel] = useState(0);
  function read(): void {
    profileRequest<Profile>("").then(
      ({ machine }) => setLevel(machine),
      () => undefined,
    );
  }
  useEffect(() => (isFighting ? read() : undefined), [isFighting]);
  const machine: WeatherMachine = {
    level,
    obstacle: !isFighting ? "idle" : machineTick > 0 ? "used" : undefined,
    help: weatherTexts().machine.raid(MACHINE_RAID_TICKS / TICKS_PER_SECOND),
    onCall: (weather) => sender.send("callWeather", { weather }),
  };
  return { machine: level > 0 ? machine : undefined, onOpen: read };
}
