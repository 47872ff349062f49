from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible


def test_training_is_reproducible_and_has_the_shipped_features():
    write_file("corpora/tables/firms.reference.csv", "id,name,city\n1,Acme Limited,Leeds\n2,Globex,York\n")
    write_file("corpora/tables/firms.queries.csv", "expected_id,name,city\n1,Acme Ltd,Leeds\n,Initech,York\n")
    write_file("corpora/clusters/firms.csv", "expected_cluster,name\n1,Acme Ltd\n1,Acme Limited\n2,Globex\n")
    assert_training_is_reproducible("records", "corpora")
