import { readdirSync } from "node:fs";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { Router } from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtPages } from "../../server/app.ts";
import { InputQueue } from "../../server/rooms/common/input-queue.ts";
import { Random } from "../../shared/math/random.ts";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import { BRAWL_MESSAGES } from "../../shared/protocol/brawl.ts";
import { isArena, ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import * as schemas from "../../shared/protocol/messages.ts";
import { PARTY_MESSAGES } from "../../shared/protocol/party.ts";
import { SOCKET_CLOSE_CODES } from "../../shared/protocol/refusals.ts";
import { MAX_STICK_TILT } from "../../shared/raid/hero-movement.ts";
import { callProfileApi, newGuest } from "../support/guests.ts";
import { RoomClient } from "../support/room-client.ts";
import { SMALL_ROSTER } from "../support/rosters.ts";
import { seatRequest, startTestServer } from "../support/test-server.ts";
import { nearCampContentDir } from "../support/wilds-client.ts";
import { outOfRangeInput, validMessages } from "./fuzz/messages.ts";
import { corruptBytes, mutateValue, ODD_TEXTS, randomBytes } from "./fuzz/mutations.ts";
import { RawClient } from "./fuzz/raw-client.ts";
import { corruptRequest, httpClient, validRequests } from "./fuzz/requests.ts";
import { roomAt } from "../support/rooms.ts";

const TARGET = 100_000;
const STEP_MS = 200;
const MAX_STEPS = TARGET / 20;
const STAGES = ["raid fighting", "party fighting", "duel battle", "hall false", "wilds true", "brawl true"];
const MESSAGES = Object.assign({}, BRAWL_MESSAGES, PARTY_MESSAGES, ...Object.values(schemas));
const ALL_TYPES = Object.keys(MESSAGES);
const ODD_TYPES = ["*", "*", "*", "", "0", "__proto__", "constructor", "refused"];
/** Each room's opening request, and who is in it. The first opens it, and sends `first` to get it under way. */
const SCENES = {
  raid: {
    path: "/raids/quick",
    fields: { boss: "tidecoil" },
    roles: ["host", ...Array(3).fill("player"), "spectator"],
  },
  descent: { path: "/descents/quick", roles: ["host", "player", "spectator"] },
  party: { path: "/raids", first: ["start", {}], roles: ["host", ...Array(3).fill("player"), "spectator"] },
  duel: { path: "/duels", fields: { opponent: "anyone" }, roles: ["host", "player", "spectator"] },
  hall: {
    path: "/duels",
    fields: { opponent: "friend" },
    first: ["activity", { activity: "tournament" }],
    roles: ["host", "player", "player", "spectator"],
  },
  queue: { path: "/duels/queue", roles: ["player"] },
  brawl: { path: "/brawls", roles: ["host", "spectator"] },
  wilds: { path: "/wilds", roles: ["player"] },
};
/** Rates are by socket, so more sockets mean fewer ticks to wait through. */
const CASTS = [...Object.keys(SCENES), "duel", "duel", "wilds", "wilds", "brawl"];
/** Too large, not UTF-8, not MessagePack, or not a frame of the game's. */
const UNREADABLE = [1009, 1007, 4002, SOCKET_CLOSE_CODES["bad-frame"]];

const frameOf = (type, payload) => getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);

test("the fuzz has a valid sample of every message, and a scene for every type of room", () => {
  const samples = validMessages(new Random(1), undefined);
  expect(Object.keys(samples).sort()).toEqual([...ALL_TYPES].sort());
  for (const type of ALL_TYPES) MESSAGES[type].parse(samples[type]);
  expect(Object.keys(SCENES).sort()).toEqual(Object.keys(ROOM_TYPES).sort());
});

test("100,000 malformed messages, inputs and requests crash nothing, stall no neighbour and change nobody's data", async () => {
  const random = new Random(Number(process.env.FUZZ_SEED ?? 1));
  // Colyseus's decoders complain here of bytes that should never have reached them.
  const complaints = ["warn", "error"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  const routesMade = vi.spyOn(Router.prototype, "route");
  // Or the limits would answer in place of the validators.
  const world = await startTestServer({
    // As by default: no visitor reaches that port.
    metricsPort: undefined,
    ...{ playersPerAddress: 100_000, trustedProxies: ["loopback"], stepMs: STEP_MS },
    ...{ pages: builtPages("dist/client"), contentDir: nearCampContentDir(), wilds: { seed: 1 } },
  });
  const routes = routesMade.mock.results.map(({ value }) => ({
    path: value.path,
    calls: vi.spyOn(value, "dispatch").mock.calls,
  }));
  const http = httpClient(world.port);

  /** Only what a validator refused or corrected: nothing that was valid, too fast, or sent to a closed socket. */
  const caught = { messages: 0, inputs: 0, frames: 0, requests: 0 };
  const total = () => Object.values(caught).reduce((sum, count) => sum + count);
  const [refusedIn, stages] = [new Set(), new Set()];
  const { take } = InputQueue.prototype;
  InputQueue.prototype.take = function (...details) {
    const commands = take.apply(this, details);
    for (const { throttle, clockLag, renderLag } of commands)
      if (throttle === MAX_STICK_TILT && Number.isInteger(clockLag + renderLag)) caught.inputs++;
    return commands;
  };

  const bystander = newGuest("Bystander");
  await callProfileApi(world.origin, bystander, "/change", { changes: { heroClass: "thief" } });
  const neighbour = world.arrive({ kind: "host" }, bystander, RoomClient);
  await world.until(() => neighbour.room);
  await world.advance(1000);
  async function exported() {
    const { parties, ...rest } = await callProfileApi(world.origin, bystander, "/export");
    return { ...rest, exportedAt: "", parties: parties.map((party) => ({ ...party, usedAt: "" })) };
  }
  const before = await exported();
  const texts = [...ODD_TEXTS, bystander.id, bystander.name, neighbour.code];

  const casts = CASTS.map((type) => ({ type, ...SCENES[type], code: undefined }));
  casts.unshift({
    type: "raid",
    path: "/raids/practice",
    fields: { boss: "dragon" },
    first: ["start", {}],
    roles: ["host"],
  });
  const actors = casts.flatMap((cast) => cast.roles.map((role) => ({ cast, role })));
  onTestFinished(() => {
    InputQueue.prototype.take = take;
    http.close();
    for (const { client } of actors) client?.close();
  });

  /** A frame may get an actor removed, and a message may lock the room: then the whole cast starts again. */
  async function seat(actor) {
    const { cast, role } = actor;
    actor.body ??= seatRequest();
    const isNew = !cast.code;
    const path = isNew ? cast.path : `/rooms/${cast.code}/${role === "spectator" ? "watch" : "join"}`;
    const body = JSON.stringify({ ...actor.body, ...(isNew && cast.fields) });
    const headers = { "Content-Type": "application/json" };
    const grant = JSON.parse((await http.ask({ method: "POST", path: `/api${path}`, headers, body })).text());
    if (grant.error) {
      expect(["locked", "removed", "full", "no-such-room", "awaiting-approval"]).toContain(grant.error);
      cast.code = undefined;
      for (const other of actors.filter((each) => each.cast === cast)) {
        other.client?.close();
        // Quick play would lead them back to the same room.
        if (cast.path.endsWith("quick") || cast.type === "raid") other.body = undefined;
        await seat(other);
      }
      return;
    }
    cast.code = grant.code;
    // The last brawl has fighters from the start. The other gets them only if a corrupted request is still valid.
    if (isNew && cast === casts.at(-1))
      await http.ask({
        method: "PUT",
        path: `/api/brawls/${cast.code}/roster`,
        headers: { Authorization: `Bearer ${actor.body.token}` },
        body: SMALL_ROSTER,
      });
    actor.client = await RawClient.open(world.port, grant.reservation, (reason) => {
      if (reason === "too-fast") return;
      caught.messages++;
      refusedIn.add(`${cast.type} ${role}`);
    });
    actor.client.roomType = grant.reservation.name;
  }

  /** A step's worth, as much as the rates allow, from everyone in one room. */
  function sendMessages(cast) {
    const room = roomAt(cast.code);
    const samples = validMessages(random, room);
    const ownTypes = room ? [...room.router.handlers.keys()] : ALL_TYPES;
    stages.add(
      `${cast.type} ${room?.raid?.stage ?? room?.duel?.stage ?? Boolean(room?.game?.battle ?? room?.brawl)}`,
    );
    function message() {
      if (random.chance(6)) return frameOf(random.pick(ODD_TYPES), mutateValue(random, null, texts));
      const type = random.pick(random.chance(80) ? ownTypes : ALL_TYPES);
      // A few valid ones move each game on, so that the others meet it in every state.
      return frameOf(type, random.chance(8) ? samples[type] : mutateValue(random, samples[type], texts));
    }
    for (const { role, client } of actors.filter((actor) => actor.cast === cast)) {
      client.gather();
      for (let count = 0; count < 2; count++) client.send(message());
      const walks = role !== "spectator" && ["raid", "descent", "wilds"].includes(client.roomType);
      for (let count = walks ? 6 : random.below(2); count > 0; count--)
        client.send(outOfRangeInput(random, isArena(client.roomType) && random.chance(70)));
    }
  }

  async function sendRawFrame({ client }) {
    const type = random.pick(ALL_TYPES);
    const valid = random.chance(70)
      ? frameOf(type, validMessages(random, undefined)[type])
      : outOfRangeInput(random, random.chance(50));
    await client.flush();
    if (client.closeCode) return;
    client.send(random.chance(20) ? randomBytes(random, 16) : corruptBytes(random, valid), random.chance(95));
    await client.flush();
    if (UNREADABLE.includes(client.closeCode)) caught.frames++;
  }

  const script = `/assets/${readdirSync("dist/client/assets").findLast((name) => name.endsWith(".css"))}`;
  async function sendRequest() {
    const brawler = actors.find(({ cast }) => cast.type === "brawl");
    const codes = [brawler.cast.code, brawler.cast.code, neighbour.code, neighbour.grant.watchKey];
    const valid = random.pick(validRequests(`fuzz-${random.seed()}`.padEnd(32, "x"), { script }));
    const call = corruptRequest(random, valid, { codes, texts, bearer: brawler.body.token });
    const { status } = await http.ask(call);
    if (status >= 500 || status === 429) expect.fail(`${status} for ${JSON.stringify(call)}`);
    if (status >= 400) caught.requests++;
  }

  // Codes and seeds differ from run to run, so random messages alone do not always reach these stages.
  for (const actor of actors) await seat(actor);
  await world.advance(1000);
  for (const { cast, role, client } of actors)
    if (role === "host" && cast.first) {
      client.send(frameOf(...cast.first));
      await client.flush();
    }
  await world.advance(1000);

  /** What the fuzz has yet to reach. Runs differ, so it goes on until nothing is left. */
  const unreached = () => [
    ...(total() < TARGET ? ["the target"] : []),
    ...Object.keys(caught).filter((kind) => caught[kind] <= 500),
    ...actors.map(({ cast, role }) => `${cast.type} ${role}`).filter((seat) => !refusedIn.has(seat)),
    ...STAGES.filter((stage) => !stages.has(stage)),
    ...routes.filter(({ calls }) => calls.length < 10).map(({ path }) => path),
  ];
  const { raid } = world.roomOf(neighbour);
  const [firstTick, startedAt] = [raid.tick, performance.now()];
  for (let step = 0; step < MAX_STEPS && unreached().length > 0; step++) {
    for (const actor of actors) if (!actor.client || actor.client.closeCode) await seat(actor);
    for (const cast of casts) sendMessages(cast);
    await sendRawFrame(random.pick(actors));
    for (let count = 0; count < 3; count++) await sendRequest();
    await world.advance(STEP_MS);
  }

  console.log(`Caught by validators: ${JSON.stringify(caught)}`);
  expect(routes.length).toBeGreaterThan(25);
  expect(unreached()).toEqual([]);

  const ticksDue = ((performance.now() - startedAt) / 1000) * TICKS_PER_SECOND;
  expect(neighbour.room.state.raid.tick - firstTick).toBeGreaterThan(ticksDue - TICKS_PER_SECOND);
  expect([neighbour.status, neighbour.sockets]).toEqual(["playing", 1]);
  expect(await exported()).toEqual(before);
  expect(before.status).toBe(200);
  expect(complaints.flatMap(({ mock }) => mock.calls).slice(0, 3)).toEqual([]);
  expect({}.admin).toBeUndefined();
});
