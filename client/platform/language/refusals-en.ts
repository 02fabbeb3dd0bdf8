import { MAX_SPECTATORS } from "../../../shared/protocol/limits.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";

// The profile's own refusals are in profile-refusal-texts.ts, and the Wilds' in client/modes/wilds/texts.ts.

const NAME_RULE = `A name needs 1 to ${MAX_NAME_LENGTH} characters.`;

export const refusals = {
  /** A room has refused a message. */
  messages: {
    "bad-message": "The server did not understand that.",
    "bad-name": NAME_RULE,
    "not-seated": "Only players can do that.",
    "not-host": "Only the host can do that.",
    "last-match": "Last fight here: the server is about to restart.",
    "not-now": "That cannot be done right now.",
    "no-such-boss": "This server does not have that boss.",
    "too-fast": "Not so fast!",
    "stale-choice": "Too late: that turn has been played.",
    "already-chosen": "You have already chosen.",
    "illegal-choice": "That choice is not open to you.",
  },
  /** A request has failed, or a room has closed. Each is a title, then what to do about it. */
  problems: {
    "no-such-room": [
      "No such game",
      "Check the code. If it is right, that game is over, or its party is not playing now.",
    ],
    "no-such-boss": ["No such boss", "This server does not have it. Check the link, or choose another."],
    full: ["This game is full", "Every place is taken. You can watch, or try again when someone leaves."],
    "audience-full": [
      "The stands are full",
      `A game takes ${MAX_SPECTATORS} spectators at most. Try again in a moment, or watch another.`,
    ],
    locked: ["This game is locked", "Its host is taking no new heroes. You can still watch."],
    "awaiting-approval": ["Waiting for the host", "They have been asked to let you in."],
    removed: [
      "Removed from the game",
      "The host, or a vote, removed you. Try again if the host lets you back, or start another game.",
    ],
    "other-tab": ["Playing elsewhere", "Your hero is now in another tab or window."],
    "seat-expired": [
      "Away too long",
      "Your place was freed for others. You can rejoin if the game is still on.",
    ],
    "connection-lost": [
      "Connection lost",
      "The server could not be reached for a minute. Check your network.",
    ],
    unreachable: ["Cannot reach the server", "Check your network, and that the server is still running."],
    shutdown: ["The server has stopped", "It may be restarting. Try again in a moment."],
    outdated: ["The game was updated", "Reload the page to get the new version."],
    busy: ["The server is full", "Stay here: you will get in as soon as there is room."],
    "too-fast": ["Too many attempts", "Wait a few seconds, then try again."],
    flood: ["Disconnected", "This page sent far too many messages."],
    "bad-name": ["That name will not do", NAME_RULE],
    "bad-origin": [
      "Wrong address",
      "The server does not know this address. Its host must have the proxy pass on the Host header, port included, or set PUBLIC_URL.",
    ],
    "no-upgrade": [
      "A proxy blocks the game",
      "It does not forward WebSockets. The server’s host must have it pass on the Upgrade and Connection headers.",
    ],
    "not-found": ["Lost in the blizzard", "There is no page at this address."],
    "no-webgl": [
      "No 3D here",
      "downWorld needs WebGL 2. Update your browser, or turn on hardware acceleration.",
    ],
    "server-error": ["Something went wrong", "The game and the server did not understand each other."],
    "profile-moved": [
      "Your hero has moved",
      "It is now where its transfer code or recovery key was entered. This phone starts again with a new hero, and the key can bring the old one back.",
    ],
    "profile-deleted": [
      "Hero deleted",
      "Its name and its progress are erased. This phone starts again with a new hero.",
    ],
    "storage-down": [
      "Saved games are out of reach",
      "The server cannot reach its saved games just now. You can still fight. Try again in a moment.",
    ],
    "rooms-down": [
      "Games are out of reach",
      "Part of the server is not answering. Your hero is safe. Try again in a moment.",
    ],
    "room-lost": [
      "The game was cut short",
      "The server that ran it went down. What you had already won is safe, and you can start another.",
    ],
    restarting: [
      "The server is restarting",
      "It is letting the last matches finish. Try again in a few minutes.",
    ],
    banned: ["This hero is banned", "Whoever runs this server has barred it from playing."],
    idle: ["Game closed", "Nobody had played in it for a long while. You can start another."],
    "too-many-rooms": ["Too many games open", "Leave one, or wait a minute, then try again."],
    "too-many-profiles": [
      "Too many new heroes",
      "Your network has made a great many just now. Try again later.",
    ],
    "too-many-guesses": ["Too many wrong codes", "Wait a few minutes, then try again."],
  },
  sharedAddress:
    "Everyone behind this server’s proxy shares one limit: its host must set TRUSTED_PROXIES, and have it send X-Forwarded-For.",
};
