import type { HeroClass } from "../../../shared/content/looks.ts";
import { FLOORS } from "../../../shared/descent/rules.ts";
import type { LiveDuel, LiveMatch, LiveRaid } from "../../../shared/protocol/live.ts";
import { joinPath, watchPath } from "../../../shared/protocol/pages.ts";
import { lobbyTexts } from "../../modes/duel/lobby/texts.ts";
import { heldSeat } from "../../net/held-seat.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { duelTerms } from "../../platform/language/duels.ts";
import { texts } from "../../platform/language/index.ts";
import { pageTitle } from "../../platform/language/page-titles.ts";
import { Icon } from "../../ui/icon.tsx";
import { watchTexts } from "./texts.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

function Player({ name, heroClass, fallen }: { name: string; heroClass: HeroClass; fallen?: boolean }) {
  return (
    <span class={`row player ${fallen ? "quiet" : ""}`}>
      <Icon name={fallen ? "skull" : CLASS_ICONS[heroClass].badge} />
      <bdi class="clipped">{name}</bdi>
    </span>
  );
}

const Party = ({ raid }: { raid: LiveRaid }) => (
  <>
    <p class="players">
      {raid.players.map((player, index) => (
        <Player key={index} {...player} />
      ))}
    </p>
    <span class="boss-left" style={{ "--share": raid.yetiPercent / 100 }} />
  </>
);

const Duellists = ({ duel }: { duel: LiveDuel }) => (
  <>
    {duel.players.map(({ rating, standing, party, ...player }, side) => (
      <p key={side} class="row">
        <Player {...player} />
        {rating !== undefined && <small class="rating">{rating}</small>}
        <span class="pips" role="img" aria-label={watchTexts().standing(standing, party)}>
          {Array.from({ length: party }, (_, member) => (
            <i key={member} class={member < standing ? "lit" : ""} />
          ))}
        </span>
      </p>
    ))}
  </>
);

function factsOf(match: LiveMatch): string[] {
  const t = watchTexts();
  if (match.kind === "duel") {
    const { rankedTag, turn } = lobbyTexts();
    return [match.ranked ? rankedTag : duelTerms().formats[match.format], turn(Math.max(1, match.turn))];
  }
  const { difficulty, stage, phase, yetiPercent, depth } = match;
  const progress = stage === "fighting" ? t.progress(phase + 1, yetiPercent) : t.stages[stage];
  const kind =
    depth === undefined
      ? texts.value.difficulties[difficulty]
      : `${pageTitle("descent")} ${depth + 1}/${FLOORS.length}`;
  return [kind, progress];
}

/** A real link, so that it can be copied or opened in another tab. The viewer's own match leads back to their seat. */
export function MatchCard({ match, onEnter }: { match: LiveMatch; onEnter: (room: KnownRoom) => void }) {
  const held = heldSeat.value;
  const isOwn = held && [held.code, held.watchKey].includes(match.code);
  const room: KnownRoom = isOwn ? { kind: "join", code: held.code } : { kind: "watch", code: match.code };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onEnter(room);
  }
  return (
    <a
      class="button match-card"
      href={(isOwn ? joinPath : watchPath)(room.code)}
      data-testid={`live-${match.kind}`}
      onClick={follow}
    >
      <header class="row">
        <h2 class="clipped">{match.kind === "raid" ? inLanguage(match.bossNames) : watchTexts().duel}</h2>
        <span class="quiet">{factsOf(match).join(" · ")}</span>
        <span class="row" role="img" aria-label={texts.value.spectators(match.spectators)}>
          <Icon name="eye" /> {match.spectators}
        </span>
      </header>
      {match.kind === "raid" ? <Party raid={match} /> : <Duellists duel={match} />}
      {isOwn && (
        <b class="button gold" data-testid="rejoin">
          {texts.value.rejoin}
        </b>
      )}
    </a>
  );
}
