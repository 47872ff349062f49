"""Evaluation of the trained models: a linear term plus an optional hidden layer of absolute values."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

# Hidden units are summed eight at a time. mypyc keeps such a tuple unboxed, and needs no bounds checks on it.
_BLOCK_SIZE: Final = 8
_Block = tuple[float, float, float, float, float, float, float, float]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class FeatureVector:
    """The values of named features. Names are stored only if `record_names` is true."""

    def __init__(self, record_names: bool = False, capacity: i64 = 0) -> None:
        self.storage = vec[float]([0.0] * (i64(0) if record_names else capacity))
        self.size: i64 = 0
        self.names: list[str] | None = [] if record_names else None
        self.prefix = ""  # of the names that are added next

    @property
    def values(self) -> vec[float]:
        return self.storage[: self.size]

    def add(self, name: str, value: float) -> None:
        size = self.size
        if size >= len(self.storage):
            self._append_feature(name, value)
        elif value != 0.0:  # the storage starts as zeros
            self.storage[size] = value
        self.size = size + 1

    def add_flag(self, name: str, value: bool) -> None:
        self.add(name, 1.0 if value else 0.0)

    def _append_feature(self, name: str, value: float) -> None:
        self.storage = append(self.storage, value)
        if self.names is not None:
            self.names.append(self.prefix + name)


@final
class _WeightBlock:
    def __init__(self, row: list[float], start: i64) -> None:
        block = row[start : start + _BLOCK_SIZE]
        first, second, third, fourth, fifth, sixth, seventh, eighth = block + [0.0] * (
            _BLOCK_SIZE - len(block)
        )
        self.weights: _Block = (first, second, third, fourth, fifth, sixth, seventh, eighth)


@final
class Network:
    """`input_weights` maps a feature's name to its linear weight, followed by a weight for each hidden unit.

    The first evaluation binds the weights to the order in which the code adds the features, and every later
    vector must have that order. Features that have no weights are ignored.
    """

    def __init__(self, input_weights: dict[str, list[float]], output_weights: list[float]) -> None:
        self._input_weights = input_weights
        starts = range(0, len(output_weights), _BLOCK_SIZE)
        self._output_blocks = vec[_WeightBlock]([_WeightBlock(output_weights, start) for start in starts])
        self._linear_weights = vec[float]()
        self._input_blocks = vec[_WeightBlock]()  # by block of hidden units, then by feature
        self._feature_count: i64 = 0

    def create_features(self) -> FeatureVector:
        return FeatureVector(self._feature_count == 0, self._feature_count)

    def evaluate(self, features: FeatureVector) -> float:
        values, count = features.storage, features.size
        if count != self._feature_count:
            self._bind_features(features.names)
        linear_weights, input_blocks = self._linear_weights, self._input_blocks
        score = 0.0
        for index in range(count):
            score += values[index] * linear_weights[index]
        if len(self._output_blocks) == 0:
            return score
        nonzero_indexes = vec[i64]([0] * count)
        nonzero_count: i64 = 0
        for index in range(count):
            nonzero_indexes[nonzero_count] = index
            nonzero_count += i64(values[index] != 0.0)
        for block in range(len(self._output_blocks)):
            sums = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
            for position in range(nonzero_count):
                index = nonzero_indexes[position]
                value, weights = values[index], input_blocks[block * count + index].weights
                sums = (
                    sums[0] + value * weights[0],
                    sums[1] + value * weights[1],
                    sums[2] + value * weights[2],
                    sums[3] + value * weights[3],
                    sums[4] + value * weights[4],
                    sums[5] + value * weights[5],
                    sums[6] + value * weights[6],
                    sums[7] + value * weights[7],
                )
            weights = self._output_blocks[block].weights
            score += abs(sums[0]) * weights[0] + abs(sums[1]) * weights[1]
            score += abs(sums[2]) * weights[2] + abs(sums[3]) * weights[3]
            score += abs(sums[4]) * weights[4] + abs(sums[5]) * weights[5]
            score += abs(sums[6]) * weights[6] + abs(sums[7]) * weights[7]
        return score

    def _bind_features(self, names: list[str] | None) -> None:
        if names is None or self._feature_count not in (0, len(names)):
            raise ValueError(f"features must come from create_features, with {self._feature_count} values")
        missing_names = sorted(set(self._input_weights) - set(names))
        if missing_names or len(set(names)) < len(names):
            raise ValueError(f"features must have distinct names that include {missing_names}, got {names}")
        rows = [self._input_weights.get(name, [0.0]) for name in names]
        starts = range(1, 1 + _BLOCK_SIZE * len(self._output_blocks), _BLOCK_SIZE)
        self._linear_weights = vec[float]([row[0] for row in rows])
        self._input_blocks = vec[_WeightBlock]([_WeightBlock(row, start) for start in starts for row in rows])
        self._feature_count = len(names)
