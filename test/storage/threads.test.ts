import { DefaultQueryCompiler } from "kysely";
import { Piscina } from "piscina";
import { expect, test, vi } from "vitest";
import { Store } from "../../server/store/store.ts";
import { EXPORTS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { newGuest } from "../support/guests.ts";
import { temporaryFolder } from "../support/process.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

test("a server makes no query on the thread that rooms tick on", async () => {
  const world = await startServerWithDatabase();
  const compile = vi.spyOn(DefaultQueryCompiler.prototype, "compileQuery");
  const guest = newGuest();
  const host = await world.host(guest);
  await world.fight(host);
  await world.slay(host);
  host.send("again");
  await world.until(() => host.room.state.room.replayId);
  for (const route of ["", "/records", "/duels", "/ladder", "/transfer", "/export", "/delete"])
    expect((await world.ask(guest, route)).status, route).toBe(200);
  expect([await world.board(), compile.mock.calls]).toEqual([[], []]);
  await world.store.read((db) => db.selectFrom("worlds").selectAll().execute());
  expect(compile).toHaveBeenCalledOnce();
});

test("while costly reads are held up, players are seated and paid; exports have a limit of their own", async () => {
  const world = await startServerWithDatabase();
  const { run } = Piscina.prototype;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  vi.spyOn(Piscina.prototype, "run").mockImplementation(async function (task) {
    if (task.lane === "browse") await held;
    return run.call(this, task);
  });
  const guest = newGuest();
  await world.ask(guest, "/change", { changes: { heroClass: "thief" } });
  const exports = Array.from({ length: EXPORTS_PER_ADDRESS.count + 1 }, () =>
    world.ask(newGuest(), "/export"),
  );
  expect(await Promise.race(exports)).toMatchObject({ status: 429, error: "too-fast" });
  const host = await world.host(guest);
  await world.fight(host);
  await world.slay(host);
  await world.until(() => host.reward);
  release();
  expect((await Promise.all(exports)).filter(({ format }) => format)).toHaveLength(EXPORTS_PER_ADDRESS.count);
});

test("closing ends no thread in the middle of a read", async () => {
  const store = await Store.open({ dataDir: temporaryFolder() });
  const reading = store.run({}, "browse", "replay", "nothing");
  const closing = store.close();
  await expect(reading).resolves.toBeUndefined();
  await closing;
});

test("a database thread that dies is replaced, and the reward is saved", async () => {
  const world = await startServerWithDatabase();
  const run = vi.spyOn(Piscina.prototype, "run");
  const host = await world.host();
  const pools = new Set(run.mock.contexts);
  await world.fight(host);
  await Promise.all([...pools].flatMap(({ threads }) => threads.map((thread) => thread.terminate())));
  await world.slay(host);
  await world.until(() => host.reward);
  expect([pools.size > 0, host.reward.gold]).toEqual([true, 100]);
});
