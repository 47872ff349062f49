"""Corrections that no edit distance finds: the other dialect's spelling, and irregular inflections."""

from collections.abc import Callable
from functools import cache

from speller.kernels.string_table import StringMap, build_string_table
from speller.languages.english.data_files import load_tables, read_data_file


@cache
def load_dialect_variants() -> StringMap:
    """Return the map between British and American spellings, such as `grey` and `gray`."""

    def parse_pairs(text: str) -> dict[str, str]:
        british, american = text.split()[::2], text.split()[1::2]
        return dict(zip(british + american, american + british, strict=True))

    return _load_string_map("dialects.txt", parse_pairs)


@cache
def load_irregular_forms() -> StringMap:
    """Return the map from a wrongly regular form, such as `teached`, to its tab-separated correct forms."""

    def parse_forms(text: str) -> dict[str, str]:
        forms: dict[str, list[str]] = {}
        for regular, irregular in (line.split("\t") for line in text.splitlines()):
            forms.setdefault(regular, []).append(irregular)
        return {regular: "\t".join(irregular) for regular, irregular in forms.items()}

    return _load_string_map("irregular.txt", parse_forms)


def _load_string_map(file_name: str, parse: Callable[[str], dict[str, str]]) -> StringMap:
    def build_buffers() -> dict[str, bytes]:
        mapping = parse(read_data_file(file_name))
        return {"keys": build_string_table([*mapping]), "values": build_string_table([*mapping.values()])}

    buffers = load_tables("string map", [file_name], build_buffers)
    return StringMap(buffers["keys"], buffers["values"])
