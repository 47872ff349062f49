import email.policy
from email.message import EmailMessage

import pytest

from speller import Speller
from tests.helpers.checking import list_reasons

BODY = """We TYPO the mail.

On Monday, my freind
<freind@example.org> wrote:
> We recieve a quotation.
>> It is definately nested.

Ask my freind <a@example.org> if we TYPO it.

--\x20
We recieve a signature.
"""


def create_message(body, encoding="7bit", **headers):
    message = EmailMessage()
    for name, value in {"From": "my freind <a@example.org>", **headers}.items():
        message[name.replace("_", "-")] = value
    message.set_content(body, cte=encoding)
    return message


def parse_message(text):
    parts = email.message_from_string(text, policy=email.policy.default).walk()
    return [(part.items(), part.is_multipart() or part.get_content(), part.defects) for part in parts]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_fix_changes_only_the_authored_plain_text(english, newline):
    message = create_message(BODY, Subject="We recieve a subject")
    message.add_alternative("<p>We recieve HTML.</p>", subtype="html", cte="7bit")
    message.add_attachment("We recieve an attachment.\n", filename="a.txt", cte="7bit")
    message.add_attachment(create_message("We recieve a forwarded message.\n"))
    template = message.as_string().replace("\n", newline)
    text, expected = (template.replace("TYPO", word) for word in ("recieve", "receive"))
    fixed = english.fix(text, syntax="mail")
    assert parse_message(fixed) == parse_message(expected) != parse_message(text)
    assert fixed == expected
    reasons = [reason for _, reason in list_reasons(english, text, syntax="mail")]
    assert reasons == ["referenced", "sure", "sure", "maybe-code"]


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_encoded_body_is_decoded_and_only_reported(english, encoding):
    body = f"The café is {'very ' * 11}uninteresting, and we recieve the mail.\n> My freind said so.\n"
    text = create_message(body, encoding).as_string()
    assert "uninteresting" not in text
    assert list_reasons(english, text, syntax="mail") == [("recieve", "encoded")]
    assert english.fix(text, syntax="mail") == text


@pytest.mark.parametrize(
    "text",
    [
        "DKIM-Signature: v=1; bh=abc\n\nWe recieve the mail.\n",
        "Content-Type: multipart/signed; boundary=b\n\n--b\n\nWe recieve the mail.\n--b--\n",
        "To: a@example.org\n\n-----BEGIN PGP SIGNED MESSAGE-----\n\nWe recieve the mail.\n",
    ],
)
def test_signed_body_is_only_reported(english, text):
    assert list_reasons(english, text, syntax="mail") == [("recieve", "referenced")]


@pytest.mark.parametrize(
    "text",
    [
        "To: a@example.org\n\ndiff --git a/a b/a\n We recieve the mail.\n",
        "To: a@example.org\n\n-----Original Message-----\nWe recieve the mail.\n",
        "Content-Type: text/html\n\n<blockquote>We recieve the mail.</blockquote>\n",
        "Content-Transfer-Encoding: base64\n\nWe recieve the mail!!x\n",
        "Content-Type: text/plain; charset=none\nContent-Transfer-Encoding: base64\n\nQUJD\n",
    ],
)
def test_foreign_or_undecodable_text_is_skipped(english, text):
    assert english.check(text, syntax="mail") == []


def test_correction_outside_ascii_is_only_reported():
    speller, text = Speller(), "To: a@example.org\n\nWe ate a jalapneo with the meal.\n"
    speller.alias("jalapneo", "jalapeño")
    assert "jalapeño" in speller.fix(text.partition("\n\n")[2])
    assert speller.fix(text, syntax="mail") == text
