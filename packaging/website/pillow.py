"""Compile Pillow for the browser, with JPEG, PNG and colour profiles. It takes a few minutes."""

import os
import re
import shutil
import sysconfig
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from website.downloads import PINS, debian_source, kept, pillow_source, run

FLAGS = ["-O2", "-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
_LINKING = [
    "-shared",
    "--experimental-pic",
    "--import-memory",
    "--unresolved-symbols=import-dynamic",
    "--strip-all",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
]
_IMAGING = ["_imaging", "decode", "encode", "map", "display", "outline", "path"]
_FOUR_BYTES = "LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T"


def compiled() -> Path:
    """Return a folder that holds the package PIL."""
    recipe = PINS["pillow"], PINS["sources"], PINS["tools"], Path(__file__).read_text("utf-8")
    return kept("pillow", recipe, _build)


def _build(folder: Path) -> None:
    pillow, jpeg, lcms = pillow_source(), debian_source("libjpeg-turbo"), debian_source("lcms2")
    source, scratch = pillow / "src", folder / "scratch"
    shutil.copytree(source / "PIL", folder / "PIL")
    libjpeg = _libjpeg(jpeg, scratch / "jpeg")
    headers = [_headers(scratch / "headers"), source / "libImaging", jpeg, libjpeg.parent]
    version = PINS["pillow"].partition("==")[2]
    options = [f"-I{each}" for each in (*headers, lcms / "include")]
    options += [
        "-DHAVE_LIBZ",
        "-DHAVE_LIBJPEG",
        "-DCMS_NO_PTHREADS",
        f'-DPILLOW_VERSION="{version}"',
    ]
    modules = {
        "_imaging": [*(source / f"{n}.c" for n in _IMAGING), *(source / "libImaging").glob("*.c")],
        "_imagingcms": [
            source / "_imagingcms.c",
            source / "libImaging/Mode.c",
            *lcms.glob("src/*.c"),
        ],
        "_imagingmath": [source / "_imagingmath.c"],
    }
    for name, files in modules.items():
        objects = _objects(files, options, scratch / name)
        linked = folder / f"PIL/{name}.so"
        run("wasm-ld", *_LINKING, f"--export=PyInit_{name}", *objects, libjpeg, "-o", linked)
    shutil.rmtree(scratch)


def _libjpeg(source: Path, folder: Path) -> Path:
    """Compile libjpeg-turbo, and return its archive."""
    off = (f"-D{name}=0" for name in ("WITH_SIMD", "ENABLE_SHARED", "WITH_TURBOJPEG"))
    run(
        "emcmake", "cmake", "-S", source, "-B", folder, *off, f"-DCMAKE_C_FLAGS={' '.join(FLAGS)}",
        "-DCMAKE_POLICY_VERSION_MINIMUM=3.5",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",  # or it spends minutes on a C library
    )  # fmt: skip
    run("cmake", "--build", folder, "--target", "jpeg-static", "--parallel", os.cpu_count())
    return folder / "libjpeg.a"


def _headers(folder: Path) -> Path:
    """Copy this Python's headers, as they are on a 32-bit machine. Pyodide itself exports zlib."""
    own = Path(sysconfig.get_path("include"))
    shutil.copytree(own, folder)
    for name in ("zlib.h", "zconf.h"):
        shutil.copy(own.parent / name, folder)
    config = (folder / "pyconfig.h").read_text("utf-8")
    config = re.sub(rf"(#define (?:SIZEOF|ALIGNOF)_(?:{_FOUR_BYTES})) 8", r"\1 4", config)
    config = re.sub(r"#define \w*(X87|X64|UINT128)\w* 1", "", config)
    (folder / "pyconfig.h").write_text(config, "utf-8")
    return folder


def _objects(files: Iterable[Path], options: Sequence[str], folder: Path) -> list[Path]:
    """Compile C files side by side, and return their objects."""

    def compile_one(file: Path) -> Path:
        run("emcc", *FLAGS, *options, "-c", file, "-o", made := folder / f"{file.stem}.o")
        return made

    folder.mkdir()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(compile_one, sorted(files)))
