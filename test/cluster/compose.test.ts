import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { configFromEnvironment, DEFAULT_DRAIN_MS } from "../../server/config/config.ts";
import { createSourceReader, requestSourceOf } from "../../server/http/client-address.ts";
import { phoneOrigin } from "../../server/http/server-addresses.ts";
import { emptyFolder } from "./support/installs.ts";
import { findOnPath, missingProgramError } from "./support/programs.ts";

function composeCommand() {
  if (findOnPath("docker-compose")) return ["docker-compose"];
  if (spawnSync("docker", ["compose", "version"]).status === 0) return ["docker", "compose"];
  throw missingProgramError("docker-compose");
}

/** What `docker compose config` makes of the file, with these settings and no .env. It needs no engine. */
function compose(settings = {}) {
  const [command, ...args] = composeCommand();
  const { status, stdout, stderr } = spawnSync(
    command,
    [...args, "-f", "docker-compose.yml", "--env-file", "/dev/null", "config", "--format", "json"],
    { env: { PATH: process.env.PATH, HOME: process.env.HOME, ...settings }, encoding: "utf8" },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const { services, networks } = JSON.parse(stdout);
  return { services, networks, games: Object.entries(services).filter(([name]) => name.startsWith("game-")) };
}

/** Runs the `secrets` service's own command, with folders of this machine for its mounts. */
function makeSecrets({ secrets }, folder = emptyFolder()) {
  const mounts = new Map(
    secrets.volumes.map(({ type, source, target }) => [target, type === "bind" ? source : folder]),
  );
  const command = secrets.entrypoint.map((word) => mounts.get(word) ?? word);
  execFileSync("sh", ["-c", 'umask 077; exec "$@"', "sh", ...command]);
  const read = (path) => readFileSync(join(folder, path.replace(/^\/secrets\//, "")), "utf8").trim();
  return { folder, read };
}

/** As the game reads its container's environment. */
function configOf(services) {
  const { folder } = makeSecrets(services);
  const settings = Object.entries(services["game-1"].environment);
  return configFromEnvironment(
    Object.fromEntries(settings.map(([name, text]) => [name, text.replace("/secrets", folder)])),
  );
}

const secondsIn = (duration) =>
  [...duration.matchAll(/(\d+)([hms])/g)].reduce(
    (sum, [, n, unit]) => sum + n * { h: 3600, m: 60, s: 1 }[unit],
    0,
  );

test("only the proxy is published, and it shares no network with a database", () => {
  const { services } = compose();
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(["proxy"]);
  expect(services.proxy.ports.map(({ published, target }) => `${published}:${target}`)).toEqual([
    "80:80",
    "443:443",
  ]);
  for (const name of ["postgres", "redis"])
    for (const network of Object.keys(services[name].networks)) {
      expect(services.proxy.networks).not.toHaveProperty(network);
      expect(services["game-1"].networks).toHaveProperty(network);
    }
});

test("services restart, rotate their logs and are checked", () => {
  const { secrets, ...lasting } = compose().services;
  expect(secrets.restart).toBe("no");
  for (const service of Object.values(lasting)) {
    expect(service).toMatchObject({ restart: "unless-stopped", logging: { options: { "max-size": "10m" } } });
    // The game's check is in its image.
    if (!service.build) expect(service.healthcheck.test).toBeDefined();
  }
});

test("the mounted Caddyfile routes to each game service, under its process's name", () => {
  const { services, games } = compose();
  const { source } = services.proxy.volumes.find(({ target }) => target === "/etc/caddy/Caddyfile");
  expect(source).toBe(resolve("deploy/Caddyfile"));
  const caddyfile = readFileSync(source, "utf8").replace(/\{\$\w+:(.*?)}/g, "$1");
  expect(games.length).toBeGreaterThanOrEqual(2);
  for (const [name, { environment }] of games) {
    expect(caddyfile).toContain(`reverse_proxy /${environment.PROCESS_NAME}/* ${name}:2567\n`);
    expect(caddyfile).toContain(`\tto ${name}:2567\n`);
  }
});

test.each([{}, { DRAIN_SECONDS: "0" }, { DRAIN_SECONDS: "7200" }])(
  "with %j, the games have time to drain, and stop before what they need",
  (settings) => {
    const { services, games } = compose(settings);
    const drainSeconds = configOf(services).drainMs / 1000;
    expect(drainSeconds).toBe(Number(settings.DRAIN_SECONDS ?? DEFAULT_DRAIN_MS / 1000));
    expect(services.proxy.depends_on).toBeUndefined();
    for (const [, game] of games) {
      expect(secondsIn(game.stop_grace_period)).toBe(drainSeconds + 60);
      expect(Object.keys(game.depends_on).sort()).toEqual(["postgres", "proxy", "redis"]);
    }
  },
);

test("the games and the databases are given the same new passwords, in files that any user can read", () => {
  const { services } = compose();
  const { folder, read } = makeSecrets(services);
  const { POSTGRES_USER, POSTGRES_DB, POSTGRES_PASSWORD_FILE } = services.postgres.environment;
  const { DATABASE_URL_FILE, REDIS_URL_FILE } = services["game-1"].environment;
  const passwords = [
    read(POSTGRES_PASSWORD_FILE),
    /requirepass (.*)/.exec(read(services.redis.command[1]))[1],
  ];
  expect(read(DATABASE_URL_FILE)).toBe(
    `postgres://${POSTGRES_USER}:${passwords[0]}@postgres:5432/${POSTGRES_DB}`,
  );
  expect(read(REDIS_URL_FILE)).toBe(`redis://:${passwords[1]}@redis:6379`);

  passwords.push(makeSecrets(services).read(POSTGRES_PASSWORD_FILE));
  expect(new Set(passwords.filter((password) => /^[\da-f]{64}$/.test(password))).size).toBe(3);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).mode & 0o777).toBe(0o644);
});

test("a later start keeps the passwords, and repairs what an interrupted one left", () => {
  const { services } = compose();
  const { folder, read } = makeSecrets(services);
  const contents = () => readdirSync(folder).map((name) => [name, read(name)]);
  const first = contents();
  for (const name of ["database-url", "redis.conf.new"]) writeFileSync(join(folder, name), "");
  makeSecrets(services, folder);
  expect(contents()).toEqual(first);
});

test("with no setting it serves plain http, and a container's own address is given to nobody", () => {
  const { services } = compose();
  const config = { ...configOf(services), host: "172.18.0.5" };
  expect(services.proxy.environment).toEqual({ SITE: "http://" });
  expect(config).toMatchObject({
    publicUrl: undefined,
    contentDir: undefined,
    trustedProxies: ["uniquelocal"],
  });
  expect(phoneOrigin(config)).toBeUndefined();
});

test("DOMAIN turns on HTTPS and names the invitations, unless PUBLIC_URL does", () => {
  const { services } = compose({ DOMAIN: "yeti.example.org" });
  expect(services.proxy.environment).toEqual({ SITE: "yeti.example.org" });
  expect(phoneOrigin(configOf(services))).toBe("https://yeti.example.org");
  const PUBLIC_URL = "http://192.168.1.20";
  expect(phoneOrigin(configOf(compose({ PUBLIC_URL }).services))).toBe(PUBLIC_URL);
});

test("CONTENT_DIR is mounted read-only, where each game reads it", () => {
  for (const [, { environment, volumes }] of compose({ CONTENT_DIR: "my content" }).games)
    expect(volumes.find(({ target }) => target === environment.CONTENT_DIR)).toMatchObject({
      type: "bind",
      source: resolve("my content"),
      read_only: true,
    });
});

test("the games share one lasting volume, at a DATA_DIR that the image's user has made", () => {
  const [, folder] = /DATA_DIR=(\S+).*^USER node$.*^RUN mkdir .*"\$DATA_DIR"$/ms.exec(
    readFileSync("Dockerfile", "utf8"),
  );
  for (const [, { environment, volumes }] of compose({ DATA_DIR: "elsewhere" }).games) {
    expect(environment).not.toHaveProperty("DATA_DIR");
    const mount = volumes.find(({ target }) => target === folder);
    expect([mount.type, mount.source, mount.read_only]).toEqual(["volume", "data", undefined]);
  }
});

test("the settings of a plain server, in the .env that Compose reads too, change nothing", () => {
  const plain = { PORT: "1", HOST: "127.0.0.1", DATABASE_URL: "postgres://a/b", TRUSTED_PROXIES: "loopback" };
  expect(compose({ ...plain, PROCESS_NAME: "a", METRICS_PORT: "2" })).toEqual(compose());
});

test("metrics are served to the other containers, on a port that the proxy does not know", () => {
  expect(configOf(compose().services)).toMatchObject({ metricsPort: 9464, metricsHost: "0.0.0.0" });
  expect(readFileSync("deploy/Caddyfile", "utf8")).not.toContain("9464");
});

test("the proxy's network has IPv6, in a range from which the games believe it", () => {
  const { services, networks } = compose();
  expect([networks.front.enable_ipv6, compose({ IPV6: "false" }).networks.front.enable_ipv6]).toEqual([
    true,
    false,
  ]);
  const remoteAddress = networks.front.ipam.config[0].subnet.replace("/64", "2");
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": "2001:db8:7::1" } };
  createSourceReader(configOf(services).trustedProxies)(request);
  expect(requestSourceOf(request).address).toBe("2001:db8:7:0::/56");
});

test("backups are files of a mounted folder, made from the games' image, with no redirection in the manual", () => {
  expect(compose().services).not.toHaveProperty("admin");
  const { admin, postgres, "game-1": game } = compose({ COMPOSE_PROFILES: "admin" }).services;
  expect(admin).toMatchObject({ image: "downworld-game-1", networks: postgres.networks });
  expect(admin.environment.DATABASE_URL_FILE).toBe(game.environment.DATABASE_URL_FILE);
  const folder = admin.volumes.find(({ target }) => target === admin.working_dir);
  expect([folder.source, folder.read_only]).toEqual([resolve("backups"), undefined]);
  expect(readFileSync("docs/host/docker.md", "utf8").match(/^.*compose.* (backup|restore) .*$/gm)).toEqual([
    "docker compose run --rm admin backup monday.dwbackup",
    "docker compose run --rm admin restore monday.dwbackup --replace",
  ]);
});
