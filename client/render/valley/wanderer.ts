import { partyColour } from "../../../shared/content/colours.ts";
import { join } from "../../../shared/raid/party.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import { frameOf } from "../../../shared/view/frame-of.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { snapshotOf } from "../../../shared/view/snapshot.ts";
import type { Effects } from "../effects/effects.ts";
import { drawOwnMarker } from "../hero/hero-markers.ts";
import { Party } from "../hero/party.ts";
import { rgb } from "../kit/palette.ts";
import type { Stage } from "../stage/stage.ts";
import type { Moment } from "./moment.ts";

function loneRaid(): RaidFrame {
  const raid = createRaid({ seed: 0, difficulty: "normal", waitsForParty: false, round: 0 });
  join(raid, 0, "Wanderer");
  return frameOf(snapshotOf(raid), 0);
}

/** The player's hero. The raid's party draws it, as the one member of a raid in which nothing happens. */
export class Wanderer {
  private readonly party: Party;
  private readonly frame = loneRaid();

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    this.party = new Party(stage, effects);
  }

  draw({ picture: { hero, thrown }, clock, deltaSeconds, jumped }: Moment): void {
    if (jumped) this.party.clear();
    // It is in the air, where the throw draws it.
    if (thrown && thrown.species === undefined) return;
    const own: HeroFrame = { ...(this.frame.heroes[0] as HeroFrame), ...hero };
    const frame = { ...this.frame, heroes: [own] };
    this.party.draw({ frame, own, clock, deltaSeconds, jumped, cinematic: true, yaw: 0 });
    drawOwnMarker(this.effects.circles, own, rgb(partyColour(own.colour)));
  }
}
