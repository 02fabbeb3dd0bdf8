import { expect, test } from "vitest";
import { SOCKET_CLOSE_CODES } from "../../../shared/protocol/refusals.ts";
import { useGame } from "../support/game.ts";
import { roomAt } from "../../support/rooms.ts";

const startGame = useGame();

test("a page that finds the server full says so, can be left, and gets in by itself", async () => {
  const game = await startGame({ maxRooms: 1 });
  game.allowFailedRequests();
  const { code } = await game.hosting();
  const phone = await game.phone();
  const isFull = /Le serveur est plein|The server is full/;

  await phone.open("/screen");
  await phone.sees(phone.page.getByRole("heading", { name: isFull }));
  await phone.open("/wilds");
  await phone.sees("busy");

  await phone.open();
  await phone.tap("play-raid");
  expect(await phone.page.getByTestId("busy").textContent()).toMatch(isFull);
  await phone.tap(phone.page.getByTestId("busy").getByRole("button"));
  await phone.tap("play-raid");
  await phone.sees("busy");
  await roomAt(code).disconnect(SOCKET_CLOSE_CODES.idle);
  await phone.sees("raid-hud");
  await phone.seesNo("busy");
});
