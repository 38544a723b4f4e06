"""Gets a process through a submission's top level, leaving out the statements that stop it."""

from collections.abc import Callable, Mapping

from axiomlab.kit.plain import Function
from axiomlab.kit.show import cut
from axiomlab.kit.statements import STATEMENT_SECONDS

from .limits import TOP_LEVEL_SECONDS
from .remote import Remote
from .submission import Compiled
from .wire import Broken, Load, Loaded, Reached, Request, encode

MOST_RELOADS = 8
MOST_NOTES = 30


class Unloadable(Exception):
    """The submission's top level cannot be run, even without the statements that stop it."""


def loaded(
    start: Callable[[], Remote], code: Compiled, off_limits: list[str], served: Mapping[str, Function]
) -> Remote:
    """Start a process and run the top level, again and again without each statement that stops it."""
    failures = 0
    while not code.unloadable:
        remote, announced = start(), code.announce
        if _run_top_level(remote, code, _request(remote, code, off_limits, served), failures >= MOST_RELOADS):
            return remote
        failures += announced
        code.announce, code.unloadable = True, failures == 2 * MOST_RELOADS
    raise Unloadable(f"its top level stopped the process {2 * MOST_RELOADS} times")


def _request(remote: Remote, code: Compiled, off_limits: list[str], served: Mapping[str, Function]) -> Load:
    return Load(
        module=code.submission.module,
        cells=[(cell.name, cell.source) for cell in code.submission.cells],
        statements=code.marshalled,
        skipped=code.skipped,
        off_limits=off_limits,
        served={name: remote.lend(function) for name, function in served.items()},
        own_files=bool(code.submission.files),
        announce=code.announce,
    )


def _run_top_level(remote: Remote, code: Compiled, load: Load, last_chance: bool) -> bool:
    """Unannounced, the whole top level has the time of one statement."""
    reached, announced = Reached(-1), len(code.statements) if load.announce else 0
    remote.allow(STATEMENT_SECONDS)
    try:
        remote.send(encode(load))
        while not isinstance(message := remote.receive(), Loaded):
            if isinstance(message, Request):
                remote.serve(message)
            elif not (isinstance(message, Reached) and 0 <= message.statement < announced):
                raise Broken("sent something that is not an answer")
            elif remote.meter.total > TOP_LEVEL_SECONDS and reached.statement >= 0:
                last_chance = True
                raise Broken(f"took the top level past its limit of {TOP_LEVEL_SECONDS} seconds")
            else:
                reached = message
                remote.allow(STATEMENT_SECONDS)
    except Broken as error:
        reason = remote.lost(error, "It was left out, because it").message
        if load.announce:
            code.skip(reached, reason, last_chance)
        return False
    if code.notes is None:
        code.notes = [cut(note, 700) for note in message.notes[:MOST_NOTES]]
        code.unstarted = message.unstarted
    return True
