import type { Profile } from "../../../shared/protocol/profile.ts";
import { guestName } from "../../net/guest.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { profileTexts } from "./texts.ts";

export const profileSummary = ({ level, gold }: Profile): string =>
  profileTexts().summary(bidiIsolate(guestName.value), level, gold);
