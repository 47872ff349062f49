"""Array type aliases."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type FloatArray = NDArray[np.floating]
type IntArray = NDArray[np.integer]
type BoolArray = NDArray[np.bool]
type Tensor = Any  # a FloatArray, or autograd's untyped wrapper of one during differentiation
type Parameters = dict[str, Tensor]  # by key in the weight file
