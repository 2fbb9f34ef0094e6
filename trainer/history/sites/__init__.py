"""A reader for each site. It turns text into transcripts, and leaves the sums to the ledger."""

from trainer.history.sites import (
    dialects,
    forum,
    ggpoker,
    ignition,
    ipoker,
    ohh,
    ots,
    partypoker,
    phh,
    poker888,
    pokernow,
    pokerstars,
    unibet,
    winamax,
    wpn,
)

SITES = (
    pokerstars.SITE,
    pokerstars.IN_PORTUGUESE,
    pokerstars.OTHER_BRANDS,
    ggpoker.SITE,
    winamax.SITE,
    # Before PartyPoker, whose banner it shares.
    poker888.SITE,
    partypoker.SITE,
    ohh.SITE,
    ots.SITE,
    wpn.SITE,
    ipoker.SITE,
    ignition.SITE,
    unibet.SITE,
    dialects.COINPOKER,
    dialects.BETONLINE,
    dialects.BETCLIC,
    pokernow.SITE,
    forum.SITE,
    phh.SITE,
)
