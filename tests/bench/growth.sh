#!/usr/bin/env bash
# How the cost grows with ten times the threads, inflated objects and source; and what a long wait
# and too few CPUs cost. Usage, from the top of the repository: tests/bench/growth.sh SYNCVM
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

load() {
    "$syncvm" run tests/bench/load.cs "$@"
}

compile_methods() {
    "$syncvm" run "$scratch/$1.cs"
}

# grow WHAT N COMMAND...: runs the command with N, and then with ten times that, as its last word.
grow() {
    local what=$1 n=$2 small large
    shift 2
    small=$(seconds "$@" "$n")
    large=$(seconds "$@" $((10 * n)))
    awk -v what="$what" -v n="$n" -v a="${small% *}" -v b="${large% *}" 'BEGIN {
        printf "%-22s %8d: %6.3f s %9d: %6.3f s %6.1f times\n", what, n, a, 10 * n, b, b / a }'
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

grow 'blocked threads' 900 load blocked
grow 'live inflated objects' 300000 load inflated
grow 'methods of source' 3000 compile_methods

report '64 threads that wait for two seconds' load asleep 64
for cpus in 0 0,1; do
    for threads in 1 2 64; do
        report "5 million locks, $threads threads, on CPU $cpus" \
            taskset -c $cpus "$syncvm" run tests/bench/load.cs contend $threads
    done
done
