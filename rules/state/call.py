"""A test or a question that has been called, and what has come of it so far."""

from typing import Annotated, Self

from pydantic import AwareDatetime, Field, model_validator

from rules.core.model import Fact, Name, Narration, Record, Serial, Snowflake, Text, Title
from rules.state.check import Check, CheckRoll, Verdict

CALL_LIMIT = 10
CALLED_LIMIT = 20
OPTION_LIMIT = 10
OPTION_LENGTH = 80
"""What a button can hold."""


class Rolled(Fact):
    """One character's result. Its fields are those of the event that told it."""

    character: Serial
    name: Title
    verdict: Verdict
    roll: CheckRoll
    target: Text = ""
    opposing: CheckRoll | None = None
    squad: bool = False
    unattended: bool = False
    tempted: bool = False
    say: Text = ""


class Ask(Fact):
    """A question. With options it is a vote, and with none it is answered in words."""

    text: Text = ""
    options: Annotated[tuple[Annotated[Text, Field(min_length=1)], ...], Field(max_length=OPTION_LIMIT)] = ()
    sealed: bool = False


class Answer(Fact):
    """One that the table knows of. Its words are in the log."""

    character: Serial
    option: Annotated[int, Field(ge=0, lt=OPTION_LIMIT)] | None = None
    """Its place among the options."""
    passed: bool = False


class Sealed(Fact):
    """An answer that only its writer may read, until its call closes."""

    call: Serial
    writer: Snowflake
    answer: Answer
    text: Narration = ""


class Call(Record):
    id: Serial
    check: Check | None = None
    ask: Ask | None = None
    careers: list[Name] = Field(default_factory=list, max_length=20)
    """Those that the GM named. Each character adds their best."""
    waiting: list[Serial] = Field(default_factory=list, max_length=CALLED_LIMIT)
    """A sealed answer leaves its character here, so that to drop the secret is to ask again."""
    answers: list[Answer] = Field(default_factory=list, max_length=CALLED_LIMIT)
    rolled: list[Rolled] = Field(default_factory=list, max_length=CALLED_LIMIT)
    channel: Snowflake | None = None
    private: bool = False
    """Not everyone can see its channel, so its note stays off the card."""
    deadline: AwareDatetime | None = None
    remind_at: AwareDatetime | None = None
    late: list[Snowflake] = Field(default_factory=list)
    """Those who have been counted late since it was made."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.check is None) == (self.ask is None) or (self.answers if self.check else self.rolled):
            raise ValueError("a call is either a test or a question")
        if self.ask and any(a.option is not None and a.option >= len(self.ask.options) for a in self.answers):
            raise ValueError("an answer is none of its call's options")
        return self


def at_the_table(call: Call) -> Call:
    """As those outside its place may know it."""
    if not call.private:
        return call
    if call.ask:
        options = tuple(f"Option {number}" for number, _ in enumerate(call.ask.options, 1))
        return call.model_copy(update={"ask": Ask(options=options, sealed=call.ask.sealed)})
    assert call.check
    rolled = [each.model_copy(update={"say": ""}) for each in call.rolled]
    return call.model_copy(update={"check": call.check.model_copy(update={"note": ""}), "rolled": rolled})
