"""Parsing the search language."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Any

from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

MAX_LENGTH = 2000
MAX_NESTING = 32

_GRAMMAR = r"""
any: all (_OR all)*
all: _operand (_AND? _operand)*
_operand: negation | "(" any ")" | TERM | QUOTED | WORD
negation: "-" _operand

_OR.3: /or(?=[\s(]|$)/i
_AND.3: /and(?=[\s(]|$)/i
TERM.2: /[a-z][a-z_-]*(:?(!=|<=|>=|=|<|>)|:)("[^"]*"|[^\s()"]*)/i
QUOTED: /"[^"]*"/
WORD: /[^\s()"-][^\s()"]*/
%ignore /\s+/
"""
_TERM = re.compile(r"([a-z_-]+)(?::?(!=|<=|>=|=|<|>)|:)(.*)", re.IGNORECASE | re.DOTALL)
_SYNTAX = re.compile(r'[:=<>"“”]|(^|[\s(])-|\bor\b', re.IGNORECASE)
_STRAIGHT_QUOTES = str.maketrans("“”„", '"""')


class QueryError(UserError):
    """A query that cannot be answered, with the part of it that is at fault."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@dataclass(frozen=True, slots=True)
class Words:
    """Words to find in a name, or else in the text: loosely, unless they were quoted."""

    text: str
    quoted: bool = False


@dataclass(frozen=True, slots=True)
class Term:
    field: str
    operator: str
    value: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Not:
    part: "Query"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Query", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Query", ...]


Query = Words | Term | Not | AllOf | AnyOf


def is_only_words(text: str) -> bool:
    return not _SYNTAX.search(text)


def parse(text: str) -> Query:
    if not text.strip():
        return AllOf(())
    if len(text) > MAX_LENGTH:
        raise QueryError(f"A query may have up to {MAX_LENGTH:,} characters.", 0, len(text))
    text = text.translate(_STRAIGHT_QUOTES)
    _check_pairs(text)
    from lark import UnexpectedInput

    try:
        return _query(_parser().parse(text), 0, text)
    except UnexpectedInput as error:
        token = getattr(error, "token", "")
        start = error.pos_in_stream or 0
        if not token:
            last = text[start:].strip()
            message = f'It ends too soon: add a word after "{last}".'
            raise QueryError(message, start, len(text)) from error
        message = f'Expected a word or a term before "{token}".'
        raise QueryError(message, start, start + len(token)) from error


def _check_pairs(text: str) -> None:
    if text.count('"') % 2:
        raise QueryError('A quote is not closed: add a ".', text.rindex('"'), len(text))
    bare = re.sub(r'"[^"]*"', lambda quoted: " " * len(quoted[0]), text)
    depths = list(accumulate((char == "(") - (char == ")") for char in bare))
    if -1 in depths:
        place = depths.index(-1)
        raise QueryError('This ")" has no "(" before it.', place, place + 1)
    if depths[-1]:
        raise QueryError('A bracket is not closed: add a ")".', bare.rindex("("), len(text))


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, start="any", parser="lalr")


def _query(node: "Tree[Any] | Token", depth: int, text: str) -> Query:
    if isinstance(node, str):
        return _leaf(node)
    depth += node.data != "all"
    if depth > MAX_NESTING:
        raise QueryError(f"A query may nest up to {MAX_NESTING} deep.", 0, len(text))
    parts = [_query(child, depth, text) for child in node.children]
    if node.data == "negation":
        return Not(parts[0])
    if node.data == "all":
        parts = _joined_words(parts)
    if len(parts) == 1:
        return parts[0]
    return AllOf(tuple(parts)) if node.data == "all" else AnyOf(tuple(parts))


def _leaf(token: "Token") -> Query:
    if (term := _TERM.fullmatch(token)) and token.type == "TERM":
        start = token.start_pos or 0
        return Term(term[1].lower(), term[2] or ":", term[3].strip('"'), start, start + len(token))
    return Words(token.strip('"'), quoted=token.type == "QUOTED")


def _joined_words(parts: list[Query]) -> list[Query]:
    """Words side by side are one name, so that the 2 of `trusty 2` can be read as its level."""
    joined: list[Query] = []
    for loose, run in groupby(parts, lambda part: isinstance(part, Words) and not part.quoted):
        if loose:
            joined.append(Words(" ".join(part.text for part in run if isinstance(part, Words))))
        else:
            joined.extend(run)
    return joined
