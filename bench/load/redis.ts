import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { Redis } from "ioredis";

/** A Redis server on loopback, which keeps nothing. `redis-server` must be on the PATH. */
export async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const child = spawn("redis-server", flags, { cwd: tmpdir(), stdio: "ignore" });
  const kill = () => void child.kill();
  process.on("exit", kill);
  await once(child, "spawn");
  const url = `redis://127.0.0.1:${port}`;
  // It tries until the server listens.
  const redis = new Redis(url).on("error", () => undefined);
  await redis.ping();
  return {
    url,
    async cpuMs(): Promise<number> {
      const seconds = [...(await redis.info("cpu")).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
      return 1000 * seconds.reduce((sum, [, figure]) => sum + Number(figure), 0);
    },
    async stop(): Promise<void> {
      redis.disconnect();
      process.off("exit", kill);
      kill();
      await once(child, "exit");
    },
  };
}
