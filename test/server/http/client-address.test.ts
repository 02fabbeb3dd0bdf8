import { expect, test } from "vitest";
import { configFromEnvironment } from "../../../server/config/config.ts";
import { createSourceReader, requestSourceOf } from "../../../server/http/client-address.ts";
import { TRANSFER_GUESSES_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";

function read(trusted, remoteAddress, headers) {
  const request = { socket: { remoteAddress }, headers };
  createSourceReader(trusted)(request);
  expect(request.headers).toEqual({});
  return requestSourceOf(request);
}

test.each([
  ["nobody is trusted at first", undefined, "127.0.0.1", "192.0.2.1", "127.0.0.1"],
  ["a stranger's word counts for nothing", ["10.0.0.0/8"], "192.0.2.9", "192.0.2.1", "192.0.2.9"],
  ["a trusted proxy is believed", ["loopback"], "::ffff:127.0.0.1", "192.0.2.1", "192.0.2.1"],
  ["what the client itself wrote is not", ["loopback"], "::1", "192.0.2.7, 192.0.2.1", "192.0.2.1"],
  ["proxies may be chained", ["loopback", "10.0.0.0/8"], "::1", "192.0.2.1, 10.0.0.2:81", "192.0.2.1"],
  ["a proxy that names nobody is the client", ["loopback"], "127.0.0.1", "", "127.0.0.1"],
  ["so is one that names nonsense", ["loopback"], "127.0.0.1", "192.0.2.1, unknown", "127.0.0.1"],
  ["a port is left out", ["loopback"], "::1", "[2001:db8::1]:443", "2001:db8:0:0::/56"],
  ["mapped IPv4 is IPv4", [], "::ffff:192.0.2.1", "", "192.0.2.1"],
  ["however it is written", ["loopback"], "::1", "0:0:0:0:0:FFFF:C000:201", "192.0.2.1"],
  ["IPv6 counts by its /56", [], "2001:db8:5:12ff:1:2:3:4", "", "2001:db8:5:1200::/56"],
  ["a zone is left out", [], "fe80::1%eth0", "", "fe80:0:0:0::/56"],
  ["a socket that has closed has no address", ["loopback"], undefined, "192.0.2.1", ""],
])("%s", (_rule, trusted, peer, forwarded, address) => {
  expect(read(trusted, peer, { "x-forwarded-for": forwarded, "x-real-ip": "192.0.2.3" }).address).toBe(
    address,
  );
});

test("only a trusted proxy can say that a request came over HTTPS", () => {
  const isSecure = (trusted, protocol) => read(trusted, "::1", { "x-forwarded-proto": protocol }).isSecure;
  expect([isSecure(["loopback"], "https"), isSecure(["loopback"], "https, http")]).toEqual([true, true]);
  expect([isSecure(["loopback"], "http"), isSecure([], "https")]).toEqual([false, false]);
});

test("behind a proxy each address has its own limits, which PLAYERS_PER_ADDRESS scales", async () => {
  const { trustedProxies, playersPerAddress } = configFromEnvironment({
    TRUSTED_PROXIES: "loopback",
    PLAYERS_PER_ADDRESS: "60",
  });
  const world = await startTestServer({ trustedProxies, playersPerAddress });
  const body = seatRequest({ visit: undefined, code: "BBBBBBBB" });
  const claim = async (from) =>
    (await world.post("/api/profile/claim", body, { "X-Forwarded-For": from })).error;
  for (let count = 0; count < 2 * TRANSFER_GUESSES_PER_ADDRESS.count; count++)
    expect(await claim(`2001:db8::${count}`)).toBe("no-such-code");
  expect([await claim("2001:db8::ffff"), await claim("192.0.2.1")]).toEqual([
    "too-many-guesses",
    "no-such-code",
  ]);
  expect(() => configFromEnvironment({ PLAYERS_PER_ADDRESS: "3" })).toThrow(
    "a whole number from 30 to 100000",
  );
});
