#!/usr/bin/env bash
# Compares syncvm with real .NET. It needs a .NET 10 SDK, in $DOTNET_ROOT or as `dotnet` on PATH.
#
# First it checks that each stored .out file is still what .NET prints. Then it runs 20 random
# programs of 100 cases on both runtimes. $SEED is the first program's seed; the default is 100.
#
# The exit status is 0 if all agree, 1 if anything differs, and 2 if nothing could be compared.
set -u
shopt -s nullglob

readonly PROGRAMS=20 CASES=100 TIMEOUT_SECONDS=60

give_up() {
    echo "oracle: $*" >&2
    exit 2
}

# capture NAME COMMAND...: leaves the output in $scratch/NAME.out and .err, and sets $status.
capture() {
    local name=$1
    shift
    # The braces also catch the shell's own notice when .NET aborts on an unhandled exception.
    { timeout "$TIMEOUT_SECONDS" "$@" </dev/null >"$scratch/$name.out"; } 2>"$scratch/$name.err"
    status=$?
}

# run_on_dotnet PROGRAM: as `capture dotnet`. It fails, and says why, if that does not compile.
run_on_dotnet() {
    if ! "$compile" "$1" "$scratch" >/dev/null; then
        echo "$1: .NET does not compile it"
        return 1
    fi
    capture dotnet "$dotnet" "$scratch/program.dll"
}

# ended_with NAME STATUS FILE: whether the last capture had this status. If not, it says so.
ended_with() {
    ((status == $2)) && return
    echo "$3: status $status on $1, not $2"
    head -n 5 "$scratch/$1.err"
    return 1
}

# check_stored FILE STATUS
check_stored() {
    local answers=${1%.cs}.out
    run_on_dotnet "$1" || return
    diff -a -U0 --label "$answers" --label "$1 on .NET" "$answers" "$scratch/dotnet.out" || return
    # A crash has a different status on .NET.
    (($2 == 1)) || ended_with dotnet "$2" "$1"
}

check_generated() {
    local folder=$scratch/generated name="generate $1 $CASES"
    mkdir -p "$folder" && cp "$top"/tests/oracle/prelude/*.cs "$folder" || exit 2
    "$generate" "$1" "$CASES" >"$folder/cases.cs" || give_up "$name failed."
    run_on_dotnet "$folder" && ended_with dotnet 0 "$name" || return
    capture syncvm "$syncvm" run "$folder"
    ended_with syncvm 0 "$name" &&
        diff -a -U0 --label "$name on .NET" --label "$name on syncvm" "$scratch"/{dotnet,syncvm}.out
}

(($# == 2)) || give_up "usage: run.sh SYNCVM GENERATE"
syncvm=$1
generate=$2
first_seed=${SEED:-100}
[[ $first_seed =~ ^(0|[1-9][0-9]{0,17})$ ]] || give_up "SEED must be a number, not '$first_seed'."
for program in "$syncvm" "$generate" timeout diff; do
    command -v "$program" >/dev/null || give_up "cannot find the program $program."
done
compile=$(dirname "$0")/compile.sh
dotnet=$("$compile") || exit 2

top=$(dirname "$0")/../..
top=$(cd "$top" && pwd) || exit 2
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
export DOTNET_EnableDiagnostics=0

stored=0
stored_failures=0
for file in "$top"/tests/programs/*/*.cs "$top"/examples/*.cs; do
    [[ -f ${file%.cs}.out ]] || continue
    mark=$(head -n 1 "$file")
    expected_status=0
    [[ $mark =~ ^//\ exit:\ ([0-9]+) ]] && expected_status=${BASH_REMATCH[1]}
    # A deadlock would hang .NET.
    [[ $mark == '// refuse:'* || $expected_status == 3 ]] && continue
    stored=$((stored + 1))
    check_stored "${file#"$PWD"/}" "$expected_status" || stored_failures=$((stored_failures + 1))
done

generated_failures=0
for ((seed = first_seed; seed < first_seed + PROGRAMS; seed++)); do
    check_generated "$seed" || generated_failures=$((generated_failures + 1))
done

echo "oracle: $stored_failures of $stored stored programs differ from .NET."
echo "oracle: $generated_failures of $PROGRAMS generated programs differ" \
    "($((PROGRAMS * CASES)) cases, from seed $first_seed)."
((stored_failures + generated_failures == 0))
