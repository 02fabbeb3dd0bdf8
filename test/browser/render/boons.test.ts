import { expect, test } from "vitest";
import { useSharedStage } from "../support/stage/use-stage.ts";

const evaluate = useSharedStage({ quality: "low", reducedMotion: true });

test("each kind of boon, each helm and each cloak changes the picture", async () => {
  const changed = await evaluate(async () => {
    await stage.loadBoonsAndOutfits();
    const still = { ...stage.stillFight({ x: 0, y: 3600 }), run: {} };
    const withHero = (changes) => ({ ...still, heroes: [{ ...still.heroes[0], ...changes }] });
    const pixels = {};
    stage.settle(still);
    for (const boon of new Map(stage.BOONS.map((each) => [each.does, each])).values()) {
      const fires = boon.does === "fire" ? [{ seat: 0, x: 3000, y: 3600, startTick: 0 }] : [];
      const picture = (round, changes, events, seconds) => {
        const [frame, view] = [
          { ...still, round: `${boon.id} ${round}`, ...changes },
          { shot: "follow", seat: 0 },
        ];
        stage.scene.render(frame, events, view, 0);
        for (const part of [seconds / 2, seconds / 2]) stage.scene.render(frame, [], view, part);
        return stage.capture();
      };
      // A new round clears the effects, and no time passes between the two pictures.
      const fired = picture(1, { fires }, [{ type: "boon", seat: 0, boon }], 0.16);
      pixels[boon.does] = stage.changedPixels(fired, picture(2, {}, [], 0)).length;
    }
    for (let seat = 0; seat < 8; seat++) {
      const { helm, cloak } = stage.outfitOf(seat);
      pixels[helm] = stage.difference(still, withHero({ helm })).length;
      pixels[cloak] = stage.difference(still, withHero({ cloak })).length;
    }
    return pixels;
  });
  expect(Object.keys(changed)).toHaveLength(16 + 8 + 5);
  expect(Object.keys(changed).filter((name) => changed[name] < 10)).toEqual([]);
});
