import type { Profile } from "../../../shared/protocol/profile.ts";
import { guestName } from "../../net/guest.ts";
import { formatNumber, isolated } from "../../platform/language/index.ts";
import { profileTexts } from "./texts.ts";

export const summaryOf = ({ level, gold }: Profile): string =>
  profileTexts().summary(isolated(guestName.value), level, formatNumber(gold));
