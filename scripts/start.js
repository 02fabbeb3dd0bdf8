// `npm start`. One after the other: the second is not there until the first has built it.
await import("./build-if-stale.js");
await import("../bin/downworld.js");
