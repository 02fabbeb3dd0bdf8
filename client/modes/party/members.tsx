import { entrantBotName, isBotEntrant } from "../../../shared/party/options.ts";
import type { MemberView, PartyView } from "../../../shared/party/view.ts";
import type { PartySession } from "../../net/party-session.ts";
import { texts } from "../../platform/language/index.ts";
import { partyTexts } from "./texts.ts";

export interface PartyProps {
  party: PartySession;
  /** The TV's may have other names. */
  view: PartyView;
}

export const memberIn = ({ members }: PartyView, id: number | null | undefined): MemberView | undefined =>
  members.find((member) => member.id === id);

export const attends = ({ status }: MemberView): boolean => status === "here" || status === "away";
export const isReady = (member: MemberView | undefined): boolean =>
  member?.status === "here" && !member.sitsOut;

/** A member who was removed may have been for their name. */
export function nameIn(view: PartyView, id: number): string {
  if (isBotEntrant(id)) return entrantBotName(id);
  const member = memberIn(view, id);
  return member && member.status !== "removed" ? member.name : partyTexts().formerMember;
}

export const MemberName = ({ view, id }: { view: PartyView; id: number }) => (
  <span class="member-name">
    <bdi class="clipped">{nameIn(view, id)}</bdi>
    {isBotEntrant(id) && <small>{texts.value.bot}</small>}
  </span>
);
