// Removes what the game never uses from three.js, the Colyseus SDK and its msgpackr, to keep the first download small.
// None of them has a public way to do so: three's renderer and the SDK's client import every feature they have.
// The build fails if a part listed here no longer exists. The browser tests fail if the game needs one.
import type { Plugin } from "vite";
import { emptyFunctions } from "./empty-functions.ts";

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

/**
 * Functions and classes that the game never reaches, though other code in their library names them. A method that
 * nothing names needs no entry: unnamed-methods-plugin.ts removes it.
 */
const UNUSED_FUNCTIONS: Record<string, string[]> = {
  // Saving and copying scenes.
  "three/src/core/BufferGeometry.js": ["toJSON", "copy"],
  "three/src/core/InterleavedBuffer.js": ["toJSON", "clone"],
  "three/src/core/InterleavedBufferAttribute.js": ["toJSON", "clone"],
  "three/src/core/Object3D.js": ["toJSON", "copy", "attach"],
  "three/src/core/RenderTarget.js": ["copy"],
  "three/src/lights/LightShadow.js": ["toJSON", "copy"],
  "three/src/materials/Material.js": ["toJSON"],
  "three/src/materials/ShaderMaterial.js": ["toJSON"],
  "three/src/objects/Mesh.js": ["copy", "raycast", "_computeIntersections"],
  "three/src/scenes/Scene.js": ["toJSON", "copy"],
  "three/src/textures/Texture.js": ["toJSON"],
  "three/src/textures/TextureSource.js": ["toJSON"],
  // Colours by their CSS names.
  "three/src/math/Color.js": ["setStyle", "setColorName"],
  // Geometry queries.
  "three/src/math/Box3.js": ["intersectsTriangle", "intersectsPlane"],
  "three/src/math/Triangle.js": ["closestPointToPoint"],
  // Built-in materials, blurred backgrounds, clipping planes, wireframes and variance shadow maps.
  "three/src/renderers/WebGLRenderer.js": ["renderTransmissionPass"],
  "three/src/renderers/webgl/WebGLBackground.js": ["getBlurred"],
  "three/src/renderers/webgl/WebGLClipping.js": ["setState", "projectPlanes"],
  "three/src/renderers/webgl/WebGLGeometries.js": ["updateWireframeAttribute", "getWireframeAttribute"],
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
  // Sharing a context with another library.
  "three/src/renderers/webgl/WebGLState.js": ["reset"],
  // Textures that are not flat, and render targets other than a shadow map.
  "three/src/renderers/webgl/WebGLTextures.js": [
    "uploadCubeTexture",
    "setTexture2DArray",
    "setTexture3D",
    "setTextureCube",
    "rebindTextures",
    "setupRenderBufferStorage",
    "updateMultisampleRenderTarget",
  ],
  // `RoomConnection` asks for seats and comes back by itself. Its messages are reliable, and expect no reply.
  "colyseus.js/build/Client.mjs": ["createMatchMakeRequest", "reconnect"],
  "colyseus.js/build/Room.mjs": [
    "retryReconnection",
    "request",
    "sendRequest",
    "sendUnreliable",
    "#encodeRequestFrame",
  ],
  "colyseus.js/build/input/InputHandle.mjs": ["_writeRingStamps"],
  "@colyseus/schema/build/input/index.mjs": ["_pushAndEmitRing"],
  // As for the kinds of prediction above, and the SDK's debugging panel.
  "colyseus.js/build/predict/Predictor.mjs": [
    "computeDamped",
    "computeExtrapolate",
    "computeReckon",
    "trackStepped",
    "defineEvent",
    "spawns",
    "track",
    "read",
    "setDefaults",
    "setProfile",
    "snapshotProfiles",
  ],
  "@colyseus/schema/build/index.mjs": [
    // The state has only maps and arrays.
    "CollectionSchema",
    "SetSchema",
    "StreamSchema",
    // A page encodes its inputs, which are flat, and changes no synced state.
    "Reflection.encode",
    "encodeFullSync",
    "encodeArray",
    "encodeMapEntry",
    "encodeIndexedEntry",
    "ArraySchema.pop",
    "ArraySchema.reverse",
    "ArraySchema.shift",
    "ArraySchema.sort",
    "ArraySchema.splice",
    "ArraySchema.unshift",
    "ArraySchema.$changeAt",
    "MapSchema.set",
    "MapSchema.delete",
    "Schema.restore",
    "Root.remove",
    "[$reset]",
    // Only a server filters or streams its state.
    "_emitStreamBroadcast",
    "_hasStreamBacklog",
    "drainFilterRefresh",
    "propagateNewChildToSubscribers",
    "_clearViewBitFromAllTrees",
    // The older way to listen for changes.
    "getDecoderStateCallbacks",
  ],
  // Messages hold only what JSON could, and `undefined`.
  "msgpackr/pack.js": [
    "saveState",
    "writeStruct",
    "insertNewRecord",
    "writeExtBuffer",
    "writeBuffer",
    "writeExtensionData",
    "insertIds",
    "writeBundles",
    "prepareStructures",
  ],
  "msgpackr/unpack.js": [
    "unpackMultiple",
    "_mergeStructures",
    "createStructureReader",
    "recordDefinition",
    "readOnlyJSString",
    ...["42", "65", "69", "70", "74", "78", "62", "ff"].map((type) => `currentExtensions[0x${type}]`),
  ],
};

const LIBRARIES = /node_modules\/(three|colyseus\.js|@colyseus\/schema|msgpackr)\//;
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
        const { code, missing } = emptyFunctions(id, source, names, `This function ${WHY}`);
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
