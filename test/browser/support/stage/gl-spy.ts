/** What the page has asked of WebGL, counted on the calls themselves rather than taken from three's word. */
export const counts = { drawCalls: 0, triangles: 0, links: 0, buffers: 0, textures: 0 };

/** While muted, draw calls are counted but not carried out, so that a whole fight plays in seconds. */
export const drawing = { muted: false };

const gl = WebGL2RenderingContext.prototype;

function spyOn(name, count, skippable = false) {
  const original = gl[name];
  gl[name] = function (...args) {
    count(...args);
    const isIndex = name === "bufferSubData" && args[0] === gl.ELEMENT_ARRAY_BUFFER;
    return skippable && drawing.muted && !isIndex ? undefined : original.apply(this, args);
  };
}

function countDraw(vertices, copies = 1) {
  counts.drawCalls++;
  counts.triangles += (vertices / 3) * copies;
}

spyOn("drawArrays", (_mode, _first, vertices) => countDraw(vertices), true);
spyOn("drawElements", (_mode, vertices) => countDraw(vertices), true);
spyOn("drawArraysInstanced", (_mode, _first, vertices, copies) => countDraw(vertices, copies), true);
spyOn(
  "drawElementsInstanced",
  (_mode, vertices, _type, _offset, copies) => countDraw(vertices, copies),
  true,
);
// What these send is sent again for every frame, except an index.
for (const name of ["clear", "texSubImage2D", "bufferSubData"]) spyOn(name, () => undefined, true);
spyOn("linkProgram", () => counts.links++);
spyOn("createBuffer", () => counts.buffers++);
spyOn("deleteBuffer", () => counts.buffers--);
spyOn("createTexture", () => counts.textures++);
spyOn("deleteTexture", () => counts.textures--);
