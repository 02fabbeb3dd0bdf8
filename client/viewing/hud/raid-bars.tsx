import { partyColour } from "../../../shared/content/party-colours.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { BossBar } from "../../modes/raid/hud/boss-bar.tsx";
import { HeroName } from "../../modes/raid/hud/party-frames.tsx";
import { formatNumber, texts } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { FrostIcon } from "../../widgets/weather/frost-meter.tsx";
import type { CameraController } from "../camera/camera-controller.ts";
import { enemyKey, heroKey, livingCreatures } from "../camera/raid-bounds.ts";
import { HeroBoons } from "./run-spectator.tsx";
import { FighterTile } from "./spectator-layout.tsx";
import { spectatorTexts } from "./texts.ts";
import { speciesName } from "../../platform/language/heroes.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

interface Props {
  frame: RaidFrame;
  controller: CameraController;
}

const HealthGauge = ({ health, maxHealth }: { health: number; maxHealth: number }) => (
  <span
    class="gauge"
    role="meter"
    aria-label={spectatorTexts().health}
    aria-valuenow={health}
    aria-valuemax={maxHealth}
    style={{ "--share": health / maxHealth }}
  />
);

export const HeroBars = ({ frame: { heroes }, controller }: Props) => (
  <div class={`hero-bars ${heroes.length > 4 ? "crowded" : ""}`}>
    {heroes.map((hero) => (
      <div key={hero.seat} style={{ "--colour": partyColour(hero.colour) }}>
        <FighterTile
          controller={controller}
          fighter={heroKey(hero.seat)}
          class={`${hero.away || hero.idle ? "absent" : ""} ${hero.health === 0 ? "fallen" : ""}`}
        >
          <HeroName hero={hero} />
          <span class="row vitals">
            <Icon name={hero.health === 0 ? "skull" : CLASS_ICONS[hero.heroClass].badge} />
            {hero.away ? texts.value.away : hero.health}
            <FrostIcon percent={hero.frost} />
          </span>
          <HealthGauge {...hero} />
          {hero.kit.boons && <HeroBoons boons={hero.kit.boons} />}
        </FighterTile>
      </div>
    ))}
  </div>
);

export const BossTile = ({ frame, controller }: Props) => (
  <FighterTile controller={controller} fighter={enemyKey(frame.boss.id)} class="boss-tile">
    <BossBar frame={frame} />
  </FighterTile>
);

export const CreatureBars = ({ frame, controller }: Props) => (
  <div class="creature-bars">
    {livingCreatures(frame).map((creature) => (
      <FighterTile
        key={creature.id}
        controller={controller}
        fighter={enemyKey(creature.id)}
        class="creature-bar"
      >
        <span class="clipped">{speciesName(creature.species)}</span>
        <HealthGauge {...creature} />
      </FighterTile>
    ))}
  </div>
);

/** Who has dealt the most, against the leader. */
export function DamageMeter({ frame }: { frame: RaidFrame }) {
  const ranked = [...frame.heroes].sort((a, b) => b.damage - a.damage);
  const most = Math.max(1, ranked[0]?.damage ?? 0);
  if (frame.stage === "sleeping") return null;
  return (
    <section class="damage-meter" data-testid="damage-meter">
      <h2>{texts.value.damageDealt}</h2>
      <ol>
        {ranked.map(({ seat, name, colour, damage }) => (
          <li key={seat} style={{ "--colour": partyColour(colour), "--share": damage / most }}>
            <bdi class="clipped">{name}</bdi>
            <b>{formatNumber(damage)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
