// Removes what the game never uses from three.js and the Colyseus SDK, to keep the first download within its budget.
// Neither library has a public way to do so: three's renderer and the SDK's client import every feature they have.
// The build fails if a part listed here no longer exists. The browser tests fail if the game needs one.
import { parseSync, Visitor, type ESTree, type Plugin } from "vite";

const WHY = "is left out by scripts/trim-libraries-plugin.ts";

/** For what a library creates only when a feature is used. */
const throwingStub = (name: string) => `export function ${name}() { throw new Error("${name} ${WHY}"); }`;
/** For what a library always creates, and then does not use. */
const emptyClass = (name: string, members = "") => `export class ${name} { ${members} }`;

/** Modules that are imported unconditionally, each with the code that replaces it. */
const MODULE_STUBS: Record<string, string> = {
  // Every material of the game brings its own shaders, to which three adds this one chunk.
  "three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = { colorspace_pars_fragment };`,
  "three/src/renderers/shaders/ShaderLib.js": `
    export const ShaderLib = new Proxy({}, { get(_, name) { throw new Error(name + " material ${WHY}"); } });`,
  // Only for compressed and partly updated array textures.
  "three/src/extras/TextureUtils.js": `${throwingStub("getByteLength")} export const TextureUtils = {};`,
  // A texture as the background. The game's is a colour.
  "three/src/extras/BackgroundBlurGenerator.js": throwingStub("BackgroundBlurGenerator"),
  "three/src/geometries/BoxGeometry.js": throwingStub("BoxGeometry"),
  "three/src/geometries/PlaneGeometry.js": throwingStub("PlaneGeometry"),
  // A mesh's default material.
  "three/src/materials/MeshBasicMaterial.js": throwingStub("MeshBasicMaterial"),
  // Variance shadow maps.
  "three/src/renderers/shaders/ShaderLib/vsm.glsl.js": `export const vertex = "", fragment = "";`,
  // Environment maps, and physically based lighting.
  "three/src/renderers/webgl/WebGLEnvironments.js": emptyClass(
    "WebGLEnvironments",
    "get() { return null; } dispose() {}",
  ),
  "three/src/renderers/shaders/DFGLUTData.js": throwingStub("getDFGLUT"),
  // The shadows of point lights.
  "three/src/renderers/WebGLCubeRenderTarget.js": throwingStub("WebGLCubeRenderTarget"),
  // Post-processing, morph targets and uniform buffers.
  "three/src/renderers/webgl/WebGLOutput.js": throwingStub("WebGLOutput"),
  "three/src/renderers/webgl/WebGLMorphtargets.js": emptyClass("WebGLMorphtargets"),
  "three/src/renderers/webgl/WebGLUniformsGroups.js": emptyClass("WebGLUniformsGroups", "dispose() {}"),
  // Virtual reality.
  "three/src/math/FrustumArray.js": emptyClass("FrustumArray"),
  "three/src/renderers/webxr/WebXRManager.js": emptyClass(
    "WebXRManager",
    `enabled = false; isPresenting = false;
     addEventListener() {} removeEventListener() {} getEnvironmentBlendMode() {} dispose() {}`,
  ),
  // The game has its own guests and requests, and connects by WebSocket only.
  "colyseus.js/build/Auth.mjs": emptyClass("Auth"),
  "colyseus.js/build/HTTP.mjs": emptyClass("HTTP", "options = {};"),
  "colyseus.js/build/transport/H3Transport.mjs": throwingStub("H3TransportTransport"),
  // Kinds of prediction other than the reconciler of one hero.
  "colyseus.js/build/predict/simReconciler.mjs": throwingStub("SimReconciler"),
  "colyseus.js/build/predict/predictedSpawns.mjs": throwingStub("PredictedSpawns"),
  "colyseus.js/build/predict/predictedEventChannel.mjs": throwingStub("PredictedEventChannel"),
};

/** Functions that the game never reaches, in files that it needs. A bundler keeps every method of a class. */
const UNUSED_FUNCTIONS: Record<string, string[]> = {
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
  // Tiled views, and keyframe animation.
  "three/src/cameras/OrthographicCamera.js": ["setViewOffset"],
  "three/src/cameras/PerspectiveCamera.js": ["setViewOffset"],
  "three/src/math/Quaternion.js": ["slerpFlat", "multiplyQuaternionsFlat"],
  // Geometry queries.
  "three/src/math/Plane.js": ["intersectLine"],
  "three/src/math/Box3.js": ["intersectsTriangle"],
  "three/src/math/Triangle.js": ["closestPointToPoint", "getInterpolatedAttribute"],
  "three/src/math/Vector4.js": ["setAxisAngleFromRotationMatrix", "setAxisAngleFromQuaternion"],
  // Render targets, built-in materials, variance shadow maps and cube textures.
  "three/src/renderers/WebGLRenderer.js": [
    "copyTextureToTexture",
    "readRenderTargetPixels",
    "readRenderTargetPixelsAsync",
    "renderTransmissionPass",
  ],
  "three/src/renderers/webgl/WebGLMaterials.js": [
    "refreshUniformsCommon",
    "refreshUniformsLine",
    "refreshUniformsPhong",
    "refreshUniformsPhysical",
    "refreshUniformsPoints",
    "refreshUniformsSprites",
    "refreshUniformsStandard",
  ],
  "three/src/renderers/webgl/WebGLShadowMap.js": ["VSMPass"],
  "three/src/renderers/webgl/WebGLTextures.js": ["uploadCubeTexture"],
  // `RoomConnection` asks for seats and comes back by itself.
  "colyseus.js/build/Client.mjs": ["getLatency", "createMatchMakeRequest", "reconnect", "getHttpEndpoint"],
  "colyseus.js/build/Room.mjs": ["retryReconnection", "sendBytes"],
  // As for the kinds of prediction above.
  "colyseus.js/build/predict/Predictor.mjs": ["spawns", "readAt", "valueAt"],
  // Only a server filters, streams or debugs its state.
  "@colyseus/schema/build/index.mjs": [
    "encodeView",
    "_emitStreamBroadcast",
    "_emitStreamPriority",
    "debugRefIdEncodingOrder",
    "debugChanges",
  ],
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
export function trimLibraries(): Plugin {
  const notImported = new Set(Object.keys({ ...MODULE_STUBS, ...UNUSED_FUNCTIONS }));
  return {
    name: "trim-libraries",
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
        notImported.delete(pathOf(id));
        return MODULE_STUBS[pathOf(id)];
      },
    },
    transform: {
      filter: { id: LIBRARIES },
      handler(source, id) {
        const names = UNUSED_FUNCTIONS[pathOf(id)];
        if (!names) return undefined;
        const { code, missing } = emptyFunctions(id, source, names);
        if (missing.length > 0) this.error(`${pathOf(id)} has no ${missing.join(", ")} any more.`);
        return { code, map: null };
      },
    },
    buildEnd(error) {
      if (!error && notImported.size > 0)
        this.error(`No library imports ${[...notImported].join(", ")} any more.`);
    },
  };
}
