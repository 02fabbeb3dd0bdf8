import "./result.css";
import type { ComponentChildren } from "preact";
import { otherSide } from "../../../shared/battle/fighter.ts";
import type { DuelEnding } from "../../../shared/duel/state.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { useFocusOnChange } from "../../widgets/battle/keyboard.ts";
import { duelTexts } from "./texts.ts";

export function describeEnding(
  { duel, side }: Pick<DuelView, "duel" | "side">,
  { winner, reason }: DuelEnding,
) {
  const t = duelTexts().result;
  if (reason === "draw" || reason === "abandoned" || reason === "no-show")
    return { outcome: "none", title: reason === "draw" ? t.draw : t.calledOff, why: t.noWinner[reason] };
  const [winnerName = "", loser = ""] = [winner ?? 0, otherSide(winner ?? 0)].map((of) =>
    bidiIsolate(duel.players[of]?.name ?? ""),
  );
  if (side === undefined)
    return { outcome: "watched", title: t.wins(winnerName), why: t.theirs[reason](loser) };
  if (side === winner) return { outcome: "won", title: t.won, why: t.theirs[reason](loser) };
  return { outcome: "lost", title: t.lost, why: t.yours[reason] };
}

/** Who won and why, above whatever the viewer can do next. */
export function ResultBanner({
  view,
  ending,
  children,
}: {
  view: DuelView;
  ending: DuelEnding;
  children?: ComponentChildren;
}) {
  const { outcome, title, why } = describeEnding(view, ending);
  // On the title rather than a button, which a last hurried Enter would press.
  const section = useFocusOnChange<HTMLElement>("", "h1");
  return (
    <section class={`duel-result ${outcome}`} data-testid="duel-result" data-outcome={outcome} ref={section}>
      <div class="verdict-banner">
        <h1 tabIndex={-1} aria-describedby="duel-why">
          {title}
        </h1>
        <p id="duel-why">{why}</p>
      </div>
      {children}
    </section>
  );
}
