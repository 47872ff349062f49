"""The HTML elements that contain code, and those that can occur inside a word."""

CODE_ELEMENTS = frozenset("code kbd listing plaintext pre samp script style textarea tt var xmp".split())
# Every other element separates words.
INLINE_ELEMENTS = frozenset(
    """a abbr b bdi bdo big cite data del dfn em font i ins mark q s small span strike strong sub sup time u
    wbr""".split()
)
