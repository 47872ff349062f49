"""Builds speller: compiles the hot modules with mypyc if a C compiler works, and bundles the word lists."""

import compileall
import os
import platform
import re
import runpy
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGE = Path("speller")
COMPILATION = runpy.run_path("speller/compilation.py")
GROUPS = {
    name: sorted(path for pattern in patterns for path in PACKAGE.glob(pattern) if path.stem != "__init__")
    for name, patterns in COMPILATION["COMPILED_GROUPS"].items()
}
COMPILED_SOURCES = [path for paths in GROUPS.values() for path in paths]
# Only the compiled modules are type-checked here, with third-party packages as Any, which is much faster.
MYPY_OPTIONS = [
    "--config-file=",
    "--follow-imports=silent",
    "--no-site-packages",
    "--ignore-missing-imports",
]

# Marks mypyc's error reporting as unlikely, so that the C compiler keeps it out of the hot loops.
COLD_PATH_HINTS = """#define COLD __attribute__((cold, noinline)) void
#define OBJECT struct _object *
struct _object;
COLD CPy_AddTraceback(const char *, const char *, int, OBJECT);
COLD CPy_AttributeError(const char *, const char *, const char *, const char *, int, OBJECT);
COLD CPy_TypeError(const char *, OBJECT);
COLD CPy_TypeErrorTraceback(const char *, const char *, int, OBJECT, const char *, OBJECT);
#undef COLD
#undef OBJECT
"""
HINTS_PATH = Path("build", "cold_paths.h")


def create_extensions() -> list[Extension]:
    """Generate the C sources, and return the extensions with the largest first, for parallel compilation."""
    from mypyc.build import mypycify

    groups = [([str(path) for path in paths], f"speller._{name}") for name, paths in GROUPS.items()]
    # mypyc's incremental mode can crash after an edit, so it gets an empty cache. Unchanged C is not rebuilt.
    with TemporaryDirectory() as cache_directory:
        arguments = [*MYPY_OPTIONS, f"--cache-dir={cache_directory}", *map(str, COMPILED_SOURCES)]
        extensions = mypycify(arguments, separate=groups, opt_level="2", debug_level="0")
    if sys.platform != "win32":
        HINTS_PATH.write_text(COLD_PATH_HINTS, encoding="utf-8")
        # Without fused multiply-add, every processor computes the same scores as the interpreter.
        flags = ["-ffp-contract=off", "-Wno-error", "-fomit-frame-pointer"]
        flags += ["--param=max-inline-insns-auto=70", "-include", str(HINTS_PATH)]
        flags += ["-mpopcnt"] if platform.machine() == "x86_64" else []
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    return sorted(extensions, key=lambda extension: -sum(map(os.path.getsize, extension.sources)))


def list_build_inputs() -> list[str]:
    """Return the compiled sources and the modules that they import, whose constants mypyc inlines."""
    source = "".join(path.read_text(encoding="utf-8") for path in COMPILED_SOURCES)
    modules = ["speller.compilation", *re.findall(r"^from (speller[\w.]*) import", source, re.MULTILINE)]
    paths = {*COMPILED_SOURCES, *(Path(*module.split(".")).with_suffix(".py") for module in modules)}
    return sorted(path.relative_to(PACKAGE).as_posix() for path in paths if path.exists())


def remove_extensions(directory: Path) -> None:
    for path in directory.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
        path.unlink()


class BuildOptionalExtensions(build_ext):
    """Builds all extensions or none, since a compiled module calls the others without the interpreter."""

    def run(self) -> None:
        is_in_place, manifest_path = self.inplace, Path(COMPILATION["MANIFEST_PATH"])
        self.parallel = os.process_cpu_count()
        if is_in_place:
            manifest_path.unlink(missing_ok=True)
            remove_extensions(PACKAGE)
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            self.warn(f"compilation failed, so speller will run interpreted: {error}")
            remove_extensions(Path(self.build_lib))
            self.extensions = []
        else:
            if is_in_place:
                manifest_path.write_text(MANIFEST, encoding="utf-8")
        if is_in_place:  # an installer byte-compiles only the files that it copies
            compileall.compile_dir(PACKAGE, quiet=1)


class BuildWithDictionaries(build_py):
    """Copies the word lists into the package. An editable installation reads them from the clone."""

    def run(self) -> None:
        super().run()
        for name in () if self.editable_mode else ("cities", "english", "notices"):
            self.copy_tree(f"dictionaries/{name}", f"{self.build_lib}/speller/dictionaries/{name}")


# Taken before mypyc reads the sources, so that an edit during the build invalidates the build.
MANIFEST = COMPILATION["format_manifest"](list_build_inputs())
# Installers also run this script to query metadata, which needs no C sources.
IS_BUILDING = not {"build_ext", "bdist_wheel", "editable_wheel"}.isdisjoint(sys.argv)

setup(
    ext_modules=create_extensions() if IS_BUILDING else [],
    cmdclass={"build_ext": BuildOptionalExtensions, "build_py": BuildWithDictionaries},
)
