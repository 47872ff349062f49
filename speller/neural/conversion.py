"""Converts a checkpoint to an int8 encoder for CTranslate2 and a float32 output head for numpy.

CTranslate2's own converter would need torch and transformers, which are many times its size.
"""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from numpy.typing import NDArray
from safetensors.numpy import load_file

from speller.neural.architectures import ARCHITECTURES, HeadNames, LayerNames
from speller.neural.checkpoint import Checkpoint

type Tensor = NDArray[np.float32]
type Tensors = Mapping[str, Tensor]

ENCODER_FILE_NAMES = ("model.bin", "config.json", "vocabulary.json")
_WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"
# Without VNNI, an x86 processor sums two products of an 8-bit input and a weight in a saturating int16.
# 2 * 255 * 64 fits, so with this limit every processor computes the same exact integer product.
_MAX_LINEAR_WEIGHT = 64
_MAX_EMBEDDING_WEIGHT = 127  # embeddings are looked up, never multiplied


def convert_checkpoint(checkpoint: Checkpoint) -> dict[str, bytes]:
    """Return the encoder's files and the head's tensors. A `KeyError` names a missing tensor or setting."""
    config = checkpoint.config
    tensors = {
        _normalize_tensor_name(name, config["model_type"]): tensor.astype(np.float32, copy=False)
        for name, tensor in load_file(checkpoint.weights_path).items()
    }
    head = _convert_head(tensors, ARCHITECTURES[config["model_type"]].head)
    model = specs.TransformerEncoderModelSpec(_build_encoder(tensors, config))
    model.register_vocabulary(list(map(str, range(len(tensors[_WORD_EMBEDDINGS])))))  # its input is token ids
    model.config.unk_token = "0"
    model.config.layer_norm_epsilon = config.get("layer_norm_eps", 1e-12)
    model.validate()
    with tempfile.TemporaryDirectory() as directory:
        model.save(directory)
        return head | {name: Path(directory, name).read_bytes() for name in ENCODER_FILE_NAMES}


def _normalize_tensor_name(name: str, model_type: str) -> str:
    name = name.removeprefix(f"{model_type}.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def _convert_head(tensors: Tensors, names: HeadNames) -> dict[str, bytes]:
    """Return the head's two linear layers, with the norm's scale and shift folded into the decoder."""
    dense_weight, dense_bias = _get_parameters(tensors, names.dense)
    norm_scale, norm_shift = _get_parameters(tensors, names.norm)
    decoder_weight = tensors.get(f"{names.decoder}.weight", tensors[_WORD_EMBEDDINGS])
    return {
        "dense_weight": dense_weight.tobytes(),
        "dense_bias": dense_bias.tobytes(),
        "decoder_weight": (decoder_weight * norm_scale).tobytes(),
        "decoder_bias": (decoder_weight @ norm_shift + tensors[f"{names.decoder_bias}.bias"]).tobytes(),
    }


def _build_encoder(tensors: Tensors, config: Mapping[str, Any]) -> Any:
    architecture = ARCHITECTURES[config["model_type"]]
    encoder = specs.TransformerEncoderSpec(
        config[architecture.layer_count_key],
        config[architecture.head_count_key],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    _set_quantized_weight(encoder.embeddings[0], tensors[_WORD_EMBEDDINGS], _MAX_EMBEDDING_WEIGHT)
    first_position = config["pad_token_id"] + 1 if architecture.positions_start_after_padding else 0
    position_embeddings = tensors["embeddings.position_embeddings.weight"][first_position:]
    # Every token has type 0, so that embedding is added to the embedding of each position.
    type_embeddings = tensors.get("embeddings.token_type_embeddings.weight", np.zeros(1, np.float32))
    encoder.position_encodings.encodings = position_embeddings + type_embeddings[0]
    _set_norm(encoder.layernorm_embedding, tensors, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        names = LayerNames(*(f"{architecture.layer_prefix}.{index}.{name}" for name in architecture.layer))
        _set_linear(layer.self_attention.linear[0], tensors, names.query, names.key, names.value)
        _set_linear(layer.self_attention.linear[1], tensors, names.attention_output)
        _set_norm(layer.self_attention.layer_norm, tensors, names.attention_norm)
        _set_linear(layer.ffn.linear_0, tensors, names.feed_forward_input)
        _set_linear(layer.ffn.linear_1, tensors, names.feed_forward_output)
        _set_norm(layer.ffn.layer_norm, tensors, names.feed_forward_norm)
    return encoder


def _get_parameters(tensors: Tensors, module_name: str) -> tuple[Tensor, Tensor]:
    return tensors[f"{module_name}.weight"], tensors[f"{module_name}.bias"]


def _set_norm(spec: Any, tensors: Tensors, module_name: str) -> None:
    spec.gamma, spec.beta = _get_parameters(tensors, module_name)


def _set_linear(spec: Any, tensors: Tensors, *module_names: str) -> None:
    """Fuse the linear modules `module_names`, which share their input, into `spec`."""
    weights, biases = zip(*(_get_parameters(tensors, name) for name in module_names), strict=True)
    _set_quantized_weight(spec, np.concatenate(weights), _MAX_LINEAR_WEIGHT)
    spec.bias = np.concatenate(biases)


def _set_quantized_weight(spec: Any, weight: Tensor, max_value: int) -> None:
    """Store `weight` in `spec` as int8, with each row scaled so that its largest magnitude is `max_value`."""
    magnitudes = np.abs(weight).max(axis=1)
    scales = max_value / np.where(magnitudes > 1e-30, magnitudes, np.float32(1))
    spec.weight, spec.weight_scale = np.rint(weight * scales[:, None]).astype(np.int8), scales
