from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible


def test_training_is_reproducible_and_has_the_shipped_features():
    write_file("corpora/names/companies.csv", "name\nAcme Limited\nGeneral Motors\nGeneral Electric\n")
    write_file("corpora/names/companies.tsv", "Acme Ltd\tAcme Limited\nGeneral Mills\t\n")
    assert_training_is_reproducible("names", "corpora")
