import resource
import subprocess
from pathlib import Path
from random import Random

import pytest

from tests.helpers.commands import run_speller
from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file


def test_syntax_comes_from_the_suffix_or_the_option():
    preformatted = f"<pre>\n\nToday I have met {TYPO_TEXT}\n</pre>\n"
    assert (
        run_speller("fix", write_file("a.md", preformatted)).stdout
        == run_speller("fix", "--syntax", "markdown", stdin=preformatted).stdout
        == preformatted
    )
    assert run_speller("fix", stdin=preformatted).stdout == preformatted.replace(TYPO_TEXT, FIXED_TEXT)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16", "utf-16-be"])
def test_encoding_and_line_endings_are_preserved(encoding):
    text = "café,  my freind\r\nok\rend" if encoding == "latin-1" else "\ufeffcafé,  my freind\r\nok\rend"
    path, fixed = (
        write_file("a.txt", text.encode(encoding)),
        text.replace("freind", "friend").encode(encoding),
    )
    assert run_speller("fix", "--encoding", encoding, path).stdout_bytes == fixed
    assert (
        run_speller("fix", "--write", "--encoding", encoding, path).stdout == "a.txt:1:11: freind -> friend\n"
    )
    assert path.read_bytes() == fixed


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("my freind's café".encode("latin-1"), [], "--encoding"),
        (TYPO_TEXT.encode() * 50_000 + b"\xe9", [], "--encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0 my freind", [], "not utf-8"),
        (b"my freind \0", [], "binary"),
        ("\ufeffmy freind".encode("utf-16-be"), ["--encoding", "utf-16"], "utf-16-be"),
    ],
    ids=["latin-1", "late", "png", "nul", "byte order"],
)
def test_undecodable_file_is_not_modified(content, options, cause):
    path = write_file("a.txt", content)
    result = run_speller("fix", "--write", path, *options)
    assert (result.returncode, path.read_bytes(), [*Path().iterdir()]) == (2, content, [path])
    assert cause in result.stderr


def test_write_preserves_links_and_modes_and_skips_clean_and_read_only_files():
    target, read_only, clean = (
        write_file("target.txt", TYPO_TEXT),
        write_file("read-only.txt", TYPO_TEXT),
        write_file("clean.txt", FIXED_TEXT),
    )
    Path("link.txt").symlink_to(target)
    target.chmod(0o750)
    read_only.chmod(0o444)
    before = clean.stat()
    result = run_speller("fix", "--write", read_only, "link.txt", clean)
    assert (result.returncode, result.stdout) == (2, "link.txt:1:4: freind -> friend\n")
    assert (Path("link.txt").is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (
        True,
        FIXED_TEXT,
        0o750,
    )
    assert read_only.read_text() == TYPO_TEXT
    assert result.stderr == "speller: read-only.txt: the file is read-only\n"
    assert (clean.stat().st_ino, clean.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_failed_write_keeps_the_original():
    text = f"Today I have met {TYPO_TEXT}" * 1000
    path = write_file("a.txt", text)
    result = run_speller(
        "fix", "--write", path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
    )
    assert (result.returncode, path.read_text(), [*Path().iterdir()]) == (2, text, [path])


def test_git_applies_the_diff(english):
    random, names = Random(15), ["a.txt", "sub/with space.txt", 'é"\t.txt', *(f"{n}.txt" for n in range(20))]
    typo = "Today I have met my freind."
    lines = ["This line is fine.\n"] * 12 + [f"{typo}\n", f"{typo}\r\n", f"ok\r{typo}\n", "\n", "ok\x0cok\n"]
    texts = {name: "".join(random.choices(lines, k=40)) + random.choice(["", "end", typo]) for name in names}
    for name, text in texts.items():
        write_file(name, text)
    result = run_speller("fix", "--diff", Path.cwd(), "./a.txt")
    assert result.returncode == 1
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=result.stdout_bytes, check=True)
    assert {name: Path(name).read_bytes().decode() for name in names} == {
        name: english.fix(text) for name, text in texts.items()
    }
    result = run_speller("fix", "--diff", ".")
    assert (result.returncode, result.stdout) == (0, "")
