"""The training command: `python -m training CORPORA`."""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer

from speller.models.loader import MODEL_DIRECTORY
from training.errors import exit_on_error
from training.registry import TRAINERS
from training.settings import DEFAULT_STEP_COUNT, TrainingSettings


def train_models(
    corpora_directory: Annotated[
        Path, typer.Argument(metavar="CORPORA", exists=True, file_okay=False, help="The labeled corpora.")
    ],
    model_names: Annotated[
        list[str] | None,
        typer.Option("--model", "-m", help=f"Train only this model; repeatable: {', '.join(TRAINERS)}."),
    ] = None,
    output_directory: Annotated[
        Path, typer.Option(file_okay=False, help="Where to write the weights.", show_default="speller/models")
    ] = MODEL_DIRECTORY,
    seed: Annotated[int, typer.Option(min=0, help="Seed for sampling and initialization.")] = 0,
    step_count: Annotated[
        int, typer.Option("--steps", min=1, help="Gradient descent steps.")
    ] = DEFAULT_STEP_COUNT,
    use_packages: Annotated[
        bool,
        typer.Option("--packages/--no-packages", help="Download the pinned packages and train on them too."),
    ] = True,
) -> None:
    """Retrain speller's weight files from the corpora in CORPORA and from pinned public packages."""
    for name in model_names or ():
        if name not in TRAINERS:
            raise typer.BadParameter(
                f"expected one of {', '.join(TRAINERS)}, got {name!r}", param_hint="--model"
            )
    settings = TrainingSettings(corpora_directory, seed, step_count, use_packages)
    # Each model gets a new process, whose runtime loads the weights that the previous models wrote.
    os.environ["SPELLER_MODEL_DIRECTORY"] = str(output_directory.absolute())
    with exit_on_error():
        output_directory.mkdir(parents=True, exist_ok=True)
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as executor:
            for name, trainer in TRAINERS.items():
                if not model_names or name in model_names:
                    start_time, path = time.monotonic(), output_directory / f"{name}.json"
                    executor.submit(trainer, settings).result().write_file(path)
                    print(f"wrote {path} in {time.monotonic() - start_time:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    typer.run(train_models)
