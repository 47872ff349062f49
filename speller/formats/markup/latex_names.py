"""The macros and environments of LaTeX and its common packages, grouped by their content."""


def _parse_names(names: str) -> frozenset[str]:
    return frozenset(names.split())


FONT_MACROS = _parse_names(
    "emph textbf textit textsl textsc textrm textsf textup textmd textnormal underline uline mbox"
)
ACCENT_MACROS = _parse_names("c v u H r k d b t i j o O l L ss ae AE oe OE aa AA")
VERBATIM_MACROS = _parse_names("verb Verb lstinline mint mintinline")
CODE_MACROS = _parse_names(
    "texttt code Sexpr pkg proglang file path command Rfunction Robject Rcode Rpackage"
)
DEFINITION_MACROS = _parse_names(
    """def edef gdef xdef let newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator
    NewDocumentCommand RenewDocumentCommand newenvironment renewenvironment setlength addtolength"""
)
BARE_ARGUMENT_MACROS = _parse_names("input include csname")  # as in `\input chapter`
# The arguments of these macros, and of any macro named like `cite` or `ref`, are identifiers or settings.
IDENTIFIER_MACROS = _parse_names(
    """label url nolinkurl input include includeonly includegraphics graphicspath usepackage RequirePackage
    documentclass bibliography bibliographystyle addbibresource bibitem pagestyle thispagestyle pagenumbering
    setcounter addtocounter newcounter newtheorem hypersetup lstset tikzset geometry usetikzlibrary usetheme
    definecolor color vspace hspace rule cline cmidrule gls Gls glspl Glspl ac acs acl SI si num qty unit
    ensuremath lstinputlisting inputminted verbatiminput SweaveOpts selectlanguage hyphenation email doi"""
)
NO_ARGUMENT_MACROS = _parse_names(
    """noindent par centering em it bf sc sl rm sf itshape bfseries scshape tiny scriptsize footnotesize small
    normalsize large Large LARGE huge Huge hline toprule midrule bottomrule newline maketitle item"""
)
# The values of the next dictionary and of `PROSE_ENVIRONMENTS` are the argument counts before the prose.
PROSE_MACROS = {
    **dict.fromkeys(
        _parse_names(
            """part chapter section subsection subsubsection paragraph subparagraph title subtitle caption
            footnote footnotetext thanks marginpar fbox text enquote frametitle framesubtitle alert
            abstract hyperref todo centerline"""
        )
        | FONT_MACROS,
        0,
    ),
    **dict.fromkeys(
        _parse_names("href textcolor colorbox parbox captionof hyperlink hypertarget scalebox"), 1
    ),
    **dict.fromkeys(_parse_names("multicolumn multirow resizebox"), 2),
}
CODE_ENVIRONMENTS = _parse_names(
    """verbatim Verbatim BVerbatim LVerbatim semiverbatim alltt lstlisting minted filecontents Sinput Soutput
    Scode Schunk CodeInput CodeOutput Code pycode code luacode comment"""
)
MATH_ENVIRONMENTS = _parse_names(
    """math displaymath equation eqnarray align alignat flalign gather multline IEEEeqnarray dmath array
    tikzpicture tikzcd picture pspicture"""
)
# The optional argument of these environments is a title.
TITLED_ENVIRONMENTS = _parse_names(
    """theorem lemma proof corollary proposition definition remark example exercise note thm lem cor prop
    defn"""
)
PROSE_ENVIRONMENTS = {
    **dict.fromkeys(
        _parse_names(
            """document abstract itemize enumerate description quote quotation verse center flushleft
            flushright figure table frame block columns titlepage appendix appendices acknowledgments
            acknowledgements subequations small footnotesize sloppypar landscape"""
        )
        | TITLED_ENVIRONMENTS,
        0,
    ),
    **dict.fromkeys(_parse_names("minipage subfigure column multicols longtable"), 1),
    **dict.fromkeys(_parse_names("tabular tabularx wrapfigure list"), 2),
}
