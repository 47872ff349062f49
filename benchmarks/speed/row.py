"""The definition of one row of the speed benchmark."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import Installation
from benchmarks.speed.trials import Trial

type PeerTrials = dict[str, Trial]


class Row(NamedTuple):
    """One workload. Its factories run only if the row is selected, and their time is not measured."""

    name: str
    title: str
    create_trial: Callable[[Installation, Inputs], Trial]
    create_peer_trials: Callable[[Inputs], PeerTrials] = lambda inputs: {}
    uses_all_cores: bool = False
