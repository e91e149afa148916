"""Runs a Python solution for `gridfall check`. See src/check/language for the protocol.

Shrinking starts this many times, so a slow module is imported only where it is needed.
"""

from __future__ import annotations

import ast
import collections
import contextlib
import os
import sys
import threading
import types
from collections.abc import Callable, Iterator

SOURCE = "gridfall_solution.py"
with open(SOURCE, encoding="utf-8") as source:
    LINES = source.readlines()
# This is opened first, since the solution may change the folder.
ANSWERS = os.open("answers.txt", os.O_WRONLY | os.O_APPEND)
# A trace goes here, whatever the solution does to `sys.stderr`.
ERRORS = os.dup(2)
# The solution may change where modules are looked for.
IMPORT_PATH = list(sys.path)
# A solution may raise the recursion limit to millions. Only this many frames are ever looked at.
MOST_FRAMES = 1000
# `unittest.main()` finds no tests in `__main__`, and from Python 3.12 on it then exits with this.
NO_TESTS_RAN = 5


def flush() -> None:
    for stream in sys.__stdout__, sys.stdout, sys.__stderr__, sys.stderr:
        # The solution may have closed a stream, or put anything in its place.
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def report(line: str) -> None:
    """Flushes first, since any message may be the last before this process is killed."""
    flush()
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


class OwnCalls:
    """Reports the calls of `solution` that the file makes while it loads."""

    def __init__(self) -> None:
        self.is_watching = True

    def watched(self, solution: Callable[..., object]) -> Callable[..., object]:
        def call(*arguments: object, **keywords: object) -> object:
            report("call")
            self.is_watching = False
            try:
                value = solution(*arguments, **keywords)
            finally:
                self.is_watching = True
            report("return")
            return value

        return call if self.is_watching else solution


def compile_watched(text: str) -> types.CodeType:
    """Compiles the file with `gridfall_watched(solution)(...)` for each `solution(...)`."""
    tree = ast.parse(text, SOURCE)
    for call in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        if isinstance(call.func, ast.Name) and call.func.id == "solution":
            watched = ast.copy_location(ast.Name("gridfall_watched", ast.Load()), call.func)
            call.func = ast.copy_location(ast.Call(watched, [call.func], []), call.func)
    return compile(tree, SOURCE, "exec", dont_inherit=True)


def load() -> object:
    module = sys.modules["solution"] = types.ModuleType("solution")
    own_calls = OwnCalls()
    vars(module).update(__file__=SOURCE, gridfall_watched=own_calls.watched)
    # What it prints while it loads belongs to no board.
    stdout = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        exec(compile_watched("".join(LINES)), vars(module))
    except SystemExit as stop:
        if stop.code and not (stop.code == NO_TESTS_RAN and "unittest" in sys.modules):
            raise
    own_calls.is_watching = False
    flush()
    os.dup2(stdout, 1)
    return vars(module).get("solution")


def accepts(solution: Callable[..., object], arguments: tuple[object, ...]) -> bool:
    if isinstance(solution, types.FunctionType):
        code = solution.__code__
        if (code.co_argcount, code.co_kwonlyargcount) == (len(arguments), 0):
            return True
    import inspect

    try:
        inspect.signature(solution).bind(*arguments)
    except TypeError:
        return False
    return True


def answer(solution: Callable[..., object], arguments: tuple[object, ...]) -> None:
    value = solution(*arguments)
    report("answer " + (repr(value) if isinstance(value, str) else str(value)))


def keep_reporting_place(thread: int, done: threading.Event) -> None:
    """Says where the solution is, again and again, since it gets no warning before it is killed."""
    while not done.wait(0.05):
        frame = sys._current_frames().get(thread)
        places: dict[str, None] = {}
        for _ in range(MOST_FRAMES):
            if not frame or len(places) == 4:
                break
            if frame.f_code.co_filename == SOURCE and 0 < (frame.f_lineno or 0) <= len(LINES):
                text = " ".join(LINES[frame.f_lineno - 1].split())[:100]
                places[f"{SOURCE}:{frame.f_lineno}, in {frame.f_code.co_name}: {text}"] = None
            frame = frame.f_back
        if places:
            report("at " + "\t".join(places))


@contextlib.contextmanager
def places_reported() -> Iterator[None]:
    """Runs the thread that reports places. It must be gone before a fork."""
    done = threading.Event()
    thread = threading.Thread(target=keep_reporting_place, args=[threading.get_ident(), done])
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def main() -> None:
    boards = read_boards(sys.argv[1])
    # The file may parse its arguments, as `unittest.main()` does.
    sys.argv[:] = [SOURCE]
    with places_reported():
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
        _, status = os.waitpid(child, 0)
        if status != 0 or os.fstat(ANSWERS).st_size == written:
            os._exit(1)
    # A failure is confirmed on one board, so only the last needs watching.
    with places_reported():
        answer(solution, boards[-1])


def shorten_traces(error: BaseException | None) -> None:
    """Cuts each trace in a chain of errors to the last frames of the solution's own part."""
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != SOURCE:
            trace = trace.tb_next
        last: collections.deque[types.TracebackType] = collections.deque(maxlen=MOST_FRAMES)
        while trace:
            last.append(trace)
            trace = trace.tb_next
        error.__traceback__ = last[0] if last else None
        error = error.__cause__ or error.__context__


def show_trace(error: BaseException) -> None:
    sys.path[:] = IMPORT_PATH
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    import linecache
    import traceback

    # The copy is UTF-8, whatever its `coding` line says.
    linecache.cache[SOURCE] = (0, None, LINES, SOURCE)
    if isinstance(error, ModuleNotFoundError) and error.name:
        report("module " + error.name)
    # The trace says where it failed, so the last place that was reported is withdrawn.
    report("at")
    shorten_traces(error)
    shown = traceback.TracebackException.from_exception(error)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename != __file__]
    report("error " + "".join(shown.format_exception_only()).strip()[:200])
    with open(ERRORS, "w", encoding="utf-8", errors="replace") as errors:
        errors.writelines(shown.format())


try:
    main()
except SystemExit:
    raise
except BaseException as failure:
    show_trace(failure)
    # A usual exit would wait for the solution's threads.
    os._exit(1)
