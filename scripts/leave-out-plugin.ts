import { parseSync, Visitor, type ESTree, type Plugin } from "vite";

const WHY = "is left out of the build: see scripts/leave-out-plugin.ts";

/** For what a library makes only when a feature is asked for. */
const refused = (name: string) => `export function ${name}() { throw new Error("${name} ${WHY}"); }`;
/** For what a library always makes, and then leaves idle. */
const idle = (name: string, members = "") => `export class ${name} { ${members} }`;

/**
 * What three and the Colyseus SDK import unconditionally and the game never uses, each with the code that takes its
 * place.
 */
const STAND_INS: Record<string, string> = {
  // Every material of the game brings its own shaders, to which three adds this one chunk.
  "three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = { colorspace_pars_fragment };`,
  "three/src/renderers/shaders/ShaderLib.js": `
    export const ShaderLib = new Proxy({}, { get(_, name) { throw new Error(name + " material ${WHY}"); } });`,
  "three/src/extras/BackgroundBlurGenerator.js": refused("BackgroundBlurGenerator"),
  "three/src/extras/TextureUtils.js": `${refused("getByteLength")} export const TextureUtils = {};`,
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
  "three/src/renderers/WebGLCubeRenderTarget.js": refused("WebGLCubeRenderTarget"),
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

/** Functions that the game never reaches, in files that it needs. A bundler keeps every method of a class. */
const UNUSED: Record<string, string[]> = {
  // Saving and loading scenes, and picking by rays.
  "three/src/core/BufferGeometry.js": ["toJSON", "computeTangents", "computeVertexNormals", "toNonIndexed"],
  "three/src/core/InterleavedBufferAttribute.js": ["toJSON", "clone"],
  "three/src/core/Object3D.js": ["toJSON"],
  "three/src/materials/Material.js": ["toJSON", "fromJSON"],
  "three/src/materials/ShaderMaterial.js": ["toJSON", "fromJSON"],
  "three/src/objects/Mesh.js": ["raycast", "_computeIntersections"],
  "three/src/textures/Texture.js": ["toJSON", "transformUv"],
  "three/src/textures/TextureSource.js": ["toJSON"],
  // Colours by their CSS names.
  "three/src/math/Color.js": ["setStyle", "setColorName"],
  "three/src/math/Box3.js": ["intersectsTriangle"],
  "three/src/math/Triangle.js": ["closestPointToPoint"],
  "three/src/math/Vector4.js": ["setAxisAngleFromRotationMatrix"],
  "three/src/renderers/WebGLRenderer.js": [
    "copyTextureToTexture",
    "readRenderTargetPixels",
    "readRenderTargetPixelsAsync",
    "renderTransmissionPass",
  ],
  "three/src/renderers/webgl/WebGLMaterials.js": [
    "refreshUniformsLine",
    "refreshUniformsPhysical",
    "refreshUniformsPoints",
    "refreshUniformsSprites",
    "refreshUniformsStandard",
  ],
  "three/src/renderers/webgl/WebGLShadowMap.js": ["VSMPass"],
  "three/src/renderers/webgl/WebGLTextures.js": ["uploadCubeTexture"],
  // `RoomConnection` asks for seats and comes back by itself.
  "colyseus.js/build/Client.mjs": ["getLatency", "createMatchMakeRequest", "reconnect"],
  "colyseus.js/build/Room.mjs": ["retryReconnection"],
  // Only a server filters or streams its state.
  "@colyseus/schema/build/index.mjs": ["encodeView", "_emitStreamBroadcast", "_emitStreamPriority"],
};

/** Gives the named functions and methods a body that throws. Returns the names that it did not find, too. */
function emptyFunctions(id: string, source: string, names: string[]): { code: string; missing: string[] } {
  const found: { name: string; body: ESTree.Span }[] = [];
  function consider(key: ESTree.Node | null, { body }: ESTree.Function): void {
    if (key?.type === "Identifier" && names.includes(key.name) && body) found.push({ name: key.name, body });
  }
  new Visitor({
    FunctionDeclaration: (declared) => consider(declared.id, declared),
    MethodDefinition: ({ key, value }) => consider(key, value),
    AssignmentExpression({ left, right }) {
      if (left.type === "MemberExpression" && right.type === "FunctionExpression")
        consider(left.property, right);
    },
  }).visit(parseSync(id, source).program);

  const code = found.reduceRight(
    (rest, { body }) =>
      `${rest.slice(0, body.start)}{ throw new Error("This function ${WHY}"); }${rest.slice(body.end)}`,
    source,
  );
  return { code, missing: names.filter((name) => !found.some((each) => each.name === name)) };
}

const LIBRARIES = /node_modules\/(three|colyseus\.js|@colyseus\/schema)\//;
const pathOf = (id: string) => id.split("node_modules/").at(-1) ?? id;

/** Trims the libraries for the browser. The build fails if an upgrade has moved or renamed a part listed here. */
export function leaveOut(): Plugin {
  const unmet = new Set(Object.keys({ ...STAND_INS, ...UNUSED }));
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
      filter: { id: LIBRARIES },
      handler(id) {
        unmet.delete(pathOf(id));
        return STAND_INS[pathOf(id)];
      },
    },
    transform: {
      filter: { id: LIBRARIES },
      handler(source, id) {
        const names = UNUSED[pathOf(id)];
        if (!names) return undefined;
        const { code, missing } = emptyFunctions(id, source, names);
        if (missing.length > 0) this.error(`${pathOf(id)} has no ${missing.join(", ")} any more.`);
        return { code, map: null };
      },
    },
    buildEnd(error) {
      if (!error && unmet.size > 0) this.error(`No library imports ${[...unmet].join(", ")} any more.`);
    },
  };
}
