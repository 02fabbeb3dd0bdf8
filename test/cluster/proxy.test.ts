import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { randomId } from "../../client/net/api.ts";
import { PROTOCOL_VERSION, TRANSFER_GUESSES_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { emptyFolder, expectGameAt } from "./support/installs.ts";
import { findProgram, freePort } from "./support/programs.ts";
import { createProxy } from "./support/proxy.ts";
import { startTopology } from "./support/topology.ts";

const PATIENTLY = { timeout: 30_000 };

/** In a game process's place: answers every request and socket with its name and the headers that it got. */
async function startEcho(name) {
  const echo = ({ headers }) => JSON.stringify({ name, headers });
  const server = http.createServer((request, response) => {
    response.writeHead(self.isHealthy || request.url !== "/healthz" ? 200 : 500).end(echo(request));
  });
  new WebSocketServer({ server }).on("connection", (socket, request) => socket.send(echo(request)));
  const port = await freePort();
  const start = () => once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  const self = { port, start, stop, isHealthy: true };
  onTestFinished(stop);
  await start();
  return self;
}

/** Unlike `fetch`, sends the path as it is written. */
async function ask(origin, path, options = {}) {
  const { request } = origin.startsWith("https") ? https : http;
  const [response] = await once(request(origin, { path, agent: false, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function firstMessage(url, options = {}) {
  const socket = new WebSocket(url, options);
  const [message] = await once(socket, "message");
  socket.terminate();
  return JSON.parse(message);
}

async function startProxy(domain = undefined, bind = undefined) {
  const [folder, games] = [emptyFolder(), [await startEcho("game-1"), await startEcho("game-2")]];
  const proxy = await createProxy({ folder, games: games.map(({ port }) => port), domain, bind });
  onTestFinished(() => proxy.stop());
  await proxy.start();
  /** The processes that answer four requests in a row. */
  async function servers(path, method = "GET") {
    const names = new Set();
    for (let count = 0; count < 4; count++)
      names.add(JSON.parse((await ask(proxy.origin, path, { method })).body).name);
    return [...names].sort();
  }
  return { proxy, games, folder, servers, sockets: proxy.origin.replace("http", "ws") };
}

test("a socket reaches the process that it names, or none", async () => {
  const { games, sockets } = await startProxy();
  for (const name of ["game-1", "game-1", "game-2", "game-2"])
    expect(await firstMessage(`${sockets}/${name}/ABCD?sessionId=x`)).toMatchObject({ name });
  games[0].stop();
  await expect(firstMessage(`${sockets}/game-1/ABCD?sessionId=x`)).rejects.toThrow("502");
});

test("calls are shared out, and a page comes from the same process as its scripts", async () => {
  const { servers } = await startProxy();
  expect(await servers("/api/raids", "POST")).toEqual(["game-1", "game-2"]);
  for (const path of ["/", "/r/ABCD", "/assets/index.js", "/sw.js"])
    expect(await servers(path)).toEqual(["game-1"]);
});

test("no request is lost to a dead process, which is used again once it is back", async () => {
  const { games, servers } = await startProxy();
  games[0].stop();
  expect(await Promise.all([servers("/api/raids", "POST"), servers("/")])).toEqual([["game-2"], ["game-2"]]);
  await games[0].start();
  await expect.poll(() => servers("/api/raids", "POST"), PATIENTLY).toEqual(["game-1", "game-2"]);
});

test("a process that fails its health check gets only its own sockets", async () => {
  const { games, servers, sockets } = await startProxy();
  games[0].isHealthy = false;
  await expect.poll(() => servers("/api/raids", "POST"), PATIENTLY).toEqual(["game-2"]);
  expect(await firstMessage(`${sockets}/game-1/ABCD`)).toMatchObject({ name: "game-1" });
});

test("what a client says of its own address is replaced", async () => {
  const { proxy, sockets } = await startProxy();
  const headers = {
    "X-Forwarded-For": "203.0.113.7",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "a.example",
  };
  const { host } = new URL(proxy.origin);
  for (const seen of [
    JSON.parse((await ask(proxy.origin, "/api/live", { headers })).body),
    await firstMessage(`${sockets}/game-2/ABCD`, { headers }),
  ])
    expect(seen.headers).toMatchObject({
      ...{ host, "x-forwarded-host": host },
      ...{ "x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "http" },
    });
});

test("it listens on IPv6 too, and passes on such a client's own address", async () => {
  const adapt = ["adapt", "--config", "deploy/Caddyfile"];
  const { apps } = JSON.parse(execFileSync(findProgram("caddy"), adapt, { stdio: "pipe" }).toString());
  expect(apps.http.servers.srv0.listen).toEqual([":80"]);

  const { proxy } = await startProxy(undefined, "[::1]");
  const { body } = await ask(`http://[::1]:${proxy.httpPort}`, "/api/live");
  expect(JSON.parse(body).headers["x-forwarded-for"]).toBe("::1");
});

test("a failed request is logged without its address or headers", async () => {
  const { proxy, games } = await startProxy();
  games[0].stop();
  await ask(proxy.origin, "/game-1/SECRET?sessionId=SECRET", { headers: { Referer: "/r/SECRET" } });
  const log = () => proxy.output.out + proxy.output.err;
  await expect.poll(log, PATIENTLY).toContain('"status":502');
  expect(log()).not.toContain("SECRET");
  expect(log()).toContain("admin endpoint disabled");
});

test("with a domain, pages and sockets go over TLS, and http redirects", async () => {
  const { proxy, folder } = await startProxy("localhost");
  await expect.poll(() => proxy.output.err, PATIENTLY).toContain("certificate obtained successfully");
  const ca = readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"));
  const options = { ca, servername: "localhost", headers: { Host: "localhost" } };
  const address = `127.0.0.1:${proxy.httpsPort}`;

  await expect.poll(() => ask(`https://${address}`, "/", options), PATIENTLY).toMatchObject({ status: 200 });
  expect(await firstMessage(`wss://${address}/game-2/ABCD`, options)).toMatchObject({
    name: "game-2",
    headers: { "x-forwarded-proto": "https" },
  });
  expect(await ask(proxy.origin, "/r/ABCD", options)).toMatchObject({
    status: 308,
    headers: { location: expect.stringMatching(/^https:\/\/localhost(:\d+)?\/r\/ABCD$/) },
  });
});

test("the real game is played through it, its metrics are hidden, and a forged address earns no more guesses", async () => {
  const { origin, games } = await startTopology();
  await expectGameAt(origin);
  expect(await ask(`http://127.0.0.1:${games[0].metricsPort}`, "/metrics")).toMatchObject({ status: 200 });
  expect(await ask(origin, "/metrics")).toMatchObject({ status: 404 });

  async function guess(count) {
    const forged = `203.0.113.${count}`;
    const response = await fetch(`${origin}/api/profile/claim`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": forged, "X-Real-IP": forged },
      body: JSON.stringify({ protocol: PROTOCOL_VERSION, token: randomId(), name: "Ayla", code: "BCDFGHJK" }),
    });
    await response.arrayBuffer();
    return response.status;
  }
  const statuses = [];
  // One more than both processes allow together.
  for (let count = 0; count <= 2 * TRANSFER_GUESSES_PER_ADDRESS.count; count++)
    statuses.push(await guess(count));
  expect([...new Set(statuses)]).toEqual([404, 429]);
});
