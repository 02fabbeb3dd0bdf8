const HIDDEN = "[hidden]";
const SECRET_NAME = /token|session_?id|password|ticket|cookie|^auth$/i;

/** What the libraries' own messages may quote. The first group of each is kept. */
const QUOTATIONS = [
  // Colyseus: a call that timed out, with its ticket; a message that it could not read.
  /( with args |couldn't decode message: ).*/g,
  /((?:token|session_?id|password)["']?\s*[:=]\s*["']?)[^\s"'&,)]+/gi,
  /\b((?:postgres(?:ql)?|rediss?):\/\/)\S+/gi,
  // Node and PostgreSQL: where a connection failed, and for whom.
  /\b((?:connect|getaddrinfo) E[A-Z_]+ )\S+/g,
  /\b((?:user|role|database|host) ")[^"]*/g,
];

function passwordsIn(address: string): string[] {
  const url = new URL(address.replace("@/", "@host/"));
  // As written, and as a driver sends it.
  const decoded = new URLSearchParams(`p=${url.password.replace(/[+&]/g, encodeURIComponent)}`).get("p");
  return [url.password, decoded ?? "", url.searchParams.get("password") ?? ""].filter(Boolean);
}

/** A whole word, or a short password would eat into every other. */
const asWord = (text: string) =>
  new RegExp(`(?<![a-z\\d])${text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?![a-z\\d])`, "g");

/** Takes the secrets out of a JSON line, whoever wrote it. `addresses` are those of the database and Redis. */
export function createLogRedactor(addresses: string[]): (line: string) => string {
  const passwords = addresses.flatMap(passwordsIn).map(asWord);
  function clean(key: string, value: unknown): unknown {
    if (SECRET_NAME.test(key)) return HIDDEN;
    if (typeof value !== "string") return value;
    const unquoted = QUOTATIONS.reduce((text, pattern) => text.replace(pattern, `$1${HIDDEN}`), value);
    return passwords.reduce((text, password) => text.replace(password, HIDDEN), unquoted);
  }
  return (line) => `${JSON.stringify(JSON.parse(line), clean)}\n`;
}
