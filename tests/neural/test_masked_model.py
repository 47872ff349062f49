"""Each architecture, converted and run, against a float64 reference transformer on small random weights."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from speller.errors import SpellerError
from speller.neural import DEFAULT_MODEL, load_model
from speller.neural.architectures import ARCHITECTURES
from speller.neural.checkpoint import PINNED_REVISIONS, fetch_checkpoint
from speller.neural.masked_model import Passage, Slot
from tests.helpers.files import write_file

TOKENS = ["[CLS]", "[PAD]", "[SEP]", "[MASK]", "[UNK]", "a", "b", "c", "d", "##e"]
HIDDEN_SIZE, HEAD_COUNT = 16, 2
TOLERANCE = 0.05  # in log probability; allows for int8 rounding
TOKENIZER = {
    "version": "1.0",
    "added_tokens": [
        {"id": token_id, "content": token, "special": True}
        | dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
        for token_id, token in enumerate(TOKENS[:5])
    ],
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 0], "sep": ["[SEP]", 2]},
    "model": {
        "type": "WordPiece",
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
        "vocab": {token: token_id for token_id, token in enumerate(TOKENS)},
    },
}


def get_layer_names(model_type):
    architecture = ARCHITECTURES[model_type]
    return [f"{architecture.layer_prefix}.0.{name}" for name in architecture.layer]


def create_tensors(model_type):
    head, generator = ARCHITECTURES[model_type].head, np.random.default_rng(0)
    shapes = {
        "embeddings.word_embeddings.weight": (len(TOKENS), HIDDEN_SIZE),
        "embeddings.position_embeddings.weight": (64, HIDDEN_SIZE),
        f"{head.decoder_bias}.bias": len(TOKENS),
    }
    if model_type != "distilbert":
        shapes["embeddings.token_type_embeddings.weight"] = (2, HIDDEN_SIZE)
    for name in ("embeddings.LayerNorm", head.dense, head.norm, *get_layer_names(model_type)):
        shapes[f"{name}.weight"] = HIDDEN_SIZE if "norm" in name.lower() else (HIDDEN_SIZE, HIDDEN_SIZE)
        shapes[f"{name}.bias"] = HIDDEN_SIZE
    return {
        name: generator.normal(shape == HIDDEN_SIZE, 0.3, shape).astype("f") for name, shape in shapes.items()
    }


def write_model(model_type, tensors, directory="model"):
    architecture = ARCHITECTURES[model_type]
    config = {architecture.layer_count_key: 1, architecture.head_count_key: HEAD_COUNT, "pad_token_id": 1}
    write_file(f"{directory}/config.json", json.dumps(config | {"model_type": model_type}))
    write_file(f"{directory}/tokenizer.json", json.dumps(TOKENIZER))
    save_file(tensors, f"{directory}/model.safetensors")
    return directory


def compute_reference_log_probability(model_type, tensors, text, token, index=None):
    """Return the log probability of `token` at `index`, or else at the first mask of `text`."""

    def apply_linear(name, x):
        return x @ tensors[f"{name}.weight"].T + tensors[f"{name}.bias"]

    def apply_norm(name, x):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * tensors[f"{name}.weight"] + tensors[f"{name}.bias"]

    def apply_gelu(x):
        return x * (1 + np.vectorize(math.erf)(x / 2**0.5)) / 2

    def apply_softmax(x):
        return np.exp(x) / np.exp(x).sum(-1, keepdims=True)

    token_ids = [0, *map(TOKENS.index, text.split()), 2]
    words, positions = (tensors[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position"))
    x = words[token_ids].astype(float) + positions[2 * (model_type == "roberta") :][: len(token_ids)]
    x = apply_norm("embeddings.LayerNorm", x + tensors.get("embeddings.token_type_embeddings.weight", [0])[0])
    *projections, attention_output, attention_norm, ffn_input, ffn_output, ffn_norm = get_layer_names(
        model_type
    )
    heads = zip(*(np.hsplit(apply_linear(name, x), HEAD_COUNT) for name in projections), strict=True)
    attended = np.hstack(
        [apply_softmax(q @ k.T / (HIDDEN_SIZE / HEAD_COUNT) ** 0.5) @ v for q, k, v in heads]
    )
    x = apply_norm(attention_norm, x + apply_linear(attention_output, attended))
    x = apply_norm(ffn_norm, x + apply_linear(ffn_output, apply_gelu(apply_linear(ffn_input, x))))
    head = ARCHITECTURES[model_type].head
    x = apply_norm(head.norm, apply_gelu(apply_linear(head.dense, x[index or token_ids.index(3)])))
    return np.log(apply_softmax(x @ words.T + tensors[f"{head.decoder_bias}.bias"])[TOKENS.index(token)])


def measure_max_error(model_type, tensors, directory):
    """Return the largest difference between the scores of the model in `directory` and the reference's."""
    inputs = [
        Passage("a b b c", [Slot(4, 5, ["d", "ae"])]),
        Passage("a d d a c c" + " b" * 40, [Slot(0, 1, ["b"]), Slot(8, 9, ["c"])]),  # masked together
    ]
    scores = [*candidates for candidates in load_model(directory).score_candidates(inputs)]
    d, a, e, b, c = (
        compute_reference_log_probability(model_type, tensors, *arguments)
        for arguments in (
            ("a b [MASK] c", "d"),
            ("a b [MASK] [MASK] c", "a"),
            ("a b a [MASK] c", "##e"),
            ("[MASK] d d a [MASK] c" + " b" * 9, "b"),
            ("[MASK] d d a [MASK] c" + " b" * 9, "c", 5),
        )
    )
    return np.abs(np.array(scores) - [(d, d, 1), (a + e, a, 2), (b, b, 1), (c, c, 1)]).max()


@pytest.mark.parametrize("model_type", ARCHITECTURES)
def test_converted_model_agrees_with_the_reference(model_type):
    tensors = create_tensors(model_type)
    assert measure_max_error(model_type, tensors, write_model(model_type, tensors)) < TOLERANCE


@pytest.mark.parametrize("model_type", ARCHITECTURES)
def test_tolerance_rejects_any_transposed_or_reversed_weight(model_type):
    tensors = create_tensors(model_type)
    for name in (name for name in tensors if name.endswith(".weight")):
        is_square = tensors[name].shape == (HIDDEN_SIZE, HIDDEN_SIZE)
        wrong_tensor = np.ascontiguousarray(tensors[name].T if is_square else tensors[name][::-1])
        directory = write_model(model_type, tensors | {name: wrong_tensor}, name)
        assert measure_max_error(model_type, tensors, directory) > TOLERANCE, name


def test_weights_of_equal_magnitude_do_not_saturate_the_integer_product():
    tensors = create_tensors("bert")
    for name, tensor in tensors.items():
        if name.startswith("encoder") and tensor.ndim == 2:
            tensors[name] = np.sign(tensor) / 4  # each weight is quantized to the limit
    assert measure_max_error("bert", tensors, write_model("bert", tensors)) < TOLERANCE


def test_model_without_a_head_is_rejected():
    tensors = {name: tensor for name, tensor in create_tensors("bert").items() if "cls" not in name}
    with pytest.raises(SpellerError, match=r"it lacks 'cls\.predictions"):
        load_model(write_model("bert", tensors))


@pytest.mark.parametrize("file_name", ["model.safetensors", "tokenizer.json"])
def test_truncated_file_is_rejected(file_name):
    path = Path(write_model("bert", create_tensors("bert")), file_name)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(SpellerError, match="cannot be read"):
        load_model(path.parent)


def test_all_files_of_the_default_model_come_from_its_pinned_revision():
    checkpoint = fetch_checkpoint(DEFAULT_MODEL)
    revisions = {checkpoint.tokenizer_path.parent.name, checkpoint.weights_path.parent.name}
    assert revisions == {PINNED_REVISIONS[DEFAULT_MODEL]}
