import { matchMaker } from "@colyseus/core";
import { expect } from "vitest";

export const textOf = (phone, testId) => expect.poll(() => phone.page.getByTestId(testId).textContent());
export const countOf = (phone, testId) => phone.page.getByTestId(testId).count();
export const choice = (phone, nth = 0) => phone.page.getByTestId("duel-choice").nth(nth);
/** The server's truth about the duel that a phone is in. */
export const duelOf = (phone) => matchMaker.getLocalRoomById(phone.page.url().split("/").at(-1)).duel;

/** A turn needs no smooth picture. */
export const phoneOf = (game, details) => game.phone({ frameMs: 100, ...details });

/** Waits until a finger could press one of these, and says which. */
export async function nextOf(phone, testIds) {
  const found = await phone.page.waitForFunction((ids) => {
    for (const id of ids) {
      const target = document.querySelector(`[data-testid=${id}]`);
      if (!target) continue;
      const box = target.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (id === "duel-result" || target.contains(document.elementFromPoint(x, y))) return { id, x, y };
    }
  }, testIds);
  return found.jsonValue();
}

/** Taps the first of `buttons` that is there, until `goal` is there and the screen takes taps again. */
async function tapUntil(phone, goal, buttons) {
  for (;;) {
    const { id, x, y } = await nextOf(phone, [goal, ...buttons]);
    if (id === goal) return phone.seesNo(phone.page.locator(".tap-to-skip"));
    await phone.page.touchscreen.tap(x, y);
  }
}

/** It skips nothing: a tap that came just too late would open the menu of switches. */
export const reachFirstTurn = (phone) => tapUntil(phone, "switch", ["duel-choice"]);
export const playToTheEnd = (phone) => tapUntil(phone, "duel-result", ["skip", "duel-choice"]);

/** Leaves each fighter two blows or so, to spare the turns that show nothing new. */
export function shorten(duel) {
  for (const { combatant } of duel.bout.battle.teams.flatMap(({ party }) => party))
    combatant.setHealth(Math.ceil(combatant.health / 4));
}

/** The buttons that are too small for a thumb, off the screen or under something else. */
export const awkwardButtons = (phone) =>
  phone.page.evaluate(() =>
    [...document.querySelectorAll("button:enabled")].flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const fits = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
      return Math.round(Math.min(width, height)) >= 44 && isOnTop && fits ? [] : button.outerHTML;
    }),
  );
