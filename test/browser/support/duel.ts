import { expect } from "vitest";
import { roomAt } from "../../support/rooms.ts";

export const expectText = (phone, testId) => expect.poll(() => phone.page.getByTestId(testId).textContent());
export const countOf = (phone, testId) => phone.page.getByTestId(testId).count();
export const duelChoice = (phone, nth = 0) => phone.page.getByTestId("duel-choice").nth(nth);
export const roomOf = (phone) => roomAt(phone.page.url().split("/").at(-1));
/** The server's own state of the duel that a phone is in. */
export const duelOf = (phone) => roomOf(phone).duel;

/** A turn needs no smooth picture. */
export const openSlowPhone = (game, details) => game.phone({ frameMs: 100, ...details });

/** Waits until a finger could press one of these, and says which. */
export async function waitForPressable(phone, testIds) {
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
    const { id, x, y } = await waitForPressable(phone, [goal, ...buttons]);
    await phone.pause(id === goal ? undefined : { x, y });
    if (id === goal) return;
    await phone.page.touchscreen.tap(x, y);
  }
}

/** It skips nothing: a tap that came just too late would open the menu of switches. */
export const reachFirstTurn = (phone) => tapUntil(phone, "switch", ["duel-choice"]);
export const playToTheEnd = (phone) => tapUntil(phone, "duel-result", ["skip", "duel-choice"]);

/** Leaves each fighter two blows or so, to spare the turns that show nothing new. */
export function weakenFighters(duel) {
  for (const { combatant } of duel.currentRound.battle.teams.flatMap(({ party }) => party))
    combatant.setHealth(Math.ceil(combatant.health / 4));
}

/** The buttons that are too small for a thumb, off the screen or under something else. */
export const unpressableButtons = (phone) =>
  phone.page.evaluate(() =>
    [...document.querySelectorAll("button:enabled")].flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const fits = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
      return Math.round(Math.min(width, height)) >= 44 && isOnTop && fits ? [] : button.outerHTML;
    }),
  );

/** The texts on show that are smaller than 12 px, or cut off by a box around them or by the screen. A player's name may be cut. */
export const unreadableTexts = (phone) =>
  phone.page.evaluate(() => {
    const faults = new Set();
    const walker = document.createTreeWalker(
      document.querySelector("dialog[open]") ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    const range = document.createRange();
    while (walker.nextNode()) {
      const { parentElement: holder, textContent: text } = walker.currentNode;
      if (!text.trim() || holder.closest(".spoken") || !holder.checkVisibility({ visibilityProperty: true }))
        continue;
      const size = parseFloat(getComputedStyle(holder).fontSize) * holder.currentCSSZoom;
      if (size < 12) faults.add(`${size} px: ${text}`);
      range.selectNode(walker.currentNode);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = size / 4;
      for (let box = holder; box && !holder.closest("bdi"); box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (overflowY === "auto") break;
        const edge = box.getBoundingClientRect();
        const isInside =
          left > edge.left - 1 &&
          right < edge.right + 1 &&
          top > edge.top - slack &&
          bottom < edge.bottom + slack;
        if (overflowX === "hidden" && !isInside) faults.add(`cut off: ${text}`);
      }
    }
    return [...faults];
  });
