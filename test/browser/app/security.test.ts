import { expect, test } from "vitest";
import { useGame } from "../support/game.ts";

const startGame = useGame();

test("on plain http a raid starts with no complaint, and planted markup can run, load and send nothing", async () => {
  const game = await startGame();
  const phone = await game.phone();
  const complaints = [];
  phone.page.on(
    "console",
    (message) => /Policy|Origin|header/i.test(message.text()) && complaints.push(message.text()),
  );
  await phone.open();
  await phone.tap(phone.button("Jouer entre amis"));
  await phone.sees("raid-hud");
  expect([complaints, phone.errors]).toEqual([[], []]);

  await phone.page.evaluate((elsewhere) => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));
    document.body.insertAdjacentHTML("beforeend", `<style>* { color: red }</style><img src="${elsewhere}">`);
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    setTimeout("window.ran = true");
    fetch(elsewhere).catch(() => {});
  }, `http://127.0.0.1:${game.relay.port}/healthz`);
  await expect
    .poll(() => phone.page.evaluate(() => [...new Set(window.blocked)].sort()))
    .toEqual(["connect-src", "img-src", "script-src", "script-src-elem", "style-src-elem"]);
  expect(await phone.page.evaluate(() => window.ran)).toBeUndefined();
  expect(phone.errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});
