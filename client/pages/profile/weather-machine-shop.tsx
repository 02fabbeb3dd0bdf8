import type { Profile } from "../../../shared/protocol/profile.ts";
import { MACHINE_LEVELS } from "../../../shared/weather/machine.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { Icon } from "../../ui/icon.tsx";
import { WeatherIcon } from "../../widgets/weather/icon.tsx";
import { weatherTexts } from "../../widgets/weather/texts.ts";
import { PriceTag, PurchaseButton } from "./purchase-button.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

/** The weather machine's levels, which are sold in order. */
export function WeatherMachineShop({ profile, onProfile }: ProfileTabProps) {
  const t = profileTexts();
  const { name, calls } = weatherTexts().machine;
  const offer = MACHINE_LEVELS[profile.machine];
  const machine = profile.machine + 1;
  return (
    <div class="machine-shop" data-testid="machine-shop">
      <p class="quiet">
        <b>{name}.</b> {t.machine.help}
      </p>
      <ol>
        {MACHINE_LEVELS.map((each, index) => (
          <li key={each.calls} class={each === offer ? "on-sale" : ""}>
            <WeatherIcon weather={each.calls} />
            <b>{calls[each.calls]}</b>
            {index < profile.machine ? (
              <small class="row worn" data-testid="machine-owned">
                <Icon name="check" /> {t.owned}
              </small>
            ) : (
              <PriceTag offer={each} profile={profile} />
            )}
          </li>
        ))}
      </ol>
      {offer ? (
        <PurchaseButton
          {...{ offer, profile, onProfile }}
          name={t.machine.level(machine)}
          pay={() => profileRequest<Profile>("/machine", { machine })}
        />
      ) : (
        <p class="till quiet">{t.machine.complete}</p>
      )}
    </div>
  );
}
