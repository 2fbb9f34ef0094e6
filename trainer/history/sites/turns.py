"""Follows the betting, for the formats that leave out who acts or how much a call is."""

from trainer.history.sites.transcript import ActKind, ActLine, Street, Transcript


class Turns:
    """Adds lines to a transcript that has its seats. The ledger still checks them all."""

    def __init__(self, hand: Transcript) -> None:
        self.hand, self.street = hand, Street.PREFLOP
        self.behind = {seat.name: seat.stack for seat in hand.seats}
        self.in_front = dict.fromkeys(self.behind, 0.0)
        self.folded: set[str] = set()

    def can_act(self, name: str) -> bool:
        return self.behind[name] > 0 and name not in self.folded

    def deal(self, street: Street) -> None:
        self.street, self.in_front = street, dict.fromkeys(self.behind, 0.0)

    def post(self, name: str, move: ActKind, chips: float) -> None:
        self.add(name, move, min(chips, self.behind[name]))

    def check_or_call(self, name: str) -> None:
        self.post(name, ActKind.ADD, max(self.in_front.values()) - self.in_front[name])

    def add(self, name: str, move: ActKind, chips: float = 0) -> None:
        self.hand.lines.append(ActLine(self.street, name, move, chips))
        added = chips - self.in_front[name] if move is ActKind.RAISE_TO else chips
        self.behind[name] -= added
        if move is ActKind.FOLD:
            self.folded.add(name)
        elif move is not ActKind.ANTE:
            self.in_front[name] += added
