import { once } from "node:events";
import { request as send } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { builtPages } from "../../../server/app.ts";
import { ProxyDiagnostics } from "../../../server/http/proxy-diagnostics.ts";
import { createRequestChecker } from "../../../server/http/request-guard.ts";
import { log } from "../../../server/log.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";

const SITE = "https://yeti.example";
const pageAt = (origin) => ({ origin, referer: `${origin}/`, "content-type": "application/json" });
/** What the manual's recipe adds. */
const RECIPE = {
  ...{ host: "yeti.example", "x-forwarded-host": "yeti.example" },
  ...{ "x-forwarded-for": "192.0.2.1", "x-forwarded-proto": "https" },
};
const TRUSTING = { trustedProxies: ["loopback"] };
const HANDSHAKE = { "sec-websocket-key": btoa("sixteen letters!") };

const warnings = () => vi.mocked(log.warn).mock.calls.map(([, words]) => words);

/** Unlike `fetch`, it sends any Host. */
async function ask({ port }, path, headers = {}, body = undefined) {
  const options = { host: "127.0.0.1", port, path, headers, method: body ? "POST" : "GET", agent: false };
  const [response] = await once(send(options).end(body && JSON.stringify(body)), "response");
  const answer = await text(response);
  const isJson = response.headers["content-type"]?.includes("application/json");
  return { status: response.statusCode, headers: response.headers, ...(isJson && JSON.parse(answer)) };
}
const hostRaid = (world, headers) => ask(world, "/api/raids", headers, seatRequest());
const socketOf = ({ reservation: { processId, roomId, sessionId } }) =>
  `/${processId}/${roomId}?sessionId=${sessionId}`;

function connect(world, grant, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${world.port}${socketOf(grant)}`, { headers });
  onTestFinished(() => socket.terminate());
  return once(socket, "open").then(
    () => "open",
    ({ message }) => message,
  );
}

test.each([
  ["Host has the usual port", {}, { host: "Yeti.Example:443" }],
  ["PUBLIC_URL names the page", { publicUrl: SITE }, {}],
  ["a trusted proxy names the host", TRUSTING, { "x-forwarded-host": "yeti.example" }],
])(
  "where %s, the page plays and invites to its own address, and no other site does",
  async (_, settings, added) => {
    const world = await startTestServer(settings);
    const headers = { ...pageAt(SITE), ...added };
    const grant = await hostRaid(world, headers);
    expect([grant.status, grant.origin ?? SITE]).toEqual([200, SITE]);
    expect(grant.headers["content-security-policy"]).toMatch(/wss:\/\/yeti.example/i);

    for (const origin of ["https://other.example", `${SITE}:8443`, "https://a.yeti.example", "null"]) {
      const foreign = { ...headers, ...pageAt(origin) };
      for (const path of ["/api/raids", "/API/cookie/recall"])
        expect((await ask(world, path, foreign, seatRequest())).error).toBe("bad-origin");
      expect((await ask(world, "/API/live", foreign)).error).toBe("bad-origin");
      expect(await connect(world, grant, foreign)).toContain("403");
    }
    expect(await connect(world, grant, headers)).toBe("open");
  },
);

test("an untrusted X-Forwarded-Host opens nothing, and the game's files load whatever their origin", async () => {
  const world = await startTestServer({ pages: builtPages("dist/client") });
  const headers = { ...pageAt(SITE), "x-forwarded-host": "yeti.example" };
  expect((await hostRaid(world, headers)).error).toBe("bad-origin");
  const file = await ask(world, "/sw.js", { origin: SITE });
  expect([file.status, file.headers["access-control-allow-origin"]]).toEqual([200, undefined]);
});

test("a page learns why its own socket failed, and nobody else does", async () => {
  const world = await startTestServer(TRUSTING);
  const headers = { ...pageAt(SITE), ...RECIPE };
  const [stripped, misnamed, sound] = [
    await hostRaid(world, headers),
    await hostRaid(world, headers),
    await hostRaid(world, headers),
  ];
  expect(await ask(world, socketOf(stripped), HANDSHAKE)).toMatchObject({ status: 400, error: "no-upgrade" });
  // As when nginx has a location of its own for sockets, without the others' headers.
  expect(await connect(world, misnamed, { origin: SITE })).toContain("403");
  const paths = [...[stripped, misnamed, sound].map(socketOf), `${socketOf(stripped)}x`];
  const answers = await Promise.all(paths.map((path) => ask(world, path)));
  expect(answers.map(({ error }) => error)).toEqual(["no-upgrade", "bad-origin", undefined, undefined]);
  expect(warnings()).toEqual([expect.stringContaining("upgrades"), expect.stringContaining("Host header")]);
});

test("behind a sound proxy, another site or a made-up request raises no alarm", async () => {
  const world = await startTestServer(TRUSTING);
  await hostRaid(world, { ...RECIPE, ...pageAt("https://other.example") });
  await ask(world, "/game/BBBBB?sessionId=x", { ...RECIPE, ...HANDSHAKE });
  // Nor, while the proxy carries a socket, does a real seat whose handshake comes stripped.
  const headers = { ...RECIPE, ...pageAt(SITE) };
  expect(await connect(world, await hostRaid(world, headers), headers)).toBe("open");
  await ask(world, socketOf(await hostRaid(world, headers)), { ...RECIPE, ...HANDSHAKE });
  await hostRaid(world, { ...RECIPE, ...pageAt(`${SITE}:8443`) });
  expect(warnings()).toEqual([]);
});

/** Shows requests to a watch as if they came from `remoteAddress`. */
function watching() {
  vi.spyOn(log, "warn").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.restoreAllMocks().useRealTimers());
  const [watch, inspect] = [new ProxyDiagnostics(), createRequestChecker({})];
  return (remoteAddress, headers) => {
    const socket = { remoteAddress, localPort: 2567 };
    const request = { method: "POST", url: "/api/raids", socket, headers };
    watch.recordRequest(request, inspect(request));
  };
}

test("with no proxy, neither players, nor another site, nor anyone on the internet raises one", () => {
  const see = watching();
  for (const [peer, host] of [
    ["192.168.1.7", "192.168.1.9:2567"],
    ["172.17.0.1", "192.168.1.9:8080"],
    ["127.0.0.1", "my-laptop:2567"],
    ["::1", "localhost:8080"],
  ]) {
    see(peer, { host, ...pageAt(`http://${host}`) });
    see(peer, { host, ...pageAt("https://other.example"), "content-type": "text/plain" });
  }
  see("203.0.113.9", { host: "127.0.0.1:2567", ...pageAt(SITE), "x-forwarded-for": "192.0.2.1" });
  expect(warnings()).toEqual([]);
});

test("a fault is logged once an hour, with nothing that a visitor wrote", () => {
  const see = watching();
  const visit = () => see("::ffff:10.0.0.2", { host: "planted", ...pageAt("http://planted.example") });
  for (const ms of [0, 0, 3_599_000]) {
    vi.advanceTimersByTime(ms);
    visit();
  }
  expect(vi.mocked(log.warn).mock.calls).toEqual([
    [
      { proxy: "10.0.0.2", see: "docs/host/hosting.md#behind-a-proxy" },
      expect.not.stringContaining("planted"),
    ],
  ]);
  vi.advanceTimersByTime(1000);
  visit();
  expect(warnings()).toHaveLength(2);
});
