import { cleanName } from "../../../shared/protocol/player-name.ts";
import { guestName } from "../../net/guest.ts";
import { renameHero } from "../../net/profile-api.ts";
import { texts } from "../../platform/language/index.ts";
import { refusalText } from "../../platform/language/refusal-texts.ts";
import { CommittedField } from "../../ui/committed-field.tsx";

export const NameField = () => (
  <CommittedField
    class="field name-field"
    label={texts.value.yourName}
    value={guestName.value}
    read={cleanName}
    rule={refusalText("bad-name")}
    onCommit={renameHero}
  />
);
