import { partyColour } from "../../../shared/content/party-colours.ts";
import { joinRaid } from "../../../shared/raid/party.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { HeroActors } from "../hero/hero-actors.ts";
import { drawOwnHeroRing } from "../hero/hero-markers.ts";
import { hexToRgb } from "../kit/palette.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { ValleyRenderContext } from "./render-context.ts";

function loneRaid(): RaidFrame {
  const raid = createRaid({ seed: 0, difficulty: "normal", waitsForParty: false, round: 0 });
  joinRaid(raid, 0, "Wanderer");
  return snapshotToFrame(snapshotOfRaid(raid), 0);
}

/** The player's hero. The raid's party draws it, as the one member of a raid in which nothing happens. */
export class ValleyHeroActor {
  private readonly party: HeroActors;
  private readonly frame = loneRaid();

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.party = new HeroActors(stage, effects);
  }

  draw({ picture: { hero, thrown }, clock, deltaSeconds, jumped }: ValleyRenderContext): void {
    if (jumped) this.party.clear();
    // It is in the air, where the throw draws it.
    if (thrown && thrown.species === undefined) return;
    const own: HeroFrame = { ...(this.frame.heroes[0] as HeroFrame), ...hero };
    const frame = { ...this.frame, heroes: [own] };
    this.party.draw({ frame, own, clock, deltaSeconds, jumped, cinematic: true, yaw: 0 });
    drawOwnHeroRing(this.effects.circles, own, frame.kits, hexToRgb(partyColour(own.colour)));
  }
}
