"""The content types of the directives of docutils, Sphinx and common extensions. MyST uses the same names."""

from enum import Enum, auto


class ContentType(Enum):
    PROSE = auto()  # the argument and the body are prose
    PROSE_BODY = auto()  # the body is prose, and the argument is a name, a path or a signature
    CODE = auto()
    UNKNOWN = auto()


_DIRECTIVE_NAMES = {
    ContentType.PROSE: """admonition attention caution danger error hint important note tip warning seealso
        todo deprecated versionadded versionchanged versionremoved version-added version-changed
        version-removed version-deprecated topic sidebar rubric epigraph highlights pull-quote compound
        centered table list-table hlist acks header footer margin dropdown card grid-item-card line-block""",
    ContentType.PROSE_BODY: """figure figure-md image container only ifconfig glossary class rst-class
        function method classmethod staticmethod attribute property data exception decorator module
        currentmodule member type macro struct enum var option cmdoption envvar confval describe object
        setting signal automodule autoclass autofunction automethod autoattribute autodata autoexception
        tabs tab tab-set tab-item group-tab grid grid-item div toggle collapse contents""",
    ContentType.CODE: """code code-block sourcecode code-cell code-tab literalinclude include parsed-literal
        highlight doctest testcode testoutput testsetup testcleanup ipython jupyter-execute plot math raw
        graphviz digraph graph mermaid uml toctree autosummary index meta productionlist prompt command-output
        program-output eval-rst nbplot bibliography inheritance-diagram tabularcolumns role default-role
        sectionauthor moduleauthor codeauthor minigallery nbgallery exec
        doctest-skip doctest-requires automodapi example run""",
}
_CONTENT_TYPES = {
    name: content_type for content_type, names in _DIRECTIVE_NAMES.items() for name in names.split()
}
PROSE_OPTIONS = ("alt", "caption")


def get_content_type(directive: str) -> ContentType:
    """Return the content type of `directive`, ignoring a domain such as the `py` of `py:class`."""
    return _CONTENT_TYPES.get(directive.rpartition(":")[2].lower(), ContentType.UNKNOWN)
