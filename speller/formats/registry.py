"""The supported file formats. To add one, write a module that defines `extract_spans`, and list it here."""

from speller.errors import SpellerError
from speller.formats.file_format import PUNCTUATION, FileFormat

_FORMATS = (
    FileFormat(
        "text",
        "plain_text",
        ".txt .text",
        "",
        "plaintext",
        supports_streaming=True,
        has_markup=False,
        literal_symbols=PUNCTUATION,
    ),
    FileFormat(
        "markdown",
        "markup.markdown.blocks",
        ".md .markdown",
        "<!-- -->",
        "gfm",
        "markdown",
        supports_streaming=True,
        literal_symbols="&#+",
    ),
    FileFormat(
        "rst",
        "markup.rst.blocks",
        ".rst",
        "..",
        "restructuredtext",
        "paragraph",
        supports_streaming=True,
        literal_symbols="&#+",
    ),
    FileFormat("mdx", "markup.mdx", ".mdx", "{/* */}", "", "markdown", literal_symbols="&#+"),
    FileFormat(
        "quarto", "markup.quarto", ".qmd .rmd", "<!-- -->", "rmd rmarkdown", "markdown", literal_symbols="&#+"
    ),
    FileFormat(
        "asciidoc",
        "markup.asciidoc",
        ".adoc .asciidoc",
        "//",
        "adoc",
        "line-above",
        allows_indented_comments=False,
        literal_symbols="&",
    ),
    FileFormat(
        "latex",
        "markup.latex",
        ".tex .ltx .rnw",
        "%",
        "tex plaintex rnoweb",
        "line-above",
        literal_symbols="+",
    ),
    FileFormat(
        "html", "markup.html", ".html .htm .xhtml", "<!-- -->", "xhtml", "inline", literal_symbols="#+"
    ),
    FileFormat("typst", "markup.typst", ".typ", "/* */", "typ", "inline"),
    FileFormat(
        "git-commit",
        "git_commit",
        "commit_editmsg merge_msg squash_msg tag_editmsg notes_editmsg pullreq_editmsg edit_description",
        aliases="gitcommit scminput",
        literal_symbols=PUNCTUATION,
    ),
    FileFormat(
        "gettext", "gettext", ".po .pot", aliases="po pot", has_encoded_text=True, declares_languages=True
    ),
    FileFormat("subtitles", "subtitles", ".srt .vtt", aliases="srt vtt webvtt"),
    FileFormat(
        "mail",
        "mail",
        ".eml",
        aliases="eml email",
        literal_symbols=PUNCTUATION,
        has_encoded_text=True,
        is_ascii_only=True,
    ),
    FileFormat("docx", "office.docx", ".docx", is_binary=True),
    FileFormat("odt", "office.odt", ".odt", is_binary=True),
    FileFormat("notebook", "notebook", ".ipynb", "", "jupyter"),
    FileFormat(
        "python",
        "code.grammars.python",
        ".py .pyi .pyw .pyx .pxd .pxi .gyp .gypi .bzl .bazel sconstruct sconscript",
        "#",
        "cython pypy ipython uv starlark",
    ),
    FileFormat(
        "javascript",
        "code.grammars.javascript",
        ".js .mjs .cjs .jsx .tsx",
        "//",
        "javascriptreact typescriptreact js node nodejs",
    ),
    FileFormat("typescript", "code.grammars.typescript", ".ts .mts .cts", "//", "ts deno bun"),
    FileFormat("c", "code.grammars.c", ".c .h", "/* */"),
    FileFormat(
        "cpp",
        "code.grammars.c",
        ".cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .ipp .tpp .inl .cu .cuh .ino .mm",
        "//",
        "c++ cuda-cpp objective-c objective-cpp",
    ),
    FileFormat("csharp", "code.grammars.csharp", ".cs", "//", "c#"),
    FileFormat("java", "code.grammars.java", ".java", "//"),
    FileFormat("kotlin", "code.grammars.kotlin", ".kt .kts", "//"),
    FileFormat("scala", "code.grammars.scala", ".scala .sbt", "//"),
    FileFormat("swift", "code.grammars.swift", ".swift", "//"),
    FileFormat("go", "code.grammars.go", ".go", "//"),
    FileFormat("rust", "code.grammars.rust", ".rs", "//"),
    FileFormat("css", "code.grammars.css", ".css", "/* */"),
    FileFormat("scss", "code.grammars.scss", ".scss .less", "//", "less"),
    FileFormat("protobuf", "code.grammars.protobuf", ".proto", "//", "proto proto3"),
    FileFormat(
        "shell",
        "code.grammars.shell",
        ".sh .bash .zsh .ksh .bashrc .zshrc .profile .envrc",
        "#",
        "shellscript shell-script sh bash zsh ksh dash ash",
    ),
    FileFormat("ruby", "code.grammars.ruby", ".rb .rake .gemspec rakefile gemfile vagrantfile", "#"),
    FileFormat("php", "code.grammars.php", ".php .phtml", "//"),
    FileFormat("perl", "code.grammars.perl", ".pl .pm .t .psgi cpanfile", "#", "cperl"),
    FileFormat("pod", "markup.pod", ".pod", literal_symbols="&#+"),
    FileFormat("dart", "code.grammars.dart", ".dart", "//"),
    FileFormat("julia", "code.grammars.julia", ".jl", "#"),
    FileFormat("elixir", "code.grammars.elixir", ".ex .exs", "#"),
    FileFormat("vue", "code.grammars.components.vue", ".vue"),
    FileFormat("svelte", "code.grammars.components.svelte", ".svelte"),
    FileFormat(
        "xml",
        "code.grammars.xml",
        ".xml .xsd .xsl .xslt .wsdl .xaml .plist .csproj .props .targets .nuspec .dita .docbook",
        "",
        "xsl",
    ),
    FileFormat(
        "man", "markup.man", ".1 .2 .3 .4 .5 .6 .7 .8 .9 .man .mdoc .roff", "", "nroff groff roff troff"
    ),
    FileFormat("r", "code.grammars.r", ".r .rprofile", "#", "rscript"),
    FileFormat("lua", "code.grammars.lua", ".lua", "--", "luajit"),
    FileFormat("sql", "code.grammars.sql", ".sql", "--"),
    FileFormat("yaml", "code.grammars.yaml", ".yaml .yml .cff", "#", "dockercompose", "code-above"),
    FileFormat("toml", "code.grammars.toml", ".toml pipfile", "#"),
    FileFormat("json", "code.grammars.json", ".json .jsonc", "", "jsonc"),
    FileFormat(
        "ini",
        "code.grammars.ini",
        ".ini .cfg .editorconfig .coveragerc .flake8 .pylintrc"
        " .gitignore .gitattributes .dockerignore codeowners manifest.in robots.txt",
        "#",
        "dosini ignore",
        "code-above",
        allows_indented_comments=False,
    ),
    FileFormat("requirements", "code.grammars.requirements", "requirements.txt", "#", "pip-requirements"),
    FileFormat(
        "make",
        "code.grammars.make",
        ".mk .mak makefile gnumakefile makefile.am makefile.in",
        "#",
        "makefile",
        "code-above",
        allows_indented_comments=False,
    ),
    FileFormat("cmake", "code.grammars.cmake", ".cmake cmakelists.txt", "#"),
    FileFormat(
        "dockerfile",
        "code.grammars.dockerfile",
        ".dockerfile dockerfile containerfile",
        "#",
        "",
        "code-above",
    ),
    FileFormat("generic", "generic", "meson_options.txt"),
)
FORMATS = frozendict({file_format.name: file_format for file_format in _FORMATS})
SYNTAX_BY_FILE_NAME = frozendict(
    {file_name: file_format.name for file_format in _FORMATS for file_name in file_format.file_names.split()}
)
_SYNTAX_BY_ALIAS = {
    alias: file_format.name
    for file_format in _FORMATS
    for alias in (file_format.name, *file_format.aliases.split())
}


def get_format(syntax: str) -> FileFormat:
    """Return the format named `syntax`, or raise a `SpellerError` that lists the valid names."""
    if syntax not in FORMATS:
        raise SpellerError(f"unknown syntax {syntax!r}; choose from {', '.join(FORMATS)}")
    return FORMATS[syntax]


def resolve_language_id(language_id: str) -> str | None:
    """Return the syntax that an editor, shebang, modeline or notebook kernel calls `language_id`."""
    return _SYNTAX_BY_ALIAS.get(language_id.lower())
