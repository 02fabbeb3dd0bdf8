import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SchemaWriter } from "../../../server/library-patches/schema-writer.ts";

const Item = schema({ id: t.uint8(), counts: t.map("uint8") }, "Item");
const State = schema({ x: t.uint8(), json: t.string(), one: Item, items: t.map(Item) }, "State");

function createLink() {
  const [sent, received] = [new State(), new State()];
  const [encoder, decoder] = [new Encoder(sent), new Decoder(received)];
  const writer = new SchemaWriter(sent, { names: { first: "one" }, keys: { items: ({ id }) => id } });
  return (values) => {
    writer.write(values);
    const patch = encoder.encode();
    decoder.decode(patch);
    encoder.discardChanges();
    return { bytes: patch.length, state: received.toJSON() };
  };
}

const small = fc.nat(3);
const item = fc.record({ id: small, counts: fc.dictionary(fc.constantFrom("0", "-1"), small) });
const values = fc
  .record({
    x: small,
    json: fc.constantFrom(null, { a: 1 }, { a: 2 }),
    first: item,
    items: fc.array(item, { maxLength: 4 }),
  })
  .chain((fields) => fc.shuffledSubarray(Object.entries(fields), { minLength: 4 }).map(Object.fromEntries));

test("whatever comes, in whatever order, a client ends with the same data", () => {
  fc.assert(
    fc.property(fc.array(values), (updates) => {
      const send = createLink();
      for (const update of updates) {
        const { x, json, first, items } = update;
        const byId = Object.fromEntries(items.map((each) => [each.id, each]));
        expect(send(update).state).toEqual({ x, json: JSON.stringify(json), one: first, items: byId });
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("an equal copy sends nothing, and one changed field sends two bytes", () => {
  const send = createLink();
  const first = { x: 1, json: { a: 1 }, first: { id: 1, counts: {} }, items: [{ id: 2, counts: { 0: 1 } }] };
  send(first);
  expect([send(structuredClone(first)).bytes, send({ ...first, x: 2 }).bytes]).toEqual([0, 2]);
});

test("a field that the schema lacks is refused by name", () => {
  expect(() => createLink()({ x: 1, y: 2 })).toThrow("no field for y");
});
