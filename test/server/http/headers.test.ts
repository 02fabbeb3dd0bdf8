import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPages } from "../../../server/app.ts";
import { startTestServer } from "../../support/test-server.ts";

const headersOf = ({ port }, path, headers = {}) =>
  new Promise((resolve) =>
    get({ host: "127.0.0.1", port, path, headers }, (answer) => resolve(answer.resume().headers)),
  );

test.each(["/", "/sw.js", "/api/live", "/api/nope", "/nope.js"])(
  "%s has a strict policy that suits a LAN",
  async (path) => {
    const world = await startTestServer({ pages: builtPages("dist/client") });
    const headers = await headersOf(world, path, { Host: "yeti.lan:2567", "X-Forwarded-Proto": "https" });
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
    const policy = headers["content-security-policy"];
    expect(policy).toContain("default-src 'none';script-src 'self';");
    expect(policy).toContain("connect-src 'self' ws://yeti.lan:2567 wss://yeti.lan:2567;");
    expect(policy).not.toMatch(/unsafe|upgrade/);
    expect(Object.keys(headers).join()).not.toMatch(/strict-transport|opener-policy|agent-cluster/);
  },
);

test("a host that no policy can name still gets its sockets", async () => {
  const headers = await headersOf(await startTestServer(), "/api/live", { Host: "[::1]:2567" });
  expect(headers["content-security-policy"]).toContain("connect-src 'self' ws: wss:;");
});

test("HSTS goes out only when a trusted proxy took the request over HTTPS", async () => {
  const world = await startTestServer({ trustedProxies: ["loopback"] });
  const hsts = async (protocol) =>
    (await headersOf(world, "/healthz", { "X-Forwarded-Proto": protocol }))["strict-transport-security"];
  expect([await hsts("https"), await hsts("http")]).toEqual(["max-age=31536000", undefined]);
});

test("a build's files outlast the next build in their folder, come packed, and ignore an odd range", async () => {
  const folder = mkdtempSync(join(tmpdir(), "downworld-build-"));
  cpSync("dist/client", folder, { recursive: true });
  const script = `/assets/${readdirSync(join(folder, "assets")).find((name) => name.endsWith(".js"))}`;
  const world = await startTestServer({ pages: builtPages(folder) });
  rmSync(folder, { recursive: true });
  const answer = await fetch(world.origin + script, { headers: { "Accept-Encoding": "gzip" } });
  expect(answer.headers.get("content-encoding")).toBe("gzip");
  expect(await answer.text()).toBe(readFileSync(`dist/client${script}`, "utf8"));
  expect((await fetch(world.origin + script, { headers: { Range: "bytes=9-2" } })).status).toBe(200);
  expect((await fetch(`${world.origin}/assets/gone.js`)).status).toBe(404);
});
