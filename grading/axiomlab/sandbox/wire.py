"""The messages between judge and child. Either side may call a function that the other has lent."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import IO, Any

import msgspec
import numpy as np

from axiomlab.kit.outcome import Outcome
from axiomlab.kit.plain import Function, pack, unpack

from .limits import MESSAGE_MB


class Message(msgspec.Struct, tag=True, array_like=True):
    pass


class Skipped(msgspec.Struct):
    """Top-level statements to leave out, each with the reason."""

    main: dict[int, str] = {}  # by index
    helpers: dict[str, str] = {}  # by place
    helpers_after: str = ""  # a place after which helper modules run only imports and definitions


class Load(Message):
    module: str
    cells: list[tuple[str, str]]
    statements: bytes  # marshalled, which is safe in this direction only
    skipped: Skipped
    off_limits: list[str]
    served: dict[str, int]
    own_files: bool  # false for staff code, which must never import a student's module
    announce: bool  # whether to send `Reached` before each statement


class Reached(Message):
    statement: int
    helper: str = ""  # the place in a helper module, while the statement imports one


class Loaded(Message):
    notes: list[str]
    unstarted: dict[str, str]  # the functions with no work in them, and what a call of each would say


class Request(Message):
    target: str | int  # a function of the module, or a lent one
    args: list[Any]
    kwargs: dict[str, Any]
    moves_generators: bool = False


class Returned(Message):
    value: Any
    printed: str = ""
    generators: list[Any] = []  # the arguments' random generators, as the call left them


class Stopped(Message):
    outcome: Outcome


Reply = Returned | Stopped


class Batch(Message):
    """Encoded requests or, in answer, the replies to the first of them."""

    parts: list[bytes]


class Broken(Exception):
    """The other side has gone, or has sent something that is not a message."""


encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Load | Reached | Loaded | Request | Reply | Batch).decode


def decode(data: bytes) -> Message:
    try:
        return _decode(data)
    except (msgspec.DecodeError, ValueError, RecursionError, TypeError) as error:
        raise Broken("sent something that is not an answer") from error


def framed(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data


def request_for(target: str | int, args: Any, kwargs: Any, lend: Callable[[Function], int]) -> Request:
    named = {name: pack(value, lend) for name, value in kwargs.items()}
    return Request(target, [pack(value, lend) for value in args], named)


class Peer(ABC):
    """One end of the conversation."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes], formula: Function | None = None) -> None:
        self._reader, self._writer, self._formula = reader, writer, formula
        self.lent: list[Function] = []

    def send(self, data: bytes) -> None:
        try:
            self._writer.write(framed(data))
            self._writer.flush()
        except (OSError, ValueError) as error:
            raise Broken from error

    def read(self, size: int) -> bytes:
        try:
            data = self._reader.read(size)
        except (OSError, ValueError) as error:
            raise Broken from error
        if len(data) < size:
            raise Broken
        return data

    def receive(self) -> Message:
        return decode(self.read(int.from_bytes(self.read(4))))

    def lend(self, function: Function) -> int:
        self.lent.append(function)
        return len(self.lent) - 1

    def unpack(self, tree: Any) -> Any:
        try:
            return unpack(tree, self.borrow, self._formula)
        except Exception as error:
            raise Broken("sent something that is not plain data") from error

    def borrow(self, number: int) -> Function:
        return partial(self.call, number)

    def call(self, target: str | int, /, *args: Any, **kwargs: Any) -> Any:
        """Call a function on the other side as if it were here: generators among the arguments move on."""
        request, generators = request_for(target, args, kwargs, self.lend), _generators(args, kwargs)
        request.moves_generators = bool(generators)
        reply = self.exchange(encode(request))
        if isinstance(reply, Stopped):
            raise self.error_for(reply.outcome)
        for ours, theirs in zip(generators, map(self.unpack, reply.generators)):
            if not (isinstance(theirs, np.random.Generator) and _same_kind(ours, theirs)):
                raise Broken("sent something that is not an answer")
            ours.bit_generator.state = theirs.bit_generator.state
        return self.unpack(reply.value)

    def exchange(self, request: bytes) -> Reply:
        self.send(request)
        while isinstance(message := self.receive(), Request):
            self.serve(message)
        if not isinstance(message, Reply):
            raise Broken("sent something that is not an answer")
        return message

    def serve(self, request: Request) -> None:
        self.send(self.reply_to(request)[1])

    def reply_to(self, request: Request) -> tuple[Outcome, bytes]:
        args = tuple(map(self.unpack, request.args))
        kwargs = {name: self.unpack(value) for name, value in request.kwargs.items()}
        outcome = self.answer(request.target, args, kwargs)
        if outcome.ending == "returned":
            moved = list(map(pack, _generators(args, kwargs))) if request.moves_generators else []
            data = encode(Returned(outcome.value, outcome.printed, moved))
        else:
            data = encode(Stopped(outcome))
        if len(data) > MESSAGE_MB << 20:
            outcome = Outcome("raised", message=f"The answer is larger than the limit of {MESSAGE_MB} MB.")
            data = encode(Stopped(outcome))
        return outcome, data

    @abstractmethod
    def answer(self, target: str | int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        """Run a function for the other side. The outcome's value is packed."""

    @abstractmethod
    def error_for(self, outcome: Outcome) -> Exception:
        """What to raise here when a function over there did not return."""


def _generators(args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[np.random.Generator]:
    return [value for value in (*args, *kwargs.values()) if isinstance(value, np.random.Generator)]


def _same_kind(ours: np.random.Generator, theirs: np.random.Generator) -> bool:
    return type(ours.bit_generator) is type(theirs.bit_generator)
