import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { BrawlContender } from "../../../../shared/brawl/brawl.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { BattleCanvas } from "../../../widgets/battle/battle-canvas.tsx";
import { LivesBadge, StrengthBadge } from "../badges.tsx";
import type { BrawlPlayback, DisplayedFight } from "../playback.ts";
import { brawlTexts, fightReasonText } from "../texts.ts";
import { brawlCameraShot } from "./camera.ts";
import { FighterName } from "./fighter-name.tsx";

function FighterStatus({
  staged: { fight, isDecided },
  role,
}: {
  staged: DisplayedFight;
  role: "attacker" | "defender";
}) {
  const contender = fight[role];
  const wins = contender === fight.winner;
  const lives = wins ? fight.winnerLives : fight.livesLeft + Number(!isDecided);
  const result = !isDecided ? "" : wins ? "won" : "lost";
  return (
    <div class={`brawl-plate ${role} ${result}`} data-testid={role}>
      <FighterName of={contender} />
      <p>
        <LivesBadge count={lives} />
        <StrengthBadge value={contender.fighter.strength} />
        <small class="clipped">{brawlTexts().arena[role]}</small>
      </p>
    </div>
  );
}

function WinnerBanner({ winner, fights }: { winner: BrawlContender; fights: number }) {
  const t = brawlTexts();
  return (
    <div class="brawl-victory" role="status" data-testid="brawl-winner">
      <small>
        <Icon name="crown" /> {t.arena.victory}
      </small>
      <h2>
        <FighterName of={winner} />
      </h2>
      <p>
        {t.wins(winner.wins)} · {t.fights(fights)} · <LivesBadge count={winner.lives} />
      </p>
    </div>
  );
}

interface Props {
  show: BrawlPlayback | undefined;
  gathering: ComponentChildren;
  controls: ComponentChildren;
  news: ComponentChildren;
}

/** The fight in 3D, under who fights it and over why it was won. */
export function FightView({ show, gathering, controls, news }: Props) {
  const ring = useRef<HTMLElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const staged = show?.staged.value;
  const winner = show?.isOver.value ? show.brawl.winner : undefined;
  return (
    <section class="brawl-ring" ref={ring}>
      <BattleCanvas
        side={0}
        next={(deltaMs) => show?.next(deltaMs)}
        direct={(field) =>
          brawlCameraShot(field, ring.current ?? document.body, clear.current ?? document.body)
        }
      />
      <header>
        {show && winner ? (
          <WinnerBanner winner={winner} fights={show.log.length} />
        ) : (
          staged && (
            <>
              <FighterStatus staged={staged} role="attacker" />
              <p class="brawl-count">
                <small>{brawlTexts().arena.fight}</small>
                <b data-testid="fight-number">{formatNumber(staged.fight.number)}</b>
              </p>
              <FighterStatus staged={staged} role="defender" />
            </>
          )
        )}
      </header>
      <div class="brawl-clear" ref={clear}>
        {!staged && gathering}
        {news}
        {staged?.isDecided && !winner && (
          <p class="pill brawl-reason" data-testid="reason">
            {fightReasonText(staged.fight)}
          </p>
        )}
      </div>
      <footer>{controls}</footer>
    </section>
  );
}
