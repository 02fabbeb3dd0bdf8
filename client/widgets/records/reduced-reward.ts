import { PAID_WINS_RATE_LIMIT, REAL_FIGHT_MINIMUMS } from "../../../shared/duel/rewards.ts";
import type { PastDuel } from "../../../shared/protocol/profile.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const { seconds } = REAL_FIGHT_MINIMUMS;
const { count, minutes } = PAID_WINS_RATE_LIMIT;

const en = {
  noFight: (what: string) =>
    `${what} without a real fight: ${seconds}\u00a0s, a fallen fighter, and several attacks from each side.`,
  nothing: { rated: "No gold, XP or rating", unrated: "No gold or XP" },
  tooMany: `No gold or XP: only ${count} wins are paid in ${minutes} minutes.`,
  ratingLimit: {
    "no-fight": "No rating is gained without a real fight.",
    newcomer: "Against a newcomer, your rating moves little or not at all.",
    repeat: "Each duel against the same player within a day counts half as much.",
  },
  expected: "Your rating was too far ahead to gain a point.",
};

const fr: typeof en = {
  noFight: (what) =>
    `${what} sans vrai combat\u00a0: ${seconds}\u00a0s, un K.-O. et plusieurs attaques de chaque camp.`,
  nothing: { rated: "Ni or, ni XP, ni cote", unrated: "Ni or ni XP" },
  tooMany: `Ni or ni XP\u00a0: seules ${count} victoires sont payées en ${minutes} minutes.`,
  ratingLimit: {
    "no-fight": "La cote ne monte pas sans vrai combat.",
    newcomer: "Face à un nouveau venu, votre cote bouge peu ou pas du tout.",
    repeat: "Chaque duel contre le même joueur en un jour compte moitié moins.",
  },
  expected: "Votre cote était trop supérieure pour gagner un point.",
};

/** Why a duel gave less than usual, or "". */
export function reducedRewardReason(
  {
    unpaid,
    ratingLimit,
    ratingBefore,
    ratingAfter,
  }: Pick<PastDuel, "unpaid" | "ratingLimit" | "ratingBefore" | "ratingAfter">,
  hasWon: boolean,
): string {
  const t = inLanguage({ en, fr });
  if (unpaid === "no-fight") return t.noFight(t.nothing[ratingAfter > 0 ? "rated" : "unrated"]);
  const wasExpected = hasWon && ratingAfter > 0 && ratingAfter === ratingBefore;
  const ofRating = ratingLimit ? t.ratingLimit[ratingLimit] : wasExpected && t.expected;
  return [unpaid && t.tooMany, ofRating].filter(Boolean).join(" ");
}
