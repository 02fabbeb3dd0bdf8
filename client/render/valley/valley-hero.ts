import { partyColour } from "../../../shared/content/party-colours.ts";
import { joinRaid } from "../../../shared/raid/party.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { HeroActors } from "../hero/hero-actors.ts";
import { drawOwnHeroRing } from "../hero/hero-markers.ts";
import { hexToRgb } from "../primitives/palette.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { walkerKit } from "../../../shared/wilds/walker-collision.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";

function loneRaid(): RaidFrame {
  const raid = createRaid({
    encounter: DEFAULT_ENCOUNTER,
    seed: 0,
    difficulty: "normal",
    waitsForParty: false,
    round: 0,
  });
  joinRaid(raid, 0, "Wanderer");
  return snapshotToFrame(snapshotOfRaid(raid), 0);
}

/** The player's hero. `HeroActors` draws it, as the only member of an idle raid. */
export class ValleyHeroActor {
  private readonly actors: HeroActors;
  private readonly raidFrame = loneRaid();

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.actors = new HeroActors(stage, effects);
  }

  draw({ frame: { hero, thrown }, clock, deltaSeconds, jumped }: ValleyRenderContext): void {
    if (jumped) this.actors.clear();
    // It is in the air, where the throw draws it.
    if (thrown && thrown.species === undefined) return;
    const own: HeroFrame = {
      ...(this.raidFrame.heroes[0] as HeroFrame),
      ...hero,
      kit: walkerKit({ classIndex: HERO_CLASSES.indexOf(hero.heroClass) }),
    };
    const raidFrame = { ...this.raidFrame, heroes: [own] };
    this.actors.draw({ frame: raidFrame, own, clock, deltaSeconds, jumped, hidesMarkers: true, yaw: 0 });
    drawOwnHeroRing(this.effects.circles, own, hexToRgb(partyColour(own.colour)));
  }
}
