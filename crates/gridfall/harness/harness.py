"""Runs a Python solution for `gridfall check`. See src/check/language for the protocol."""

from __future__ import annotations

import inspect
import linecache
import os
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable

SOURCE = "gridfall_solution.py"
# Opened first, since the solution may change the folder.
ANSWERS = os.open("answers.txt", os.O_WRONLY | os.O_APPEND)


def report(line: str) -> None:
    os.write(ANSWERS, (" ".join(line[:800].splitlines()) + "\n").encode(errors="replace"))


def read_boards(game: str) -> list[tuple[object, ...]]:
    with open("boards.txt", encoding="ascii") as file:
        lines = iter(file.read().splitlines())
    boards: list[tuple[object, ...]] = []
    for size in lines:
        m, n = map(int, size.split())
        rows = [next(lines) for _ in range(m)]
        if game == "FRIENDS4":
            boards.append((m, n, rows))
        else:
            boards.append(([[int(cell) for cell in row.split()] for row in rows],))
    return boards


def load() -> object:
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    # The copy is UTF-8, whatever its `coding` line says.
    linecache.cache[SOURCE] = (len(text), None, text.splitlines(keepends=True), SOURCE)
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOURCE
    # What it prints while it loads belongs to no board.
    stdout = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        exec(compile(text, SOURCE, "exec", dont_inherit=True), vars(module))
    except SystemExit as stop:
        if stop.code:
            raise
    os.dup2(stdout, 1)
    return vars(module).get("solution")


def accepts(solution: Callable[..., object], arguments: tuple[object, ...]) -> bool:
    try:
        inspect.signature(solution).bind(*arguments)
    except TypeError:
        return False
    return True


def answer(solution: Callable[..., object], arguments: tuple[object, ...]) -> None:
    value = solution(*arguments)
    report("answer " + (repr(value) if isinstance(value, str) else str(value)))


def keep_reporting_place(thread: int) -> None:
    """Says where the solution is, again and again, since it gets no warning before it is killed."""
    while True:
        time.sleep(0.05)
        frame = sys._current_frames().get(thread)
        places: dict[str, None] = {}
        while frame and len(places) < 4:
            if frame.f_code.co_filename == SOURCE and frame.f_lineno:
                text = " ".join(linecache.getline(SOURCE, frame.f_lineno).split())[:100]
                places[f"{SOURCE}:{frame.f_lineno}, in {frame.f_code.co_name}: {text}"] = None
            frame = frame.f_back
        if places:
            report("at " + "\t".join(places))


def main() -> None:
    boards = read_boards(sys.argv[1])
    solution = load()
    if not callable(solution) or not accepts(solution, boards[0]):
        report("missing")
        return
    report("ready")
    # A child is a copy of this process as it was after loading, so each has fresh state.
    for arguments in boards[:-1]:
        written = os.fstat(ANSWERS).st_size
        child = os.fork()
        if child == 0:
            answer(solution, arguments)
            os._exit(0)
        os.waitpid(child, 0)
        if os.fstat(ANSWERS).st_size == written:
            os._exit(1)
    # A failure is confirmed on one board, so only the last needs watching.
    threading.Thread(target=keep_reporting_place, args=[threading.get_ident()], daemon=True).start()
    answer(solution, boards[-1])


def show_trace(
    kind: type[BaseException], error: BaseException, trace: types.TracebackType | None
) -> None:
    if isinstance(error, ModuleNotFoundError) and error.name:
        report("module " + error.name)
    while trace and trace.tb_frame.f_code.co_filename != SOURCE:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace, file=sys.__stderr__)


sys.excepthook = show_trace
main()
