import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { QuadBatch } from "../../../client/render/effects/quad-batch.ts";
import { InstancedRig } from "../../../client/render/primitives/instanced-rig.ts";
import { ModelBuilder } from "../../../client/render/primitives/model-builder.ts";

test("no batch can be hidden by bounds that its copies have left", () => {
  const troupe = new InstancedRig(new ModelBuilder(), { bones: 1, capacity: 2, layer: 1, style: "solid" });
  const quads = new QuadBatch({ layer: 1, capacity: 2, fields: ["place"] });
  expect([troupe.mesh.frustumCulled, quads.mesh.frustumCulled]).toEqual([false, false]);

  // Three's own batches are culled by bounds that it works out once.
  const sources = readdirSync("client", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  expect(sources.length).toBeGreaterThan(0);
  expect(
    sources.filter((path) => /\b(Instanced|Batched)Mesh\b/.test(readFileSync(`client/${path}`, "utf8"))),
  ).toEqual([]);
});
