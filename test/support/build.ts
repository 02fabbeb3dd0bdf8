import { execFileSync } from "node:child_process";

/** In a process of its own: under the test runner's NODE_ENV, Vite would make a development build. */
export default function build() {
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["scripts/build-if-stale.js"], { env, stdio: "inherit" });
}
