#!/usr/bin/env bash
# How the cost grows with ten times the threads, objects, tasks, trace and source; and what a long wait
# and too few CPUs cost. It needs GNU time.
# Usage, from the top of the repository: tests/bench/growth.sh SYNCVM
set -euo pipefail
syncvm=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C
TIMEFORMAT='%R %U %S'

# Prints the seconds on the clock and on the CPUs, for the fastest of three runs of the command.
seconds() {
    for _ in 1 2 3; do
        { time "$@" >/dev/null; } 2>&1
    done | sort -n | awk 'NR == 1 { print $1, $2 + $3 }'
}

# Prints the seconds and the peak kilobytes of the fastest of three runs of syncvm.
cost() {
    for _ in 1 2 3; do
        /usr/bin/time -f '%e %M' "$syncvm" run "$@" 2>&1 >/dev/null | tail -1
    done | sort -n | head -1
}

# grow WHAT N WORD...: runs syncvm with those words, with N in place of each @, and then with 10 N.
grow() {
    local what=$1 n=$2
    shift 2
    echo "$(cost "${@//@/$n}") $(cost "${@//@/$((10 * n))}")" | awk -v what="$what" -v n="$n" '{
        printf "%-22s %8d: %5.2f s %4d MB %9d: %5.2f s %4d MB\n", what, n, $1, $2 / 1024, 10 * n, $3, $4 / 1024 }'
}

report() {
    local what=$1
    shift
    seconds "$@" | awk -v what="$what" '{ printf "%-48s %6.3f s, %6.3f s of CPU\n", what, $1, $2 }'
}

for methods in 3000 30000; do
    awk -v n=$methods 'BEGIN {
        print "class Program { static object gate = new object(); static int M0(int x) => x;"
        for (i = 1; i <= n; i++)
            printf "static int M%d(int x) { lock (gate) return x > 0 ? M%d(x - 1) : %d; }\n", i, i - 1, i
        printf "static void Main() { Console.WriteLine(M%d(3)); } }\n", n }' >"$scratch/$methods.cs"
done

load=tests/bench/load.cs
grow 'blocked threads' 900 $load blocked @
grow 'live inflated objects' 300000 $load inflated @
grow 'suspended tasks' 200000 $load tasks @
grow 'traced locks' 6000 --trace="$scratch/trace.html" $load locks @
grow 'methods of source' 3000 "$scratch/@.cs"

report '64 threads that wait for two seconds' "$syncvm" run $load asleep 64
for cpus in 0 0,1; do
    for threads in 1 2 64; do
        report "5 million locks, $threads threads, on CPU $cpus" \
            taskset -c $cpus "$syncvm" run $load contend $threads
    done
done
