import { cleanName } from "../../shared/protocol/player-name.ts";
import { guestName } from "../app/guest.ts";
import { texts } from "../i18n/index.ts";
import { rename } from "../profile/profile.ts";
import { CommittedField } from "../ui/committed-field.tsx";

export const NameField = () => (
  <CommittedField
    class="field name-field"
    label={texts.value.yourName}
    value={guestName.value}
    read={cleanName}
    rule={texts.value.refusals["bad-name"]}
    onCommit={rename}
  />
);
