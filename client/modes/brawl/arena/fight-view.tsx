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
  displayedFight: { fight, isDecided },
  role,
}: {
  displayedFight: DisplayedFight;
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
  playback: BrawlPlayback | undefined;
  startPanel: ComponentChildren;
  controls: ComponentChildren;
  notice: ComponentChildren;
}

/** The fight in 3D, with its fighters above and the reason for its result below. */
export function FightView({ playback, startPanel, controls, notice }: Props) {
  const section = useRef<HTMLElement>(null);
  const clearArea = useRef<HTMLDivElement>(null);
  const displayedFight = playback?.displayedFight.value;
  const winner = playback?.isOver.value ? playback.brawl.winner : undefined;
  return (
    <section class="brawl-ring" ref={section}>
      <BattleCanvas
        side={0}
        next={(deltaMs) => playback?.next(deltaMs)}
        spectatorCamera={(field) =>
          brawlCameraShot(field, section.current ?? document.body, clearArea.current ?? document.body)
        }
      />
      <header>
        {playback && winner ? (
          <WinnerBanner winner={winner} fights={playback.log.length} />
        ) : (
          displayedFight && (
            <>
              <FighterStatus displayedFight={displayedFight} role="attacker" />
              <p class="brawl-count">
                <small>{brawlTexts().arena.fight}</small>
                <b data-testid="fight-number">{formatNumber(displayedFight.fight.number)}</b>
              </p>
              <FighterStatus displayedFight={displayedFight} role="defender" />
            </>
          )
        )}
      </header>
      <div class="brawl-clear" ref={clearArea}>
        {!displayedFight && startPanel}
        {notice}
        {displayedFight?.isDecided && !winner && (
          <p class="pill brawl-reason" data-testid="reason">
            {fightReasonText(displayedFight.fight)}
          </p>
        )}
      </div>
      <footer>{controls}</footer>
    </section>
  );
}
