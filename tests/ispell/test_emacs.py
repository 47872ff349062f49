"""Emacs in batch mode, with no setting but `ispell-program-name`."""

import os
import shutil
import subprocess

import pytest

from speller.config.personal_words import get_personal_list_path
from tests.helpers.commands import TIMEOUT_SECONDS
from tests.helpers.files import write_file

EMACS = shutil.which("emacs")
LIST_FLAGGED_WORDS = """
(flyspell-buffer)
(dolist (overlay (sort (overlays-in (point-min) (point-max))
                       (lambda (a b) (< (overlay-start a) (overlay-start b)))))
  (when (flyspell-overlay-p overlay)
    (princ (format "%s\\n" (buffer-substring (overlay-start overlay) (overlay-end overlay))))))
"""
FILLER = "This sentence has only correct words in it.\n"

pytestmark = pytest.mark.skipif(
    not (EMACS or os.environ.get("SPELLER_TESTS_NEED_EMACS")), reason="Emacs is not installed"
)


@pytest.fixture
def run_emacs(program):
    """A function that evaluates `script` in a buffer with `text`, and returns the lines that it prints."""

    def evaluate_script(text, script):
        write_file("a.txt", text)
        setup = f'(require \'flyspell) (setq ispell-program-name "{program}") (find-file "a.txt")'
        write_file("script.el", f";; -*- lexical-binding: t; coding: utf-8 -*-\n{setup}\n{script}")
        process = subprocess.run(
            ["emacs", "--quick", "--batch", "--load", "./script.el"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            timeout=TIMEOUT_SECONDS,
        )
        assert process.returncode == 0, process.stderr.decode()
        return process.stdout.decode().splitlines()

    return evaluate_script


@pytest.mark.parametrize("filler_count", [0, 50])  # above 1,000 characters, Flyspell runs `-l`
def test_flyspell_marks_the_typos(run_emacs, filler_count):
    text = f"A “cliché” wrold doesn’t mind.\n{FILLER * filler_count}The café has my fiancéé and a freind.\n"
    assert run_emacs(text, LIST_FLAGGED_WORDS) == ["wrold", "fiancéé", "freind"]


def test_added_word_reaches_the_personal_list(run_emacs):
    add_word = '(goto-char 5) (flyspell-word) (flyspell-do-correct \'save nil "Łódźia" 5 4 10 5)'
    assert run_emacs("My Łódźia has a freind.\n", add_word + LIST_FLAGGED_WORDS) == ["freind"]
    assert get_personal_list_path().read_text(encoding="utf-8") == "Łódźia\n"


def test_ispell_buffer_replaces_words_in_the_chosen_dictionary(run_emacs):
    script = """
    (ispell-change-dictionary "british")
    (fset 'ispell-command-loop (lambda (suggestions &rest _) (car suggestions)))
    (ispell-buffer)
    (princ (buffer-string))
    """
    assert run_emacs("The “café” has a wierd color.\n", script) == ["The “café” has a weird colour."]
