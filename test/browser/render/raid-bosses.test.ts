import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { useSharedStage } from "../support/stage/use-stage.ts";

const evaluate = useSharedStage({ quality: "high" });

test.each(Object.values(ENCOUNTERS))(
  "a whole fight of eight, with outfits and seven boons each, against the $id stays within the budget of draw calls and triangles, and links no shader",
  async ({ id }) => {
    const worst = await evaluate(async (id) => {
      const encounter = stage.ENCOUNTERS[id];
      await stage.loadEncounter(encounter);
      await stage.loadBoonsAndOutfits();
      const { links } = stage.counts;
      const boonsFor = ({ seat }) => stage.BOONS.filter((_, place) => place % 6 === seat % 6).slice(0, 7);
      const tuning = { bossHealth: 150, bossStrength: 1 };
      const setup = { encounter, difficulty: "nightmare", tuning, boonsFor, isDressed: true };
      const worst = { lastPhase: 0, creatures: 0, drawCalls: 0, triangles: 0 };
      for (const frame of stage.fightFrames(8, setup)) {
        const shot = frame.tick % 2 ? "follow" : stage.anyAngle(frame.tick / 2);
        const { drawCalls, triangles } = stage.show(frame, { shot, muted: true });
        worst.lastPhase += Number(frame.phase === 2);
        worst.creatures = Math.max(worst.creatures, frame.creatures.length);
        worst.drawCalls = Math.max(worst.drawCalls, drawCalls);
        worst.triangles = Math.max(worst.triangles, triangles);
      }
      return { ...worst, links: stage.counts.links - links };
    }, id);
    console.log(`Worst frame with the ${id}, shadow pass included:`, worst);
    expect(worst.lastPhase).toBeGreaterThan(500);
    expect(worst.creatures).toBeGreaterThanOrEqual(4);
    expect(worst.drawCalls).toBeGreaterThan(10);
    expect(worst.drawCalls).toBeLessThanOrEqual(45);
    expect(worst.triangles).toBeLessThanOrEqual(60_000);
    expect(worst.links).toBe(0);
  },
);
