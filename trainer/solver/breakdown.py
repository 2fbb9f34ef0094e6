"""The figures behind one hand's verdict. They add up to its gain."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Branch:
    """One way that going all in can end, and the hero's average worth after it."""

    chance: float
    worth: float


@dataclass(frozen=True)
class Breakdown:
    """Folding against going all in, in one currency: prize money, or chips."""

    fold: float
    uncontested: Branch
    """Everybody folds."""
    win: Branch
    tie: Branch
    lose: Branch
    """Somebody shows a better hand, though the hero may still take a side pot."""

    @property
    def all_in(self) -> float:
        branches = (self.uncontested, self.win, self.tie, self.lose)
        return sum(branch.chance * branch.worth for branch in branches)

    @property
    def gain(self) -> float:
        return self.all_in - self.fold

    @property
    def showdown(self) -> float:
        """The chance that there is one."""
        return self.win.chance + self.tie.chance + self.lose.chance

    @property
    def equity(self) -> float:
        """Wins and half of the ties, of the showdowns."""
        return (self.win.chance + self.tie.chance / 2) / self.showdown

    @property
    def needed(self) -> float:
        """The equity at which going all in breaks even, with ties as they are.

        Below 0 when the folds alone pay for it, and above 1 when no hand would do.
        """
        return self.equity - self.gain / (self.showdown * (self.win.worth - self.lose.worth))
