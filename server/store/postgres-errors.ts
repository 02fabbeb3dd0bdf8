import pg from "pg";
import { StartError } from "../config/config.ts";
import { errorCodeOf } from "./engine.ts";

const WITH_TLS = "end DATABASE_URL with ?sslmode=verify-full";

/** By the error's code and message. The first match wins. */
const KNOWN_ERRORS: [RegExp, string][] = [
  // PostgreSQL does not say whether the same user would be let in over TLS.
  [
    /^\w{5} .*(no encryption|SSL off|insecure|SSL.* required)/,
    `refuses this connection without TLS: ${WITH_TLS}, or allow it in pg_hba.conf`,
  ],
  [/^28000 .*pg_hba/, "has no rule in pg_hba.conf for this user, database and address"],
  [/^28(P01|000)|password must be a/, "refused the user or the password"],
  [/does not support SSL/, "does not offer TLS: turn it on there, or take sslmode out of DATABASE_URL"],
  [
    /^(UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|\w*SELF_SIGNED_CERT)/,
    `has a certificate from an authority that this machine does not know: ${WITH_TLS}&sslrootcert=FILE, where FILE is that authority's certificate`,
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, "has a certificate for another host name: use the name that is in it"],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    "has a certificate that has expired, or this machine's clock is wrong",
  ],
  [
    /^E[A-Z]+ .*, (open|read)\b/,
    "was not tried, because the file in sslrootcert, sslcert or sslkey cannot be read",
  ],
  [/^3D000/, "has no database of that name"],
  [/^42501/, "does not let this user create tables"],
  [/^42P01/, "has no data of downWorld's in that database"],
  [/^53100/, "has a full disk"],
  [/^53300/, "has no connection left: raise its max_connections"],
  [/^42(P07|703)/, "has another program's tables in that database"],
];

/** Our own message: the driver's may quote parts of a mistyped URL, and so of its password. */
export function explainPostgresError(error: unknown): StartError {
  if (error instanceof StartError) return error;
  const code = errorCodeOf(error);
  const otherwise = error instanceof pg.DatabaseError ? "answered with an error" : "cannot be reached";
  const [, problem = `${otherwise} (${code})`] =
    KNOWN_ERRORS.find(([pattern]) => pattern.test(`${code} ${(error as Error).message}`)) ?? [];
  return new StartError(`The PostgreSQL server in DATABASE_URL ${problem}.`);
}
