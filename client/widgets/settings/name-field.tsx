import { cleanName } from "../../../shared/protocol/player-name.ts";
import { guestName } from "../../net/guest.ts";
import { texts } from "../../platform/language/index.ts";
import { rename } from "../../net/profile.ts";
import { CommittedField } from "../../ui/committed-field.tsx";
import { refusalText } from "../../platform/language/refusals.ts";

export const NameField = () => (
  <CommittedField
    class="field name-field"
    label={texts.value.yourName}
    value={guestName.value}
    read={cleanName}
    rule={refusalText("bad-name")}
    onCommit={rename}
  />
);
