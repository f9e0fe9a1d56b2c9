#!/usr/bin/env python3
"""Runs each workload in turn on syncvm and its peers; prints medians and (syncvm/peer) ratios.

A ratio that is above its limit in targets.json is marked with a '!'. A peer that is not installed
is left out. The status is 1 only if a workload fails, or the runtimes disagree on its checksum.
"""
import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
TIMEOUT_S = 120
NO_SDK = 2  # the status of compile.sh
PEERS = {"monitor": ["clr", "hotspot"], "library": ["clr"],
         "interp": ["lua5.4", "luajit -joff", "java -Xint", "clr"]}
METRICS = {"hello": ["wall ms"], "hello_tasks": ["wall ms"],
           "churn": ["ms", "peak MiB"], "fairness": ["worst wait ms"]}
Row = dict[str, float]  # runtime -> median


def prepare(runtime: str, source: Path, syncvm: str, scratch: str) -> list[str]:
    """Compiles SOURCE's twin if need be and returns its command; FileNotFoundError if absent."""
    if runtime == "syncvm":
        return [syncvm, "run", str(source)]
    if runtime == "clr":
        command = [str(HERE.parent / "oracle" / "compile.sh"), str(source), scratch]
        built = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_S)
        if built.returncode != 0:
            problem = FileNotFoundError if built.returncode == NO_SDK else RuntimeError
            raise problem(built.stderr.strip())
        return [built.stdout.strip(), f"{scratch}/program.dll"]
    program, *flags = ["java"] if runtime == "hotspot" else runtime.split()
    twin = source.with_suffix(".java" if program == "java" else ".lua")
    path = shutil.which(program)
    if not path or not twin.exists():
        raise FileNotFoundError(f"no {twin.name}" if path else f"no {program} on PATH")
    if program != "java":
        return [path, *flags, str(twin)]
    javac = Path(path).resolve().with_name("javac")  # keeps the compiler out of wall time and RSS
    subprocess.run([javac, "-d", scratch, twin], check=True, timeout=TIMEOUT_S)
    return [path, *flags, "-cp", scratch, "Program"]


def run_once(command: list[str]) -> tuple[int, dict[str, float]]:
    """Returns the checksum and every metric. Peak RSS never reads below this script's own."""
    env = {**os.environ, "DOTNET_EnableDiagnostics": "0"}
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, errors="replace") as child:
        killer = threading.Timer(TIMEOUT_S, child.kill)
        killer.daemon = True
        killer.start()
        output = child.stdout.read() if child.stdout else ""
        killer.cancel()
        if time.perf_counter() - start >= TIMEOUT_S:
            raise RuntimeError(f"timed out after {TIMEOUT_S} s")
        _, status, usage = os.wait4(child.pid, 0)
        wall, code = (time.perf_counter() - start) * 1000, os.waitstatus_to_exitcode(status)
    found = re.fullmatch(r"check (-?\d+)\nms (\d+)\n", output)
    if code != 0 or not found:
        raise RuntimeError(f"exit status {code}, output {output[-200:]!r}")
    ms, peak = int(found[2]), usage.ru_maxrss / 1024
    return int(found[1]), {"ms": ms, "worst wait ms": ms, "wall ms": wall, "peak MiB": peak}


def measure(source: Path, syncvm: str, runs: int, failures: list[str]) -> dict[str, Row]:
    """Runs one workload, interleaving the runtimes, and returns a row for each of its metrics."""
    name, active = source.stem, (["syncvm"] if syncvm else []) + PEERS[source.parent.name]
    commands: dict[str, list[str]] = {}
    samples: dict[str, list[tuple[int, dict[str, float]]]] = {runtime: [] for runtime in active}
    with tempfile.TemporaryDirectory() as scratch:
        for runtime in (r for _ in range(runs) for r in list(samples)):
            try:
                if runtime not in commands:
                    commands[runtime] = prepare(runtime, source, syncvm, scratch)
                samples[runtime].append(run_once(commands[runtime]))
            except (OSError, RuntimeError, subprocess.SubprocessError) as error:
                del samples[runtime]
                if isinstance(error, FileNotFoundError) and runtime not in commands:
                    print(f"note: {name}: skipped {runtime}: {error}", file=sys.stderr)
                else:
                    failures.append(f"{name}: {runtime}: {error}")
    checks = {runtime: {check for check, _ in got} for runtime, got in samples.items()}
    if len(set().union(*checks.values())) > 1:
        failures.append(f"{name}: checksums differ: {checks}")
        return {}
    return {f"{name} ({metric})": {r: median(m[metric] for _, m in s) for r, s in samples.items()}
            for metric in METRICS.get(name, ["ms"])}


def ratios(row: Row) -> Row:
    return {r: row["syncvm"] / v for r, v in row.items() if "syncvm" in row and r != "syncvm" and v}


def cell(row: Row, runtime: str, targets: Row) -> str:
    if runtime not in row:
        return "-"
    ratio = ratios(row).get(runtime)
    if ratio is None:
        return f"{row[runtime]:.1f}"
    return f"{row[runtime]:.1f} ({ratio:.2f}x{'!' if ratio > targets.get(runtime, ratio) else ''})"


def print_table(rows: dict[str, Row]) -> None:
    targets = json.loads((HERE / "targets.json").read_text())
    runtimes = list(dict.fromkeys(runtime for row in rows.values() for runtime in row))
    print(f"{'median':26}" + "".join(f"{runtime:>17}" for runtime in runtimes))
    for label, row in rows.items():
        cells = (cell(row, runtime, targets.get(label, {})) for runtime in runtimes)
        print(f"{label:26}" + "".join(f"{text:>17}" for text in cells))


def main() -> int:
    sources = {p.stem: p for group in PEERS for p in sorted((HERE / group).glob("*.cs"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--syncvm", metavar="PATH", default="", help="default: the peers only")
    parser.add_argument("--runs", metavar="N", type=int, default=5, help="default: 5")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("names", metavar="WORKLOAD", nargs="*", help=", ".join(sources))
    args = parser.parse_args()
    if args.runs < 1 or not set(args.names) <= set(sources):
        parser.error(f"N must be positive, and each WORKLOAD one of: {', '.join(sources)}")
    failures: list[str] = []
    rows = {label: row for name in args.names or sources
            for label, row in measure(sources[name], args.syncvm, args.runs, failures).items()}
    if args.json:
        print(json.dumps({k: {"median": r, "ratio": ratios(r)} for k, r in rows.items()}, indent=2))
    else:
        print_table(rows)
    sys.stderr.writelines(f"FAILED: {failure}\n" for failure in failures)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
