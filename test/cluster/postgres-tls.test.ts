import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Store } from "../../server/store/store.ts";
import { newGuest } from "../support/guests.ts";
import { createPostgres } from "./support/postgres.ts";
import { freePort, scratchFolder } from "./support/programs.ts";

/** It takes TLS only, with a certificate for localhost from an authority of its own. */
async function startTlsPostgres() {
  const { path: folder, remove } = scratchFolder("tls");
  const [port, passwordFile, data] = [await freePort(), join(folder, "password"), join(folder, "postgres")];
  writeFileSync(passwordFile, "secret", { mode: 0o644 });
  const server = await createPostgres({ folder, port, user: "tester", passwordFile });
  onTestFinished(() => server.stop().finally(remove));
  const certify = (name, options) =>
    execFileSync(
      "openssl",
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key -out ${name}.crt ${options}`.split(
        " ",
      ),
      { cwd: data, stdio: "pipe" },
    );
  certify("authority", "-subj /CN=Authority");
  certify(
    "server",
    "-subj /CN=db -CA authority.crt -CAkey authority.key -addext subjectAltName=DNS:localhost",
  );
  const { uid, gid } = statSync(data);
  for (const name of ["server.key", "server.crt"]) {
    chownSync(join(data, name), uid, gid);
    chmodSync(join(data, name), 0o600);
  }
  appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
  writeFileSync(join(data, "pg_hba.conf"), "hostssl all tester 127.0.0.1/32 scram-sha-256\n");
  await server.start();
  return { port, authority: join(data, "authority.crt") };
}

test("each way to fail at a TLS-only server is named, and the remedy connects", async () => {
  const { port, authority } = await startTlsPostgres();
  const open = (query, login = "tester:secret@localhost") =>
    Store.open({ databaseUrl: `postgres://${login}:${port}/postgres${query}` });
  const trusting = `?sslmode=verify-full&sslrootcert=${authority}`;
  await expect(open("")).rejects.toThrow("without TLS: end DATABASE_URL with ?sslmode=verify-full");
  await expect(open("?sslmode=require")).rejects.toThrow(
    /authority that this machine does not know.*&sslrootcert=FILE/,
  );
  await expect(open(trusting, "tester:wrong@localhost")).rejects.toThrow("refused the user or the password");
  await expect(open(trusting, "other:secret@localhost")).rejects.toThrow("has no rule in pg_hba.conf");
  await expect(open(trusting, "tester:secret@127.0.0.1")).rejects.toThrow(
    "has a certificate for another host name",
  );

  const store = await open(trusting);
  expect(await store.run({}, "browse", "ownDuels", newGuest()).finally(() => store.close())).toEqual([]);
});
