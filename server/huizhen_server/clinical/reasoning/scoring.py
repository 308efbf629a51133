"""Each condition's probability: prior, likelihood and resemblance, against an illness outside the pack."""

from dataclasses import dataclass

import numpy as np

from huizhen_kb.pack import Pack
from huizhen_kb.profiles import Floats
from huizhen_server.clinical.reasoning.facts import Facts
from huizhen_server.clinical.reasoning.likelihood import Likelihood, explains_complaint, likelihood
from huizhen_server.clinical.reasoning.prior import log_prior
from huizhen_server.clinical.reasoning.weights import Weights

_CLEARED = 4.0  # how far below the best of the others a rule puts what it clears
_CAUTION = 0.5
_DECIMALS = 6  # rounding makes the order the same on every machine
# The log score of "something else": under it each finding has its background rate.
_OUTSIDE_PRIOR, _OUTSIDE_PER_PHRASE, _MOST_PHRASES = -1.5, 0.5, 4


@dataclass(frozen=True, slots=True, eq=False)
class Scores:
    """`probability` is among the pack's conditions and `outside` together.

    `cautious` are flatter shares, for where overconfidence would do harm.
    """

    log: Floats
    likelihood: Likelihood
    probability: Floats
    cautious: Floats
    outside: float
    sharpness: float

    def order(self) -> list[int]:
        """Columns are in order of id, so a stable sort breaks ties by id."""
        ranked: list[int] = np.argsort(-self.log, kind="stable").tolist()
        return ranked


def score(
    facts: Facts,
    unrecognised: int,
    specialties: list[str],
    cleared: set[str],
    pack: Pack,
    weights: Weights,
    lift: Floats | float = 0.0,
) -> Scores:
    fit = likelihood(facts, pack, weights)
    resemblance = weights.resemblance * pack.resemblance.scores(facts.affirmed)
    log = log_prior(facts, specialties, pack, weights) + fit.total() + resemblance + lift
    log -= weights.missed_complaint * ~explains_complaint(facts, fit)
    log = np.round(log, _DECIMALS)
    columns = [pack.profiles.column[name] for name in cleared]
    log[columns] = np.minimum(log[columns], np.delete(log, columns).max()) - _CLEARED
    outside = _OUTSIDE_PRIOR + _OUTSIDE_PER_PHRASE * min(unrecognised, _MOST_PHRASES)
    shares = softmax(weights.sharpness * np.append(log, outside))
    return Scores(
        log,
        fit,
        shares[:-1],
        softmax(weights.sharpness * _CAUTION * log),
        float(shares[-1]),
        weights.sharpness,
    )


def softmax(logs: Floats) -> Floats:
    odds = np.exp(logs - logs.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares
