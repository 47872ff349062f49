"""The guards in order. The first one that applies to an occurrence determines its action and reason."""

from typing import Final

from speller.checking.action import Action, CorrectionSource
from speller.checking.guards import capitalization, confidence, language, likely_correct, position, real_word
from speller.checking.guards.guard import Guard, exempt_certain_typos
from speller.formats.span import SpanKind
from speller.results import Reason

_DIALECT: Final = CorrectionSource.DIALECT
_ALIAS: Final = CorrectionSource.ALIAS

GUARDS: Final = [
    Guard(Reason.FOREIGN, Action.SUPPRESS, language.is_in_foreign_line, _DIALECT),
    Guard(Reason.SIC, Action.SUPPRESS, position.is_marked_sic, _ALIAS),
    Guard(Reason.NAME, Action.SUPPRESS, capitalization.is_name_in_other_dialect, _DIALECT),
    Guard(Reason.ACRONYM, Action.SUPPRESS, capitalization.is_short_acronym),
    Guard(Reason.NAME, Action.SUPPRESS, capitalization.is_distant_name),
    Guard(Reason.IN_CODE, Action.SUPPRESS, position.is_valid_in_identifier),
    Guard(Reason.IN_CODE, Action.SUPPRESS, position.is_abbreviated_constant),
    Guard(Reason.IN_CODE, Action.SUPPRESS, position.is_library_name),
    Guard(Reason.IN_CODE, Action.SUPPRESS, likely_correct.is_correct_identifier),
    Guard(Reason.ACRONYM, Action.SUPPRESS, likely_correct.is_correct_acronym),
    Guard(Reason.NAME, Action.SUPPRESS, likely_correct.is_correct_name),
    Guard(Reason.LISTED, Action.SUPPRESS, likely_correct.is_correct_listed_word),
    Guard(Reason.FREQUENT, Action.SUPPRESS, likely_correct.is_correct_frequent_word),
    Guard(Reason.LIKELY_CORRECT, Action.SUPPRESS, likely_correct.is_likely_correct),
    Guard(Reason.NAME, Action.SUPPRESS, position.is_host_name, _DIALECT),
    Guard(Reason.FOREIGN, Action.SUPPRESS, language.is_in_placeholder_text, _DIALECT),
    Guard(Reason.FOREIGN, Action.SUPPRESS, language.is_in_foreign_passage, _DIALECT),
    Guard(Reason.IDENTIFIER, Action.REPORT, position.is_in_identifier, _ALIAS),
    Guard(Reason.LAYOUT, Action.REPORT, position.create_span_test(SpanKind.LAYOUT), _ALIAS),
    Guard(Reason.REFERENCED, Action.REPORT, position.create_span_test(SpanKind.REFERENCED), _ALIAS),
    Guard(Reason.MAYBE_CODE, Action.REPORT, position.create_span_test(SpanKind.MAYBE_CODE), _ALIAS),
    Guard(Reason.STRING, Action.REPORT, position.create_span_test(SpanKind.STRING), _ALIAS),
    Guard(Reason.ENCODED, Action.REPORT, position.create_span_test(SpanKind.ENCODED), _ALIAS),
    Guard(Reason.HYPHENATED, Action.REPORT, position.is_broken, _ALIAS),
    Guard(Reason.QUOTED, Action.REPORT, position.is_quoted, _DIALECT),
    Guard(Reason.QUOTED, Action.REPORT, position.is_discussed, _DIALECT),
    Guard(Reason.IN_CODE, Action.REPORT, real_word.is_used_as_identifier, _DIALECT),
    Guard(Reason.LISTED, Action.REPORT, exempt_certain_typos(real_word.is_listed_word)),
    Guard(Reason.LISTED, Action.REPORT, real_word.is_used_by_other_packages),
    Guard(Reason.NAME, Action.REPORT, capitalization.is_possible_name),
    Guard(Reason.CAPITALS, Action.REPORT, capitalization.is_case_change),
    Guard(Reason.COMPOUND, Action.REPORT, exempt_certain_typos(real_word.is_compound_split)),
    Guard(Reason.DERIVED, Action.REPORT, exempt_certain_typos(real_word.is_derived_form)),
    Guard(Reason.DERIVED, Action.REPORT, real_word.is_coined_plural),
    Guard(Reason.DERIVED, Action.REPORT, real_word.is_british_spelling),
    Guard(Reason.UNSURE, Action.REPORT, confidence.is_uncertain),
    Guard(Reason.UNSURE, Action.REPORT, confidence.is_unsupported),
    Guard(Reason.TOO_FAR, Action.REPORT, exempt_certain_typos(confidence.is_too_far)),
    Guard(Reason.POSSESSIVE, Action.REPORT, real_word.is_possessive_lost),
    Guard(Reason.HYPHENATED, Action.REPORT, position.is_divided_word),
    Guard(Reason.COMPOUND, Action.REPORT, real_word.is_half_of_compound),
    Guard(Reason.DERIVED, Action.REPORT, exempt_certain_typos(real_word.is_stem_lost)),
    Guard(Reason.UNSURE, Action.REPORT, exempt_certain_typos(real_word.is_paired_with_rare_word)),
    Guard(Reason.FOREIGN, Action.REPORT, language.is_possibly_foreign, _DIALECT),
    Guard(Reason.REFERENCED, Action.REPORT, position.is_part_of_address, _DIALECT),
]
