#pragma once

namespace snakepit {

inline constexpr const char* kCheckPython = R"(
import sys
for name in sys.argv[1:]:
    try:
        with open(name, "rb") as file: compile(file.read(), name, "exec")
    except SyntaxError as error:
        sys.exit(f"{name}:{error.lineno or 1}:{error.offset or 1}: {type(error).__name__}: "
                 f"{error.msg}\n    {(error.text or '').strip()}")
    except ValueError as error:
        sys.exit(f"{name}:1:1: {error}")
)";

// To rewind, it runs the bot again with new globals, its own modules unloaded and new standard
// streams. After a run that it cannot undo, the interpreter ends as it would have.
inline constexpr const char* kRunPython = R"(
import _signal, atexit, os, sys
from _frozen_importlib_external import SourceFileLoader as Loader

runner, path = sys.argv.pop(), sys.argv.pop()
folder, launcher = os.path.dirname(path), sys.modules["__main__"]
sys.argv[:] = [path]
sys.path.insert(0, folder)
with open(path, "rb") as file: program = compile(file.read(), path, "exec")
sys.stdout.reconfigure(line_buffering=runner == "persistent")

def report(kind, error, trace):
    while trace and trace.tb_frame.f_globals is globals(): trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)

def run():
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    try:
        exec(program, vars(main))
    except SystemExit as end:
        if end.code not in (None, 0): raise
    return main

def has_work_left(exits):
    threading = sys.modules.get("threading")
    return atexit._ncallbacks() > exits or threading and threading.active_count() > 1

def run_again_and_again():
    import gc
    own, compile_module, compiled = [], Loader.get_code, {}
    def get_code(loader, name):
        if not loader.path.startswith(folder + "/"): return compile_module(loader, name)
        own.append(name)
        if loader.path not in compiled: compiled[loader.path] = compile_module(loader, name)
        return compiled[loader.path]
    Loader.get_code = get_code
    first_streams, search_path = (sys.stdin, sys.stdout, sys.stderr), sys.path[:]
    copies = [os.dup(number) for number in range(3)]
    exits = atexit._ncallbacks()
    while True:
        sys.stdin = sys.__stdin__ = open(0, closefd=False)
        sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
        sys.stderr = sys.__stderr__ = open(2, "w", 1, errors="backslashreplace", closefd=False)
        modules = [run()]
        if has_work_left(exits): return
        _signal.setitimer(_signal.ITIMER_REAL, 0)
        modules += [sys.modules.pop(name) for name in own if name in sys.modules]
        for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
            if not getattr(stream, "closed", True): stream.flush()
        for module in modules: vars(module).clear()
        sys.stdin = sys.stdout = sys.stderr = stream = None
        gc.collect(0)  # a file that was left open is written now
        own.clear()
        sys.path[:] = search_path
        for number, copy in enumerate(copies): os.dup2(copy, number)
        os.write(4, (1).to_bytes(8, sys.byteorder))
        os.read(3, 1)

sys.excepthook = report
run_again_and_again() if runner == "rewind" else run()
)";

}  // namespace snakepit
