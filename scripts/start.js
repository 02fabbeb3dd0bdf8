// `npm start`.

// npm passes SIGTERM to the shell that it runs this in, and some shells die without passing it on.
if (process.env.npm_lifecycle_event === "start") {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}

// One after the other: the second is not there until the first has built it.
await import("./build-if-stale.js");
await import("../bin/downworld.js");
