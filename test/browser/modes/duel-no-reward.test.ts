import { expect, onTestFinished, test } from "vitest";
import { DuelClient } from "../../support/duel-client.ts";
import { countOf, expectText, openSlowPhone, unpressableButtons, unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

test.each([
  ["en-GB", "No gold, XP or rating without a real fight", "10 more min of ranked fights"],
  ["fr-FR", "Ni or, ni XP, ni cote sans vrai combat", "Encore 10\u00a0min de combats classés"],
])(
  "in %s, an early forfeit's winner reads why it gave nothing, and what a place still needs",
  async (locale, why, needed) => {
    const game = await startGame();
    const phone = await openSlowPhone(game, { locale, width: 568, height: 320 });
    const rival = new DuelClient(`http://127.0.0.1:${game.server.config.port}`, { kind: "queue" });
    onTestFinished(() => rival.unload());
    await phone.open("/duel");
    await phone.tap("play-ranked");
    await phone.sees("duel-hud");
    rival.send("forfeit");
    await expectText(phone, "shortfall").toContain(why);
    await expectText(phone, "rating-change").toContain("1000 → 1000");
    expect(await countOf(phone, "reward")).toBe(0);
    await expect.poll(() => unpressableButtons(phone)).toEqual([]);
    await expect.poll(() => unreadableTexts(phone)).toEqual([]);

    await phone.open("/leaderboard?tab=ladder");
    await expectText(phone, "standing").toContain(needed);
    await expect.poll(() => unreadableTexts(phone)).toEqual([]);

    await phone.open("/hero");
    await phone.tap("tab-duels");
    await expectText(phone, "past-duel").toContain(why);
  },
);
