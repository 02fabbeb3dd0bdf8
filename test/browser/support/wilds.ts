import { matchMaker } from "@colyseus/core";
import { waitForPressable } from "./duel.ts";

export async function currentWilds() {
  const [room] = await matchMaker.query({ name: "wilds" });
  return room && matchMaker.getLocalRoomById(room.roomId)?.game.wilds;
}

/** Takes the first move that is offered, and skips the animations, until `goal` can be pressed. */
export async function playUntil(phone, goal) {
  for (;;) {
    const { id, x, y } = await waitForPressable(phone, [goal, "skip", "wilds-choice"]);
    if (id === goal) return phone.seesNo(phone.page.locator(".tap-to-skip"));
    if (id === "skip") {
      // Not a tap: one that came just too late would press Flee.
      await phone.page.evaluate(() => document.querySelector<HTMLElement>("[data-testid=skip]")?.click());
    } else {
      await phone.pause({ x, y });
      await phone.page.touchscreen.tap(x, y);
    }
  }
}
