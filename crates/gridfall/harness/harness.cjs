// Runs a JavaScript solution for `gridfall check`. See src/check/language for the protocol.
"use strict";

const fs = require("node:fs");
const { Writable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");

const SOURCE = "gridfall_solution.js";
const MODULE = "gridfall_solution.mjs";
const OWN_SOLUTION = 'typeof solution === "undefined" ? undefined : solution';
// This matches a comment, a string or a template.
const TEXT = /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1)[^\\\n])*\1|`(?:\\[^]|[^\\`])*`/g;
// This matches the name in `solution(...)`, unless that defines a function or a method.
const CALLEE =
  /(?<![\w$.#/]|(?:function|new)[\s*]+)solution(?=\s*\((?!(?:[^()]|\([^()]*\))*\)\s*\{))/g;
// This is opened first, since the solution may change the folder.
const answers = fs.openSync("answers.txt", "a");
// What the file prints while it loads belongs to no board.
let isLoading = true;
let moduleLoads = 0;
// Only the first load is watched, and in it only the outermost calls.
let isWatching = true;
// This is the text that runs, which has the file's own calls wrapped.
let watchedCopy = "";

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

/**
 * Node's own streams may queue what they are given, and an endless loop never lets it out.
 * @param {number} descriptor
 * @returns {Writable}
 */
function unbuffered(descriptor) {
  /** @type {(chunk: string | Uint8Array) => boolean} */
  const write = (chunk) => {
    if (descriptor === 2 || !isLoading) fs.writeFileSync(descriptor, chunk);
    return true;
  };
  return Object.assign(new Writable(), { write, fd: descriptor });
}

/**
 * @param {string} text
 * @returns {() => unknown} a function that runs the script afresh, and gives its `solution`
 */
function scriptLoader(text) {
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  // The file is compiled alone first, so that a syntax error quotes none of what is added.
  vm.compileFunction(text, names, { filename: SOURCE });
  const file = vm.compileFunction(`${text}\n;return ${OWN_SOLUTION};`, names, { filename: SOURCE });
  return () => {
    const own = { exports: {} };
    const declared = file.call(own.exports, require, own, own.exports, SOURCE, ".");
    return declared ?? Reflect.get(own.exports, "solution") ?? own.exports;
  };
}

/**
 * @param {string} text
 * @returns {() => Promise<unknown>} the same, for a file with `import` or `export`
 */
function moduleLoader(text) {
  // A syntax error from `import()` would name no line.
  fs.writeFileSync(MODULE, text);
  const { spawnSync } = require("node:child_process");
  const check = spawnSync(process.execPath, ["--check", MODULE], { encoding: "utf8" });
  if (check.status !== 0) {
    const stack = check.stderr.replace(/\s+Node\.js v.*\s*$/, "");
    throw Object.assign(new SyntaxError(), { stack });
  }
  fs.writeFileSync(MODULE, `${text}\n;export const gridfallSolution = ${OWN_SOLUTION};`);
  return async () => {
    // Node runs a module only once for each address, so each load gets a new one.
    const own = await import(`./${MODULE}?${moduleLoads++}`);
    return own.gridfallSolution ?? own.solution ?? own.default?.solution ?? own.default;
  };
}

/**
 * @param {string} text
 * @returns {() => unknown}
 */
function loader(text) {
  try {
    return scriptLoader(text);
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(String(error))) throw error;
    return moduleLoader(text);
  }
}

/**
 * @param {Function} solution
 * @returns {Function} the same function, which reports its call if that is being watched
 */
function watched(solution) {
  if (!isWatching) return solution;
  return (/** @type {unknown[]} */ ...values) => {
    report("call");
    isWatching = false;
    const value = solution(...values);
    isWatching = true;
    report("return");
    return value;
  };
}

/**
 * @param {string} text
 * @returns {() => unknown} a loader for a copy of the file that reports its own calls of `solution`
 */
function watchingLoader(text) {
  // What a template holds in `${...}` is code.
  /** @type {(found: string) => string} */
  const blanked = (found) =>
    found.replace(/\$\{[^}]*\}|[^]/g, (part) =>
      found[0] === "`" && part.length > 1 ? part : " ".repeat(part.length),
    );
  const code = text.replace(TEXT, blanked);
  const calls = new Set(Array.from(code.matchAll(CALLEE), (call) => call.index));
  const copy = text.replace(/solution/g, (name, at) =>
    calls.has(at) ? `gridfallWatched(${name})` : name,
  );
  try {
    const load = loader(copy);
    watchedCopy = copy;
    return load;
  } catch {
    // Either a guess was wrong, or the file has a syntax error, which must quote the file itself.
    return loader(text);
  }
}

/**
 * @param {string} trace
 * @returns {string} the trace, with the columns of the user's file for those of the copy
 */
function withOwnColumns(trace) {
  const lines = watchedCopy.split(/\r\n?|[\n\u2028\u2029]/);
  return trace.replace(/(?<=gridfall_solution\.js:(\d+):)\d+/g, (column, line) => {
    const before = (lines[line - 1] ?? "").slice(0, Number(column) - 1);
    // Node places a wrapped call after its callee, and a plain one at the name.
    const own = before
      .replace(/gridfallWatched\((solution\)\s*)?$/, "")
      .replace(/gridfallWatched\(solution\)/g, "solution");
    return String(Number(column) - before.length + own.length);
  });
}

/**
 * Prints the user's own part of a trace, and exits.
 * @param {string} trace
 * @returns {never}
 */
function fail(trace) {
  const isOwn = (/** @type {string} */ line) =>
    !/^\s+at .*(harness\.cjs|node:|\binternal\/)/.test(line);
  const own = trace.split("\n").filter(isOwn).join("\n");
  const moduleAddress = /(file:\/\/\S*|^\S.*)gridfall_solution\.mjs(\?\d+)?/gm;
  fs.writeFileSync(2, withOwnColumns(own.replace(moduleAddress, SOURCE)) + "\n");
  process.exit(1);
}

/** @returns {Promise<void>} */
async function main() {
  const boards = readBoards(process.argv[2]);
  // The file may parse its arguments.
  process.argv.splice(1, Infinity, SOURCE);
  const text = fs.readFileSync(SOURCE, "utf8").replace(/^#!/, "//");
  // The console takes its streams from `process` when it first prints.
  Object.defineProperty(process, "stdout", { value: unbuffered(1) });
  Object.defineProperty(process, "stderr", { value: unbuffered(2) });
  Object.defineProperty(globalThis, "gridfallWatched", { value: watched });
  const builtIn = new Set(Reflect.ownKeys(globalThis));
  const load = watchingLoader(text);
  for (const [index, board] of boards.entries()) {
    // Variables that were never declared would outlive the board.
    for (const key of Reflect.ownKeys(globalThis)) {
      if (!builtIn.has(key)) Reflect.deleteProperty(globalThis, key);
    }
    isLoading = true;
    const solution = await load();
    isLoading = isWatching = false;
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

main().catch((/** @type {unknown} */ error) => {
  const missing = /Cannot find (?:module|package) '(?:[^']*gridfall-\w+[/\\])?([^']+)'/;
  const name = missing.exec(error instanceof Error ? error.message : "")?.[1];
  if (name) report(`module ${name}`);
  const thrown = error instanceof Error ? String(error) : `Uncaught ${util.inspect(error)}`;
  report(`error ${thrown}`);
  fail(error instanceof Error ? String(error.stack) : thrown);
});
