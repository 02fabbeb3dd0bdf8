// Which folder may import which. Type imports and lazy imports count too.

/** A layer imports only from the layers below it. Folders on one line do not import each other. */
const CLIENT_LAYERS = [
  ["app"],
  ["viewing"],
  ["modes"],
  ["pages"],
  ["widgets"],
  ["render", "ui"],
  ["audio"],
  ["net"],
  ["platform"],
  ["library-patches", "service-worker"],
];

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });
const inClient = (folders) => `^client/(${folders.join("|")})/`;

/** No subfolder of `folder` imports another. */
const separate = (folder, except = []) =>
  forbid(`${folder}-are-separate`, `^${folder}/([^/]+)/`, {
    path: `^${folder}/`,
    pathNot: ["$1", ...except].map((name) => `^${folder}/${name}/`),
  });

export default {
  forbidden: [
    forbid("shared-stands-alone", "^shared/", { path: "^(client|server)/" }),
    forbid("client-and-server-are-separate", "^(client|server)/", {
      path: "^(client|server)/",
      pathNot: "^$1/",
    }),
    forbid("no-test-code-in-the-game", "^(client|server|shared)/", { path: "^(test|bench|scripts)/" }),
    ...CLIENT_LAYERS.map((layer, index) =>
      forbid("client-imports-go-down", inClient(layer), {
        path: inClient(CLIENT_LAYERS.slice(0, index + 1).flat()),
        pathNot: "^client/$1/",
      }),
    ),
    forbid("client-folder-has-no-layer", "^client/", {
      path: "^client/[^/]+/",
      pathNot: inClient(CLIENT_LAYERS.flat()),
    }),
    forbid("render-makes-no-sound", "^client/render/", { path: "^client/audio/" }),
    separate("client/modes"),
    separate("client/pages"),
    separate("server/rooms", ["common"]),
    {
      name: "no-cycle-at-run-time",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    },
  ],
  options: { tsPreCompilationDeps: true, includeOnly: "^(client|server|shared|test|bench|scripts)/" },
};
