/** An entry of a table, if it has one. Ids come from people, so `constructor` must not find anything. */
export const getOwn = <Entry>(table: Readonly<Record<string, Entry>>, id: string): Entry | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;
