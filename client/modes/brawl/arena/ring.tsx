import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Contender } from "../../../../shared/brawl/brawl.ts";
import { BattleCanvas } from "../../../widgets/battle/battle-canvas.tsx";
import { formatNumber } from "../../../platform/language/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Lives, Strength } from "../badges.tsx";
import type { BrawlShow, Staged } from "../show.ts";
import { brawlTexts, reasonText } from "../texts.ts";
import { aim } from "./camera.ts";
import { Name } from "./name.tsx";

function Plate({ staged: { fight, isDecided }, role }: { staged: Staged; role: "attacker" | "defender" }) {
  const contender = fight[role];
  const wins = contender === fight.winner;
  const lives = wins ? fight.winnerLives : fight.livesLeft + Number(!isDecided);
  const result = !isDecided ? "" : wins ? "won" : "lost";
  return (
    <div class={`brawl-plate ${role} ${result}`} data-testid={role}>
      <Name of={contender} />
      <p>
        <Lives count={lives} />
        <Strength value={contender.fighter.strength} />
        <small class="clipped">{brawlTexts().arena[role]}</small>
      </p>
    </div>
  );
}

function Victory({ winner, fights }: { winner: Contender; fights: number }) {
  const t = brawlTexts();
  return (
    <div class="brawl-victory" role="status" data-testid="brawl-winner">
      <small>
        <Icon name="crown" /> {t.arena.victory}
      </small>
      <h2>
        <Name of={winner} />
      </h2>
      <p>
        {t.wins(winner.wins)} · {t.fights(fights)} · <Lives count={winner.lives} />
      </p>
    </div>
  );
}

interface Props {
  show: BrawlShow | undefined;
  gathering: ComponentChildren;
  controls: ComponentChildren;
  news: ComponentChildren;
}

/** The fight in 3D, under who fights it and over why it was won. */
export function Ring({ show, gathering, controls, news }: Props) {
  const ring = useRef<HTMLElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const staged = show?.staged.value;
  const winner = show?.isOver.value ? show.brawl.winner : undefined;
  return (
    <section class="brawl-ring" ref={ring}>
      <BattleCanvas
        side={0}
        next={(deltaMs) => show?.next(deltaMs)}
        direct={(field) => aim(field, ring.current ?? document.body, clear.current ?? document.body)}
      />
      <header>
        {show && winner ? (
          <Victory winner={winner} fights={show.log.length} />
        ) : (
          staged && (
            <>
              <Plate staged={staged} role="attacker" />
              <p class="brawl-count">
                <small>{brawlTexts().arena.fight}</small>
                <b data-testid="fight-number">{formatNumber(staged.fight.number)}</b>
              </p>
              <Plate staged={staged} role="defender" />
            </>
          )
        )}
      </header>
      <div class="brawl-clear" ref={clear}>
        {!staged && gathering}
        {news}
        {staged?.isDecided && !winner && (
          <p class="pill brawl-reason" data-testid="reason">
            {reasonText(staged.fight)}
          </p>
        )}
      </div>
      <footer>{controls}</footer>
    </section>
  );
}
