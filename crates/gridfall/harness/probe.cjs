// Fails if this Node.js is too old for the harness. Every version can parse it.
"use strict";

var version = process.versions.node.split(".").map(Number);
// Names such as `node:fs` came in 16, and were added to 14.18.
if (version[0] < 16 && !(version[0] === 14 && version[1] >= 18)) {
  console.error("It is Node.js " + process.versions.node + ".");
  process.exit(1);
}
