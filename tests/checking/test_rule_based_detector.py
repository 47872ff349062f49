from speller import Speller


def test_name_list_does_not_replace_ordinary_words(cities):
    text = "Nice parish, bad batch. Reading about Cologne and München in Buenos Aires, we recieve Frieburg."
    assert cities.fix(text) == text.replace("Frieburg", "Freiburg")
    assert not {"Cologne", "München", "Aires"} & {finding.word for finding in cities.check(text)}


def test_custom_lists_and_metrics_fix_only_unambiguous_typos():
    assert Speller.from_words(["apple", "the"]).fix("teh aple ample") == "the apple ample"
    assert Speller(metric="osa").fix("I recieve the struct from Okonjo") == "I receive the struct from Okonjo"


def test_inflections_and_compounds_of_a_short_list_are_not_fixed():
    speller = Speller.from_words(["proyecto", "licencia", "nueva", "los", "auto", "pista"])
    assert (
        speller.fix("los proyectos, licencias, nuevo, autopista, proyceto")
        == "los proyectos, licencias, nuevo, autopista, proyecto"
    )
