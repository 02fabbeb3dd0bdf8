import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolderWith } from "../../support/content.ts";
import { expectText, unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { expectPath, startFight } from "../support/headless-players.ts";

const startGame = useGame();

const ogreFile = (height) => ({
  bosses: {
    ogre: {
      boss: { species: "berserker", height },
      phases: [{ casts: ["slam"] }, { below: 50, casts: ["slam"] }],
      mechanics: { slam: { shape: { radius: 3 }, at: "hero", warning: 2, damage: 10 } },
    },
  },
});

test("a boss is chosen at home, then by the host before a round and after it", async () => {
  const game = await startGame({ contentDir: createFolderWith({ "ogre.json": ogreFile(5) }) });
  const host = await game.phone({ locale: "en-GB", frameMs: 80 });
  await host.open();
  await host.tap("other-bosses");
  await host.sees("boss-ogre");
  await host.tap("boss-tidecoil");
  await expectText(host, "fight-boss").toBe("Fight the Tidecoil");
  expect(await unreadableTexts(host)).toEqual([]);
  await host.tap("host-boss");
  const { room, hero } = await game.raidOf(host);
  expect(room.raid.setup.encounter.id).toBe("tidecoil");

  await host.tap("choose-boss");
  await host.tap("boss-golem");
  await host.sees(host.button("Wake the Golem"));
  await startFight(room);
  room.raid.boss.action.endTick = Infinity;
  await expectText(host, "boss-condition").toBe("Stops 1 in 2");
  expect(await host.page.content()).not.toMatch(/>[^<]*Yeti/);

  hero().fighter.die();
  await host.sees("again");
  await host.tap("choose-boss");
  await host.tap("boss-dragon");
  await expectText(host, "next-boss").toBe("Next boss: The Dragon");
  await host.tap("again");
  await host.sees(host.button("Wake the Dragon"));
});

test("a host's boss is practised from a phase, and follows its file", async () => {
  const contentDir = createFolderWith({ "ogre.json": ogreFile(5) });
  const save = (height) => writeFileSync(join(contentDir, "ogre.json"), JSON.stringify(ogreFile(height)));
  const game = await startGame({ contentDir });
  const author = await game.phone({ frameMs: 80 });
  await author.open("/practice/ogre?phase=2");
  const { room } = await game.raidOf(author);
  const fight = () => [room.raid.stage, room.raid.phase, room.raid.setup.encounter.boss.height];
  await expect.poll(fight).toEqual(["fighting", 1, 5]);
  expect(room.raid.heroes.length).toBe(3);

  save("<b>tall</b>");
  await expectText(author, "file-broken").not.toContain("ogre.json");
  await author.tap("file-broken");
  await expectText(author, "file-problems").toMatch(/^ogre\.json.*height.*<b>tall<\/b>/);
  expect(fight()).toEqual(["fighting", 1, 5]);

  await author.glimpses("Voici sa nouvelle version", () => save(6));
  await expect.poll(fight).toEqual(["fighting", 1, 6]);
  await expectPath(author).toBe("/practice/ogre?phase=2");
});
