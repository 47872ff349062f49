from pathlib import Path

from tests.helpers.files import write_file
from tests.helpers.training import SHIPPED_MODEL_DIRECTORY, run_training
from training.registry import TRAINERS


def test_every_shipped_weight_file_has_a_trainer():
    assert {path.stem for path in SHIPPED_MODEL_DIRECTORY.glob("*.json")} == set(TRAINERS)


def test_unknown_model_name_is_rejected(tmp_path):
    result = run_training(tmp_path, "--model", "klingon")
    assert result.returncode == 2
    assert "'klingon'" in result.stderr


def test_missing_corpus_is_named_and_no_file_is_written(tmp_path):
    result = run_training(tmp_path, "--no-packages", "--output-directory", tmp_path / "models")
    assert (result.returncode, result.stderr) == (2, f"training: {tmp_path}: no file matches *.words.tsv\n")
    assert list(Path("models").iterdir()) == []


def test_undecodable_corpus_is_named(tmp_path):
    write_file("sample.words.tsv", b"caf\xe9\tcafe\n")
    result = run_training(tmp_path, "--no-packages", "--output-directory", tmp_path / "models")
    assert result.returncode == 2
    assert "sample.words.tsv" in result.stderr
