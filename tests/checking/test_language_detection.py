from tests.helpers.checking import check_document

GERMAN = """Die Paketverwaltung installiert die Programme und prüft dabei alle Abhängigkeiten.
Wenn ein Paket nicht gefunden wird, müssen Sie zuerst die Quellen aktualisieren.
Danach können Sie die Installation wiederholen oder eine andere Version auswählen.
"""


def test_foreign_sentence_is_not_fixed(english):
    french = "Le serveur est dans la maison et cette adresse est correcte"
    assert english.fix(french) == french


def test_foreign_document_is_skipped(english):
    result = check_document(english.checker(), GERMAN)
    assert (result.is_foreign, result.findings) == (True, [])
    assert "".join(english.checker().fixed([GERMAN])) == GERMAN


def test_only_the_foreign_paragraph_is_skipped(english):
    text = "This is the English part, which you can recieve from the list that we have.\n" * 3 + "\n" + GERMAN
    assert [finding.word for finding in english.check(text)] == ["recieve"] * 3


def test_text_of_only_typos_is_not_foreign(english):
    text = (
        "teh recieve libary freind becuase definately seperate occured untill begining wich realy tommorow\n"
    )
    assert [finding.word for finding in english.check(text)] == text.split()
