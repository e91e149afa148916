// Runs a JavaScript solution for `gridfall check`. See src/check/language.rs for the protocol.
"use strict";

const fs = require("node:fs");
const util = require("node:util");
const vm = require("node:vm");

const SOURCE = "gridfall_solution.js";
// Opened first, since the solution may change the folder.
const answers = fs.openSync("answers.txt", "a");

/** @param {string} line */
function report(line) {
  fs.writeSync(answers, line.slice(0, 200).replace(/\s+/g, " ") + "\n");
}

/**
 * @param {string} game
 * @returns {unknown[][]} the arguments for each board
 */
function readBoards(game) {
  const lines = fs.readFileSync("boards.txt", "ascii").trimEnd().split("\n");
  /** @type {(line: string) => number[]} */
  const numbers = (line) => line.split(" ").map(Number);
  const boards = [];
  while (lines.length > 0) {
    const [m, n] = numbers(lines[0]);
    const rows = lines.splice(0, m + 1).slice(1);
    boards.push(game === "FRIENDS4" ? [m, n, rows] : [rows.map(numbers)]);
  }
  return boards;
}

/** @returns {() => unknown} a function that runs the file afresh, and gives its `solution` */
function compile() {
  const text = fs.readFileSync(SOURCE, "utf8").replace(/^#!/, "//");
  const body = `${text}\n;return typeof solution === "undefined" ? undefined : solution;`;
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const file = vm.compileFunction(body, names, { filename: SOURCE });
  const builtIn = new Set(Reflect.ownKeys(globalThis));
  return () => {
    // Variables that were never declared would outlive the board.
    for (const key of Reflect.ownKeys(globalThis)) {
      if (!builtIn.has(key)) Reflect.deleteProperty(globalThis, key);
    }
    const own = { exports: {} };
    const declared = file.call(own.exports, require, own, own.exports, SOURCE, ".");
    return declared ?? Reflect.get(own.exports, "solution") ?? own.exports;
  };
}

/** @returns {void} */
function main() {
  const boards = readBoards(process.argv[2]);
  const load = compile();
  for (const [index, board] of boards.entries()) {
    const solution = load();
    const otherGamesLength = board.length === 1 ? 3 : 1;
    if (typeof solution !== "function" || solution.length === otherGamesLength) {
      report("missing");
      return;
    }
    if (index === 0) report("ready");
    const value = solution(...board);
    report(`answer ${typeof value === "bigint" ? value : util.inspect(value)}`);
  }
}

try {
  main();
} catch (error) {
  const trace = error instanceof Error ? String(error.stack) : `Uncaught ${util.inspect(error)}`;
  const isOwn = (/** @type {string} */ line) => !/^\s+at .*(harness\.cjs|node:)/.test(line);
  fs.writeSync(2, trace.split("\n").filter(isOwn).join("\n") + "\n");
  process.exit(1);
}
