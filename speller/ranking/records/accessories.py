"""Tells the title of an accessory from that of its product, whose code it mentions."""

import re

from speller.ranking.records.field import extract_codes, extract_words

_ACCESSORY = (
    r"\b(?:adapt[eo]r|bag|batter(?:y|ie)|bracket|cable|cap|cartridge|case|charger|cord|cover|cradle|dock"
    r"|filter|holder|manual|mount|pad|pouch|protector|refill|remote|sleeve|stand|strap|toner|warranty)s?\b"
)
# Such a noun names the item itself if it is one of the last two words, or if a code follows it.
_HEAD_NOUN = _ACCESSORY + r"(?:\W*\w*\W*$|.*\d)"
_INCLUDED_PARTS = r" (?:with|w/|incl\w*|\+) .*"
_TARGET = r"\b(?:for|fits|compatible)\b([^(\[]*)"
_PART_NUMBER_SEPARATOR = " - "


def is_accessory(title: str, product_title: str) -> bool:
    """Return whether `title` names an accessory for the product `product_title`, and not that product."""
    description, _, part_number = title.casefold().partition(_PART_NUMBER_SEPARATOR)
    product_title = product_title.casefold()
    product_parts = product_title.split(_PART_NUMBER_SEPARATOR)
    product_letters = "".join(extract_words(" ".join(re.sub(_TARGET, " ", part) for part in product_parts)))

    def has_product_code(text: str) -> bool:
        return any(code in product_letters for code in extract_codes(extract_words(text)))

    if has_product_code(part_number) or not has_product_code(description):
        return False
    if not has_product_code(re.sub(_TARGET, " ", description)):
        return True
    has_head_noun = re.search(_HEAD_NOUN, re.sub(_INCLUDED_PARTS, "", description)) is not None
    return has_head_noun and re.search(_ACCESSORY, product_title) is None
