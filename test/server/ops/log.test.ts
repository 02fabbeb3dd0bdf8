import { expect, test, vi } from "vitest";
import { announceStart, startBanner } from "../../../server/cli/banner.ts";
import { log } from "../../../server/log.ts";
import { createLogRedactor } from "../../../server/ops/redact.ts";

const scrub = createLogRedactor(["postgres://yeti:hunter%2B2%25@/game", "redis://:a@cache:6379"]);
const scrubbed = (fields) => JSON.parse(scrub(JSON.stringify(fields)));

test.each([
  ['requesting "admit with args [{"sessionId":"S3"}]". (2000ms)', 'requesting "admit with args [hidden]'],
  ["GET /game-1/ROOM?sessionId=S3&skipHandshake=1", "GET /game-1/ROOM?sessionId=[hidden]&skipHandshake=1"],
  ["{ reconnectionToken: 'S3', seat: 1 }", "{ reconnectionToken: '[hidden]', seat: 1 }"],
  ["Invalid URL rediss://:S3@cache:6379/0", "Invalid URL rediss://[hidden]"],
  ["connect ECONNREFUSED 10.0.0.5:5432\n at x", "connect ECONNREFUSED [hidden]\n at x"],
  ["getaddrinfo EAI_AGAIN db.example", "getaddrinfo EAI_AGAIN [hidden]"],
  ['authentication failed for user "yeti"', 'authentication failed for user "[hidden]"'],
  ["args: [ 'hunter+2%', 'hunter%2B2%25', 'a' ] again", "args: [ '[hidden]', '[hidden]', '[hidden]' ] again"],
])("a library's %j is logged without its secret", (said, logged) => {
  expect(scrubbed({ msg: said, err: { stack: said } })).toEqual({ msg: logged, err: { stack: logged } });
});

test("so is a field that is named like one", () => {
  expect(scrubbed({ seat: { sessionId: "S3", ticket: { name: "Ayla" }, number: 1 } })).toEqual({
    seat: { sessionId: "[hidden]", ticket: "[hidden]", number: 1 },
  });
});

test.each([
  ["stdout", ["stdout"], 0],
  ["stderr", ["stderr"], 1],
  ["neither stream", [], 1],
])("with a terminal on %s, only that gets the QR code", (_, terminals, jsonLines) => {
  const written = { stdout: "", stderr: "" };
  const streams = Object.keys(written).map((name) => [
    name,
    { isTTY: terminals.includes(name), hasColors: () => false, write: (text) => (written[name] += text) },
  ]);
  const info = vi.fn();
  vi.spyOn(log, "child").mockReturnValue({ info });
  for (const [name, stream] of streams) vi.spyOn(process, name, "get").mockReturnValue(stream);
  try {
    announceStart({ port: 2567, host: "192.168.1.9" });
  } finally {
    vi.restoreAllMocks();
  }
  expect(Object.keys(written).filter((name) => written[name].includes("█"))).toEqual(terminals);
  expect(info.mock.calls.map(([{ phones }]) => phones)).toEqual(
    Array(jsonLines).fill("http://192.168.1.9:2567"),
  );
});

test("behind a proxy, the banner gives no address of the process's own", () => {
  const config = { port: 2567, trustedProxies: ["uniquelocal"] };
  expect(startBanner(config, false)).toBe("downWorld is running on port 2567, behind a proxy.");
  expect(startBanner({ ...config, publicUrl: "https://yeti.example" }, false)).toContain(
    "at https://yeti.example.",
  );
});
