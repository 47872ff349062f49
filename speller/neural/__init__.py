"""`--deep`: a masked language model reranks the candidates of unknown words and detects real-word errors."""

import os
from functools import cache
from importlib.util import find_spec

from speller.errors import SpellerError
lazy from speller.neural.masked_model import MaskedModel

DEFAULT_MODEL = "distilbert/distilroberta-base"
_REQUIRED_MODULES = ("ctranslate2", "huggingface_hub", "safetensors", "tokenizers")


def load_model(model: str | os.PathLike[str] | None = None) -> MaskedModel:
    """Return the model in the directory `model`, or of that name on the Hugging Face hub.

    A process loads each model once.
    """
    if not all(map(find_spec, _REQUIRED_MODULES)):
        raise SpellerError("--deep needs an extra: pip install 'speller[deep]'")
    name = DEFAULT_MODEL if model is None else os.fspath(model)
    return _load_cached_model(os.path.realpath(name) if os.path.isdir(name) else name)  # noqa: PTH112


@cache
def _load_cached_model(name: str) -> MaskedModel:
    return MaskedModel(name)
