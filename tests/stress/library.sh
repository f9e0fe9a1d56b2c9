#!/usr/bin/env bash
# Runs the programs in tests/stress/library/ in turn, for SECONDS but at least once each.
# Usage, from the top of the repository: tests/stress/library.sh SYNCVM SECONDS MOST_THREADS [SEED]
#
# Each program takes a seed and a number of threads, and asserts that nothing is lost.
set -uo pipefail
syncvm=$1 seconds=$2 most_threads=$3 first_seed=${4:-1}

readonly PATIENCE_SECONDS=120
readonly THREADS=(2 4 16 3 64) EVENTS=(futex eventfd condvar) SPINS=(30 0)

runs=0
for ((seed = first_seed; runs == 0 || SECONDS < seconds; seed++)); do
    threads=${THREADS[seed % 5]}
    for program in tests/stress/library/*.cs; do
        command=("$syncvm" run "--event=${EVENTS[seed % 3]}" "--spin=${SPINS[seed % 2]}"
            "$program" "$seed" $((threads < most_threads ? threads : most_threads)))
        timeout $PATIENCE_SECONDS "${command[@]}" || {
            echo "stress: round $seed failed, with status $?: ${command[*]}"
            exit 1
        }
        runs=$((runs + 1))
    done
done
echo "stress: $runs runs of the library's programs in $SECONDS s; nothing was lost."
