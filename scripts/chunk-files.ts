import type { Rolldown } from "vite";

export type Chunk = Rolldown.OutputChunk;

/** The paths of these chunks, of the chunks that `next` leads to, and of their styles and pictures. */
export function filesOf(first: Chunk[], next: (chunk: Chunk) => Chunk[]): string[] {
  const reached = new Set(first);
  for (const chunk of reached) for (const each of next(chunk)) reached.add(each);
  const names = [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...(viteMetadata?.importedAssets ?? []),
  ]);
  return [...new Set(names)].map((name) => `/${name}`);
}
