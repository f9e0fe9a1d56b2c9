#!/usr/bin/env bash
# Runs mix.cs again and again, each time in another setting, while a debugger attaches to it.
# Usage, from the top of the repository: tests/stress/run.sh SYNCVM SECONDS MOST_THREADS [SEED]
#
# A round's seed fixes its setting and its mix of operations. The schedule is the system's.
set -uo pipefail
syncvm=$1 seconds=$2 most_threads=$3 first_seed=${4:-1}

readonly PATIENCE_SECONDS=120
readonly THREADS=(2 3 4 8 16 64 250 1000) EVENTS=(futex eventfd condvar) SPINS=(30 30 1 0)
readonly HEAPS=(32M 1G) LOOKS=('!syncblk' '!locks' '~*e!clrstack -a' '!dumpheap -stat' '!fq' '!handle 0 f')

# The first two of the CPUs that we may use. Without taskset, the rounds run on them all.
mapfile -t cpus < <(for cpu in $(seq 0 255); do taskset -c "$cpu" echo "$cpu"; done 2>/dev/null | head -2)

fail() {
    echo "stress: round $seed failed: $1"
    echo "stress: it ran: ${command[*]}"
    timeout 10 "$syncvm" attach "$pid" -c '!syncblk' -c '!locks' 2>/dev/null | head -100
    kill "$pid" 2>/dev/null
    exit 1
}

# The seed counts through the settings, so that every 48 rounds cover the events, CPUs and threads.
choose_command() {
    local threads=${THREADS[seed / 6 % 8]} allowed=${cpus[0]:-}
    ((seed % 2)) && allowed=$(IFS=, && echo "${cpus[*]}")
    RANDOM=$seed
    command=(${allowed:+taskset -c "$allowed"} "$syncvm" run "--event=${EVENTS[seed % 3]}"
        "--spin=${SPINS[RANDOM % 4]}" "--max-heap=${HEAPS[${SYNCVM_NEVER_FREES:-RANDOM % 2}]}"
        tests/stress/mix.cs "$seed" $((threads < most_threads ? threads : most_threads))
        $((seconds < 60 ? 100 : 200 + RANDOM % 2000)))
}

# attach COMMAND: leaves what the debugger said in $seen.
attach() {
    seen=$(timeout $PATIENCE_SECONDS "$syncvm" attach "$pid" -c "$1" -c '!dlk') || fail "attach: $seen"
    [[ $seen == *'No deadlocks detected'* ]] || fail "the debugger found a deadlock: $seen"
    attaches=$((attaches + 1))
}

run_round() {
    local line count from to
    choose_command
    coproc MIX { exec "${command[@]}"; }
    pid=$MIX_PID
    exec {from}<&"${MIX[0]}"
    to=${MIX[1]}
    read -r -t $PATIENCE_SECONDS -u "$from" line || fail 'it did not start'
    [[ $line == started ]] || fail "it printed $line"
    for _ in 1 2 3; do
        attach "${LOOKS[RANDOM % ${#LOOKS[@]}]}"
    done
    read -r -t $PATIENCE_SECONDS -u "$from" count || fail 'it ended early, or hangs'
    attach '!locks'
    # Only the finalizer thread may still be at work.
    [[ ${seen%%(Finalizer)*} == *$'(main)\n  holds nothing\n'* && $(grep -c '^thread' <<<"$seen") -le 2 ]] ||
        fail "it is not at rest: $seen"
    exec {to}>&- {from}<&-
    wait "$pid" || fail "its status was $?"
    operations=$((operations + count))
}

operations=0 attaches=0
for ((seed = first_seed; SECONDS < seconds; seed += seconds < 60 ? 7 : 1)); do
    run_round
    rounds=$((${rounds:-0} + 1))
done
echo "stress: $rounds rounds, $operations operations and $attaches attaches in $SECONDS s; all is well."
