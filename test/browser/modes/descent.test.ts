import { expect, test } from "vitest";
import { inflate } from "../../../server/util/inflate.ts";
import { ARENA } from "../../../shared/content/arena.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { isAway } from "../../../shared/raid/absence.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { createDatabase } from "../../support/database.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const cardsOf = (phone) =>
  phone.page.locator(".boon-slot").evaluateAll((cards) => cards.map(({ dataset }) => dataset.boon));
const stripOf = (phone) =>
  phone.page.locator(".boon-strip > span").evaluateAll((icons) => icons.map(({ dataset }) => dataset.boon));

test("two phones play the daily to its end, through a reload and a drop, and find it on the board", async () => {
  const game = await startGame({
    tuning: { bossHealth: 1, bossStrength: 1 },
    ...(await createDatabase()).config,
  });
  game.allowFailedRequests();
  const phones = [await game.phone({ name: "Ayla" }), await game.phone({ name: "Bren", locale: "en-GB" })];
  const [ayla, bren] = phones;
  for (const phone of phones) {
    await phone.open();
    await phone.tap("open-descent");
    await phone.sees("no-runs");
    await phone.tap("play-daily");
    await phone.sees("boon-pick");
  }
  const { room, hero } = await game.raidOf(ayla);
  const { twist } = await (await fetch(`${game.relay.origin}/api/daily`)).json();
  const held = phones.map(() => [twist.id]);
  const heldOnServer = () => phones.map((_, seat) => hero(seat).kit.boons.map(({ id }) => id));

  async function pick(phone) {
    await phone.sees("boon-pick");
    held[phones.indexOf(phone)].push((await cardsOf(phone))[1]);
    await phone.tap(phone.page.getByTestId("boon-card").nth(1));
    await phone.seesNo("boon-pick");
  }

  /** Both steer at `goal` until the raid is at `stage`. */
  async function goFor(goal, stage) {
    async function steer() {
      for (const [seat, phone] of phones.entries())
        if (distance(hero(seat), goal()) < 900) await phone.liftStick();
        else await phone.steer(goal().x - hero(seat).x, goal().y - hero(seat).y);
      return room.raid.stage;
    }
    await expect.poll(steer, { timeout: 120_000 }).toBe(stage);
    for (const phone of phones) await phone.liftStick();
  }

  async function win() {
    for (const phone of phones) await phone.hold("attack");
    await goFor(() => room.raid.boss, "won");
    for (const phone of phones) await phone.liftButton();
  }

  async function goDown() {
    for (const phone of phones) await phone.sees("floor-won");
    await Promise.all(phones.map((phone) => phone.tap("go-down")));
    await Promise.all(phones.map((phone) => phone.tap("way-gold")));
  }

  for (const phone of phones) await pick(phone);
  await goFor(() => ARENA.readyCircle, "fighting");
  await win();

  await goDown();
  await bren.sees("boon-pick");
  const offered = await cardsOf(bren);
  await bren.page.reload();
  await bren.sees("boon-pick");
  expect(await cardsOf(bren)).toEqual(offered);
  await Promise.all(phones.map(pick));
  await expect.poll(() => room.raid.stage).toBe("fighting");
  game.relay.goOffline();
  await expect.poll(() => isAway(hero(0)) && isAway(hero(1))).toBe(true);
  game.relay.recover();
  await expect.poll(() => isAway(hero(0)) || isAway(hero(1))).toBe(false);
  expect([heldOnServer(), await Promise.all(phones.map(stripOf))]).toEqual([held, held]);
  await win();

  await goDown();
  await Promise.all(phones.map(pick));
  await expect.poll(() => room.raid.stage).toBe("fighting");
  await win();
  expect(heldOnServer()).toEqual(held);
  await bren.sees("run-summary");
  await bren.page.reload();
  await bren.glimpses("Result copied", () => bren.tap("copy-result"));

  await bren.tap("leave-run");
  await bren.sees(bren.page.getByTestId("daily-row").filter({ hasText: /Ayla.*Bren/ }));
  await bren.tap("replay-link");
  await bren.sees(bren.page.getByRole("slider"));
  const id = new URL(bren.page.url()).pathname.split("/").at(-1);
  const file = await (await fetch(`${game.relay.origin}/api/replays/${id}`)).arrayBuffer();
  expect(await verifyReplay(new Uint8Array(file), inflate)).toMatchObject({ status: "verified" });

  for (const phone of phones) {
    await phone.open("/hero");
    await expect.poll(() => phone.page.getByTestId("gold").textContent()).toBe("913");
  }
}, 400_000);
