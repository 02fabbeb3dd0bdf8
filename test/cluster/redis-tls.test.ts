import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectToRedis } from "../../server/cluster/redis-connection.ts";
import { runNode } from "../support/process.ts";
import { eventually } from "./support/checks.ts";
import { findProgram, freePort, managedProcess, readyWhenPrints, scratchFolder } from "./support/programs.ts";

const folder = scratchFolder("redis-tls");
const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(folder.path, name));
beforeAll(() => {
  const kind = "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...kind.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
});
afterAll(folder.remove);

async function startRedis(wantsClientCertificate = "no") {
  const [plain, secure] = [await freePort(), await freePort()];
  const settings = {
    ...{
      bind: "127.0.0.1",
      save: "",
      port: plain,
      "tls-port": secure,
      "tls-auth-clients": wantsClientCertificate,
    },
    ...{ "tls-cert-file": cert, "tls-key-file": key, "tls-ca-cert-file": cert },
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const redis = managedProcess({
    command: findProgram("redis-server"),
    args,
    ready: readyWhenPrints("Ready to accept"),
  });
  onTestFinished(() => redis.stop());
  await redis.start();
  return { plain, secure };
}

const startTrusting = (url) => runNode(["bin/downworld.js"], { REDIS_URL: url, NODE_EXTRA_CA_CERTS: cert });

test("a host name is sent in the handshake", async () => {
  const names = [];
  const SNICallback = (name, proceed) => proceed(null, void names.push(name));
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert), SNICallback });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  for (const host of ["localhost", "127.0.0.1"])
    await expect(connectToRedis(`rediss://${host}:${server.address().port}`)).rejects.toThrow("certificate");
  expect(names).toEqual(["localhost"]);
});

test("a private authority is named as the cause, and its remedy works", async () => {
  const url = `rediss://localhost:${(await startRedis()).secure}`;
  await expect(connectToRedis(url)).rejects.toThrow(/does not trust: set NODE_EXTRA_CA_CERTS/);
  const { output } = startTrusting(url);
  await eventually(() => output.out + output.err).toContain("downWorld is running");
});

test("so are the wrong scheme, another host's certificate, and a demand for a client's", async () => {
  const { plain, secure } = await startRedis("yes");
  const [otherHost, noClient] = await Promise.all([
    ...["127.0.0.1", "localhost"].map((host) => startTrusting(`rediss://${host}:${secure}`).ended),
    expect(connectToRedis(`rediss://localhost:${plain}`)).rejects.toThrow(/not answer in TLS.* redis:\/\//),
    expect(connectToRedis(`redis://localhost:${secure}`)).rejects.toThrow(/if it needs TLS.* rediss:\/\//),
  ]);
  expect(otherHost).toMatchObject({ code: 1, err: expect.stringContaining("for another host name") });
  expect(noClient).toMatchObject({ code: 1, err: expect.stringContaining("asks for a client certificate") });
});
