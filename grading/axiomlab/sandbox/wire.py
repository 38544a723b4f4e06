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


class Load(Message):
    module: str
    cells: list[tuple[str, str]]
    statements: bytes  # marshalled, which is safe in this direction only
    skipped: dict[int, str]
    off_limits: list[str]
    served: dict[str, int]
    own_files: bool  # false for staff code, which must never import a student's module


class Reached(Message):
    statement: int


class Loaded(Message):
    notes: list[str]


class Request(Message):
    target: str | int  # a function of the module, or a lent one
    args: Any
    kwargs: Any


class Reply(Message):
    outcome: Outcome
    generators: Any = None  # the arguments' random generators, as the call left them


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


def request_for(target: str | int, args: Any, kwargs: Any, lend: Callable[[Function], int]) -> bytes:
    return encode(Request(target, pack(args, lend), pack(kwargs, lend)))


class Peer(ABC):
    """One end of the conversation."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes], formula: Function | None = None) -> None:
        self._reader, self._writer, self._formula = reader, writer, formula
        self.lent: list[Function] = []

    def send(self, data: bytes) -> None:
        try:
            self._writer.write(len(data).to_bytes(4) + data)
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
        reply = self.exchange(request_for(target, args, kwargs, self.lend))
        if reply.outcome.ending != "returned":
            raise self.error_for(reply.outcome)
        for ours, theirs in zip(_generators(args, kwargs), self.unpack(reply.generators) or ()):
            ours.bit_generator.state = theirs.bit_generator.state
        return self.unpack(reply.outcome.value)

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
        args, kwargs = self.unpack(request.args), self.unpack(request.kwargs)
        if not (isinstance(args, tuple) and isinstance(kwargs, dict)):
            raise Broken("sent something that is not a call")
        outcome = self.answer(request.target, args, kwargs)
        data = encode(Reply(outcome, pack(_generators(args, kwargs))))
        if len(data) > MESSAGE_MB << 20:
            message = f"The answer is larger than the limit of {MESSAGE_MB} MB."
            outcome = Outcome("raised", message=message)
            data = encode(Reply(outcome))
        return outcome, data

    @abstractmethod
    def answer(self, target: str | int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        """Run a function for the other side. The outcome's value is packed."""

    @abstractmethod
    def error_for(self, outcome: Outcome) -> Exception:
        """What to raise here when a function over there did not return."""


def _generators(args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[np.random.Generator]:
    return [value for value in (*args, *kwargs.values()) if isinstance(value, np.random.Generator)]
