import { expect, onTestFinished } from "vitest";

/** Somebody else in the game, without a page: a `Player` or a `Duellist`. Resolves once they are let in. */
export async function joinHeadless(game, Kind, destination, name) {
  const visitor = new Kind(`http://127.0.0.1:${game.server.config.port}`, destination, {
    name,
    framesPerSecond: 30,
  });
  onTestFinished(() => visitor.unload());
  await expect.poll(() => visitor.status, { interval: 10 }).not.toBe("connecting");
  return visitor;
}

export { roomAt } from "../../support/rooms.ts";

export async function startFight(room) {
  await expect.poll(() => room.raid.heroes.length).toBeGreaterThan(0);
  room.pending.push({ type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
}

export const expectPath = (phone) => expect.poll(() => phone.page.url().replace(phone.origin, ""));
