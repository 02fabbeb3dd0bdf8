import type { ComponentChildren } from "preact";
import type { PastDuel } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { PastDuelRow } from "../../pages/profile/history-tab.tsx";
import { inLanguage } from "../../platform/language/in-language.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const TITLE = { en: "The duel ended while you were away", fr: "Le duel s’est terminé en votre absence" };

interface Props {
  /** When its room was last heard from, by the server's clock. */
  since: number;
  /** Shown if no duel has ended since then. */
  children: ComponentChildren;
}

/** For a player who comes back to a duel whose room has closed. */
export default function MissedDuel({ since, children }: Props) {
  const { value, failure } = useLoaded(() => profileRequest<{ duels: PastDuel[] }>("/duels"));
  if (!value && !failure) return <span class="spinner" />;
  const duel = value?.duels[0];
  if (!duel || Date.parse(duel.endedAt) < since) return <>{children}</>;
  return (
    <>
      <h2>{inLanguage(TITLE)}</h2>
      <ol class="records">
        <PastDuelRow duel={duel} />
      </ol>
    </>
  );
}
