import "./party.css";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import type { MemberView, PartyView } from "../../../shared/party/view.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatDuration, texts } from "../../platform/language/index.ts";
import { attends, MemberName } from "./members.tsx";
import { partyTexts } from "./texts.ts";

const isListed = ({ status }: MemberView) => status !== "waiting" && status !== "removed";

const byPoints = (members: MemberView[]): MemberView[] =>
  members
    .filter(isListed)
    .sort((a, b) => b.points.tonight - a.points.tonight || b.points.total - a.points.total);

/** Those who are here or have scored this evening, the best first. */
export function TonightsPoints({ view, most, me }: { view: PartyView; most?: number; me?: number }) {
  const ranked = byPoints(view.members).filter((member) => attends(member) || member.points.tonight > 0);
  return (
    <ol class="points" data-testid="points">
      {ranked.slice(0, most).map(({ id, points }) => (
        <li key={id} class={id === me ? "own" : ""}>
          <MemberName view={view} id={id} />
          <b>{points.tonight}</b>
        </li>
      ))}
    </ol>
  );
}

function BestAttempts({ view: { bests } }: { view: PartyView }) {
  const t = partyTexts();
  const sorted = [...bests].sort(
    (a, b) =>
      a.boss.localeCompare(b.boss) ||
      DIFFICULTY_NAMES.indexOf(a.difficulty) - DIFFICULTY_NAMES.indexOf(b.difficulty),
  );
  return (
    <div class="stack">
      <h3>{t.bests}</h3>
      {sorted.length === 0 && <p class="quiet">{t.noBests}</p>}
      {sorted.map(({ boss, bossNames, difficulty, bossPercent, ms }) => (
        <p key={boss + difficulty} data-testid="best">
          <bdi>{inLanguage(bossNames)}</bdi> <span class="quiet">{texts.value.difficulties[difficulty]}</span>{" "}
          <b>{bossPercent === 0 ? t.wonIn(formatDuration(ms / 1000)) : t.wipedAt(bossPercent)}</b>
        </p>
      ))}
    </div>
  );
}

/** Tonight's and all time's, with the viewer's own wins and losses against each member. */
export function Standings({ view, me }: { view: PartyView; me: MemberView | undefined }) {
  const t = partyTexts();
  function record(other: MemberView, { id }: MemberView): string {
    const score = [view.wins[id]?.[other.id] ?? 0, view.wins[other.id]?.[id] ?? 0];
    return score.some(Boolean) ? score.join("–") : "";
  }
  return (
    <div class="stack">
      {view.members.some(({ points }) => points.total > 0) ? (
        <table class="party-table" data-testid="standings">
          <thead>
            <tr>
              <td />
              <th>{t.tonight}</th>
              <th>{t.allTime}</th>
              {me && <th>{t.yourDuels}</th>}
            </tr>
          </thead>
          <tbody>
            {byPoints(view.members).map((member) => (
              <tr key={member.id} class={member === me ? "own" : ""}>
                <th>
                  <MemberName view={view} id={member.id} />
                </th>
                <td>{member.points.tonight}</td>
                <td>{member.points.total}</td>
                {me && <td>{record(member, me)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="quiet">{t.noPoints}</p>
      )}
      <BestAttempts view={view} />
    </div>
  );
}
