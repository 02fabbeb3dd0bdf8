import type { Plugin } from "vite";

const WHY = "is left out of the build: see scripts/leave-out-plugin.ts";

/** For what a library makes only when a feature is asked for. */
const refused = (name: string) => `export function ${name}() { throw new Error("${name} ${WHY}"); }`;
/** For what a library always makes, and then leaves idle. */
const idle = (name: string, members = "") => `export class ${name} { ${members} }`;

/**
 * What three and the Colyseus SDK import unconditionally and the game never uses, each with the code that takes its
 * place. Together they would be a seventh of the first download.
 */
const STAND_INS: Record<string, string> = {
  // Every material of the game brings its own shaders, to which three adds this one chunk.
  "three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = { colorspace_pars_fragment };`,
  "three/src/renderers/shaders/ShaderLib.js": `
    export const ShaderLib = new Proxy({}, { get(_, name) { throw new Error(name + " material ${WHY}"); } });`,
  "three/src/extras/BackgroundBlurGenerator.js": refused("BackgroundBlurGenerator"),
  "three/src/geometries/BoxGeometry.js": refused("BoxGeometry"),
  "three/src/geometries/PlaneGeometry.js": refused("PlaneGeometry"),
  "three/src/materials/MeshBasicMaterial.js": refused("MeshBasicMaterial"),
  "three/src/math/FrustumArray.js": idle("FrustumArray"),
  "three/src/math/Ray.js": idle("Ray"),
  "three/src/renderers/shaders/ShaderLib/vsm.glsl.js": `export const vertex = "", fragment = "";`,
  "three/src/renderers/webgl/WebGLEnvironments.js": idle(
    "WebGLEnvironments",
    "get() { return null; } dispose() {}",
  ),
  "three/src/renderers/shaders/DFGLUTData.js": refused("getDFGLUT"),
  "three/src/renderers/webgl/WebGLOutput.js": refused("WebGLOutput"),
  "three/src/renderers/webgl/WebGLMorphtargets.js": idle("WebGLMorphtargets"),
  "three/src/renderers/webgl/WebGLUniformsGroups.js": idle("WebGLUniformsGroups", "dispose() {}"),
  "three/src/renderers/webxr/WebXRManager.js": idle(
    "WebXRManager",
    `enabled = false; isPresenting = false;
     addEventListener() {} removeEventListener() {} getEnvironmentBlendMode() {} dispose() {}`,
  ),
  "colyseus.js/build/Auth.mjs": idle("Auth"),
  "colyseus.js/build/HTTP.mjs": idle("HTTP", "options = {};"),
  "colyseus.js/build/transport/H3Transport.mjs": refused("H3TransportTransport"),
  "colyseus.js/build/predict/simReconciler.mjs": refused("SimReconciler"),
  "colyseus.js/build/predict/predictedSpawns.mjs": refused("PredictedSpawns"),
  "colyseus.js/build/predict/predictedEventChannel.mjs": refused("PredictedEventChannel"),
};

/** Trims the libraries for the browser. The build fails if an upgrade has moved or renamed a part listed here. */
export function leaveOut(): Plugin {
  const unmet = new Set(Object.keys(STAND_INS));
  return {
    name: "leave-out",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    resolveId: {
      filter: { id: /^three$/ },
      // Its published bundle is one file, from which nothing could be taken.
      handler(_id, importer) {
        return this.resolve("three/src/Three.js", importer);
      },
    },
    load: {
      filter: { id: /node_modules\/(three|colyseus\.js)\// },
      handler(id) {
        const path = id.split("node_modules/").at(-1) ?? id;
        unmet.delete(path);
        return STAND_INS[path];
      },
    },
    buildEnd(error) {
      if (!error && unmet.size > 0) this.error(`No library imports ${[...unmet].join(", ")} any more.`);
    },
  };
}
