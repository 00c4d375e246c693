# Runs a learner's program in MicroPython. `python.ts` provides the module `lab`, and passes text both ways.

import io
import json
import sys

import lab

FILE = "program"
# What `move` calls its arguments, in either language. A source comes before a target.
PEG_NAMES = ("source", "origem", "target", "destino")


class Interrupted(BaseException):
    pass


def move(*pegs, **named):
    pegs += tuple(named[key] for key in PEG_NAMES if key in named)
    if not lab.move(json.dumps([str(peg) for peg in pegs])):
        raise Interrupted()


def refuse_input(*_):
    lab.input()
    raise Interrupted()


def traced(name, function):
    def call(*values, **named):
        shown = [str(value) for value in values] + [f"{key}={value}" for key, value in named.items()]
        lab.enter(name, json.dumps(shown))
        result = None
        try:
            result = function(*values, **named)
            return result
        finally:
            lab.leave("" if result is None else repr(result))

    return call


def is_overflow(error):
    return isinstance(error, RuntimeError) and ("recursion" in str(error) or "pystack" in str(error))


def execute(job):
    names = {"__name__": "__main__", "move": move, "mover": move, "input": refuse_input}
    call = job.get("call")
    overflowed = False
    try:
        exec(compile(job["code"], FILE, "exec"), names)
    except SystemExit:
        pass
    except RuntimeError as error:
        # The program's own test call overflowed the stack. Go on to the traced call, which will show why.
        overflowed = call and is_overflow(error)
        if not overflowed:
            raise
    if not call:
        return {"kind": "finished"}

    if not callable(names.get(call["name"])):
        return {"kind": "missing"}
    for name in job["functions"]:
        if callable(names.get(name)):
            names[name] = traced(name, names[name])
    lab.beginAnswer()
    names[call["name"]](*call["values"])
    return {"kind": "stopped", "limit": "depth"} if overflowed else {"kind": "finished"}


def describe(error):
    trace = io.StringIO()
    sys.print_exception(error, trace)
    ending = {"kind": "error", "name": type(error).__name__, "message": str(error)}
    # The innermost frame comes last.
    for frame in trace.getvalue().split(f'File "{FILE}", line ')[1:]:
        ending["line"] = int(frame.split()[0].rstrip(","))
    return ending


def run(job):
    try:
        ending = execute(json.loads(job))
    except BaseException as error:
        ending = {"kind": "stopped", "limit": "depth"} if is_overflow(error) else describe(error)
    return json.dumps(ending)
