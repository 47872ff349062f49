"""Finds a model's files in a directory or on the Hugging Face hub, and rejects an unsupported model."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import (  # type: ignore[attr-defined]
    HTTPError,
    LocalEntryNotFoundError,
    RemoteEntryNotFoundError,
    RepositoryNotFoundError,
)

from speller.errors import SpellerError
from speller.neural.architectures import ARCHITECTURES

# The reranker's weights were trained with this commit of the default model.
PINNED_REVISIONS = frozendict({"distilbert/distilroberta-base": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b"})


class Checkpoint(NamedTuple):
    """The data files of a model. Pickles and model code are never loaded."""

    config: dict[str, Any]
    tokenizer_path: Path
    weights_path: Path


def fetch_checkpoint(model_name: str) -> Checkpoint:
    """Return the files of `model_name`. The weights are downloaded only if the configuration is supported."""
    config_path = _fetch_file(model_name, "config.json", PINNED_REVISIONS.get(model_name))
    revision = config_path.parent.name  # on the hub, the commit of the snapshot that holds the configuration
    try:
        config = dict(json.loads(config_path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise SpellerError(f"model {model_name}: config.json is damaged: {error}") from None
    if not _is_supported(config):
        raise SpellerError(
            f"model {model_name}: not a masked language model like BERT, DistilBERT or RoBERTa"
        )
    tokenizer_path = _fetch_file(model_name, "tokenizer.json", revision)
    return Checkpoint(config, tokenizer_path, _fetch_file(model_name, "model.safetensors", revision))


def _is_supported(config: dict[str, Any]) -> bool:
    architecture = ARCHITECTURES.get(str(config.get("model_type")))
    class_names = str(config.get("architectures") or "ForMaskedLM")
    return (
        architecture is not None
        and ("ForMaskedLM" in class_names or "ForPreTraining" in class_names)
        and config.get(architecture.activation_key, "gelu") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
    )


def _fetch_file(model_name: str, file_name: str, revision: str | None) -> Path:
    missing_file_error = SpellerError(f"model {model_name}: it has no {file_name}")
    if Path(model_name).is_dir():
        if not Path(model_name, file_name).is_file():
            raise missing_file_error
        return Path(model_name, file_name)
    try:
        with suppress(LocalEntryNotFoundError):  # a cached model needs no network, and never changes
            return Path(hf_hub_download(model_name, file_name, revision=revision, local_files_only=True))
        return Path(hf_hub_download(model_name, file_name, revision=revision))
    except RemoteEntryNotFoundError:
        raise missing_file_error from None
    except RepositoryNotFoundError, ValueError:
        raise SpellerError(
            f"model {model_name}: no such directory, and no such public model on the hub"
        ) from None
    except LocalEntryNotFoundError:
        raise SpellerError(
            f"model {model_name}: it is not in the cache, and the Hugging Face hub cannot be reached; "
            "go online once, or give --model a directory"
        ) from None
    except (HTTPError, OSError) as error:
        raise SpellerError(f"model {model_name}: the download of {file_name} failed: {error}") from None
