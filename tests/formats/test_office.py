from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from odf import opendocument, text

from speller.formats.office.archive import MAX_EXPANDED_BYTES
from tests.helpers.files import write_file

BODY_PARTS = {"a.docx": "word/document.xml", "a.odt": "content.xml"}
PARAGRAPHS = [["Read all about the"], [], ["the wea", "ther, and rec", "ieve it."], ["Tell my freind."]]


def write_document(name):
    """Write `PARAGRAPHS`, in which each string is a formatting run."""
    if name.endswith(".docx"):
        document = docx.Document()
        for runs in PARAGRAPHS[:-1]:
            paragraph = document.add_paragraph()
            for index, run in enumerate(runs):
                paragraph.add_run(run).bold = bool(index % 2)
        document.add_table(1, 1).cell(0, 0).text = PARAGRAPHS[-1][0]
    else:
        document = opendocument.OpenDocumentText()
        for runs in PARAGRAPHS:
            document.text.addElement(paragraph := text.P())
            for run in runs:
                paragraph.addElement(text.Span(text=run))
    document.save(name)


def write_archive(name, parts):
    with ZipFile(name, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for part_name, content in parts.items():
            archive.writestr(part_name, content)


@pytest.mark.parametrize("name", BODY_PARTS)
def test_finding_has_its_paragraph_and_only_a_named_file_is_checked(list_findings, name):
    write_document(name)
    write_file("a.md", "All is well.\n")
    assert list_findings(name) == [f"{name}:3:recieve", f"{name}:4:freind"]
    assert list_findings(".") == []


@pytest.mark.parametrize("name", BODY_PARTS)
@pytest.mark.parametrize("options", [[], ["--write"], ["--diff"]])
def test_fix_refuses_the_document(run_cli, name, options):
    write_document(name)
    content = Path(name).read_bytes()
    result = run_cli("fix", *options, name)
    assert (result.returncode, result.stdout, Path(name).read_bytes()) == (2, "", content)
    assert f"{name}: cannot fix" in result.stderr


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (
            "a.docx",
            "<p><t>My</t><tab/><del><t>wierd</t></del><instrText>adress</instrText><t>freind</t>"
            "<Choice><p><t>We recieve it.</t></p></Choice>"
            "<Fallback><p><t>We recieve it.</t></p></Fallback></p>",
        ),
        (
            "a.odt",
            "<tracked-changes><p>wierd</p></tracked-changes>"
            "<h>My<s/>freind<note><note-citation>1</note-citation><p>We recieve it.</p></note></h>",
        ),
    ],
)
def test_deleted_text_is_skipped_and_nested_paragraphs_come_last(list_findings, name, body):
    write_archive(name, {BODY_PARTS[name]: f"<body>{body}</body>"})
    assert list_findings(name) == [f"{name}:1:freind", f"{name}:2:recieve"]


@pytest.mark.parametrize("name", BODY_PARTS)
@pytest.mark.parametrize(
    ("create_body", "cause"),
    [
        (lambda: "<p><t>unclosed", "is damaged"),
        (
            lambda: '<!DOCTYPE p [<!ENTITY e SYSTEM "secret.txt">]><p><t>&e;</t></p>',
            "document type declaration",
        ),
        (lambda: "<p>" * 2000, "nested deeper"),
        (lambda: bytes(MAX_EXPANDED_BYTES + 1), "past the limit of 100 MB"),
    ],
)
def test_invalid_xml_is_an_error(run_cli, name, create_body, cause):
    write_file("secret.txt", "We recieve a secret.")
    write_archive(name, {BODY_PARTS[name]: create_body()})
    result = run_cli("check", name)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"speller: {name}: ")
    assert cause in result.stderr


def test_damaged_or_encrypted_archive_is_an_error(run_cli):
    write_document("truncated.docx")
    write_file("truncated.docx", Path("truncated.docx").read_bytes()[:5000])
    write_file("empty.odt", b"")
    write_archive("other.docx", {"a.txt": ""})
    write_file("locked.docx", b"\xd0\xcf\x11\xe0" + bytes(100))
    write_archive("locked.odt", {"META-INF/manifest.xml": "<encryption-data/>", "content.xml": b"\x01"})
    for path in Path().iterdir():
        result = run_cli("check", path)
        assert result.returncode == 2
        assert (
            f"{path}: the document is {'encrypted' if path.stem == 'locked' else 'damaged'}" in result.stderr
        )
