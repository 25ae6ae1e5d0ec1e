"""Packs SmolLM2-135M-Instruct into a file for llama-server: python -m tests.real_model.tiny_model OUT.gguf

The model is small enough for two cores and too small to be wise. It is there to prove the protocol.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"

# llama-server learns to parse calls from how the template prints them; the published one prints none.
CHAT_TEMPLATE = """\
{%- if tools -%}
  {{- '<|im_start|>system\\nTools:\\n' -}}
  {%- for tool in tools -%}{{- tool | tojson -}}{{- '\\n' -}}{%- endfor -%}
  {{- '<|im_end|>\\n' -}}
{%- endif -%}
{%- for message in messages -%}
  {{- '<|im_start|>' + message.role + '\\n' + (message.content or '') -}}
  {%- for call in message.tool_calls or [] -%}
    {{- '<tool_call>\\n{"name": "' + call.function.name + '", "arguments": ' -}}
    {{- call.function.arguments | tojson -}}
    {{- '}\\n</tool_call>' -}}
  {%- endfor -%}
  {{- '<|im_end|>\\n' -}}
{%- endfor -%}
{%- if add_generation_prompt -%}{{- '<|im_start|>assistant\\n' -}}{%- endif -%}
"""


def fetch(name):
    return Path(hf_hub_download(REPOSITORY, name))


def tensors(path):
    """Each tensor of a safetensors file of bfloat16, which is the upper half of a float32."""
    with path.open("rb") as file:
        index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        payload = np.memmap(path, np.uint8, "r", offset=file.tell())
    index.pop("__metadata__", None)
    for name, place in index.items():
        upper = payload[slice(*place["data_offsets"])].view("<u2")
        widened = np.zeros((upper.size, 2), "<u2")
        widened[:, 1] = upper
        yield name, widened.view("<f4").reshape(place["shape"])


def describe_network(writer, config):
    settings = {
        writer.add_context_length: "max_position_embeddings",
        writer.add_block_count: "num_hidden_layers",
        writer.add_embedding_length: "hidden_size",
        writer.add_feed_forward_length: "intermediate_size",
        writer.add_head_count: "num_attention_heads",
        writer.add_head_count_kv: "num_key_value_heads",
        writer.add_layer_norm_rms_eps: "rms_norm_eps",
        writer.add_rope_freq_base: "rope_theta",
        writer.add_bos_token_id: "bos_token_id",
        writer.add_eos_token_id: "eos_token_id",
    }
    for add, key in settings.items():
        add(config[key])


def describe_tokenizer(writer, tokenizer):
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[number] for number in range(len(by_id))])
    writer.add_token_types(kinds)
    writer.add_token_merges([" ".join(pair) if isinstance(pair, list) else pair for pair in merges])
    writer.add_add_bos_token(False)
    writer.add_chat_template(CHAT_TEMPLATE)


def add_weights(writer, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    # Rotary position encoding turns rows in pairs: i with i + head/2 in the source, neighbours in llama.cpp.
    paired = np.arange(head).reshape(2, -1).T.ravel()
    for name, weights in tensors(fetch("model.safetensors")):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weights = weights[(np.arange(0, len(weights), head)[:, None] + paired).ravel()]
        precision = np.float32 if weights.ndim == 1 else np.float16
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype(precision))


def write(target):
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_suffix(".part")
    config = json.loads(fetch("config.json").read_bytes())
    writer = gguf.GGUFWriter(unfinished, "llama")
    describe_network(writer, config)
    describe_tokenizer(writer, json.loads(fetch("tokenizer.json").read_bytes()))
    add_weights(writer, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(target)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write(Path(sys.argv[1]))
