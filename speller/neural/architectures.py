"""The supported model architectures, and the names that each gives to its settings and tensors."""

from typing import NamedTuple


class LayerNames(NamedTuple):
    """The modules of one encoder layer."""

    query: str
    key: str
    value: str
    attention_output: str
    attention_norm: str
    feed_forward_input: str
    feed_forward_output: str
    feed_forward_norm: str


class HeadNames(NamedTuple):
    """The modules of the masked language modeling head."""

    dense: str
    norm: str
    decoder: str  # absent from a checkpoint that ties it to the word embeddings
    decoder_bias: str


class Architecture(NamedTuple):
    layer_count_key: str  # in config.json
    head_count_key: str
    activation_key: str
    layer_prefix: str  # in model.safetensors
    layer: LayerNames
    head: HeadNames
    positions_start_after_padding: bool = False  # whether the first position is pad_token_id + 1, not 0


_BERT = Architecture(
    layer_count_key="num_hidden_layers",
    head_count_key="num_attention_heads",
    activation_key="hidden_act",
    layer_prefix="encoder.layer",
    layer=LayerNames(
        query="attention.self.query",
        key="attention.self.key",
        value="attention.self.value",
        attention_output="attention.output.dense",
        attention_norm="attention.output.LayerNorm",
        feed_forward_input="intermediate.dense",
        feed_forward_output="output.dense",
        feed_forward_norm="output.LayerNorm",
    ),
    head=HeadNames(
        dense="cls.predictions.transform.dense",
        norm="cls.predictions.transform.LayerNorm",
        decoder="cls.predictions.decoder",
        decoder_bias="cls.predictions",
    ),
)
_ROBERTA = _BERT._replace(
    head=HeadNames("lm_head.dense", "lm_head.layer_norm", "lm_head.decoder", "lm_head"),
    positions_start_after_padding=True,
)
_DISTILBERT = Architecture(
    layer_count_key="n_layers",
    head_count_key="n_heads",
    activation_key="activation",
    layer_prefix="transformer.layer",
    layer=LayerNames(
        query="attention.q_lin",
        key="attention.k_lin",
        value="attention.v_lin",
        attention_output="attention.out_lin",
        attention_norm="sa_layer_norm",
        feed_forward_input="ffn.lin1",
        feed_forward_output="ffn.lin2",
        feed_forward_norm="output_layer_norm",
    ),
    head=HeadNames("vocab_transform", "vocab_layer_norm", "vocab_projector", "vocab_projector"),
)
ARCHITECTURES = frozendict(bert=_BERT, roberta=_ROBERTA, distilbert=_DISTILBERT)  # by model_type
