/** A server's figures, by their name and labels as Prometheus writes them. */
export async function scrapeMetrics({ metricsPort }) {
  const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text())
    .split("\n")
    .filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    lines.map((line) => line.split(/ (?=\S+$)/)).map(([name, value]) => [name, Number(value)]),
  );
}

export async function fetchHealth({ origin }) {
  const response = await fetch(`${origin}/healthz`);
  return [response.status, await response.json()];
}
