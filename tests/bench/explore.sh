#!/bin/sh
# How soon `syncvm explore` finds each sample bug, how fast it runs, and in how much memory.
# Usage, from the top of the repository: tests/bench/explore.sh SYNCVM. It needs GNU time.
set -eu
syncvm=$1
json=$(mktemp)
trap 'rm -f "$json"' EXIT

value() {
    sed -n "s/.*\"$1\": \([0-9.e-]*\).*/\1/p" "$json"
}

printf '%-34s %10s %9s %12s\n' bug schedules seconds preemptions
for program in tests/vm/tools/explore/programs/*; do
    case $(head -n 1 "$program") in
    *clean* | *--*) continue ;;
    *race) "$syncvm" explore --json --races "$program" >"$json" || true ;;
    *) "$syncvm" explore --json "$program" >"$json" || true ;;
    esac
    LC_ALL=C printf '%-34s %10s %9.3f %12s\n' "${program##*/}" "$(value schedules)" \
        "$(value seconds)" "$(value preemptions)"
done

echo
/usr/bin/time -f '%M KB at the peak' "$syncvm" explore --json --time=100 tests/bench/many_states.cs >"$json"
echo "$(value states) states"
awk "BEGIN { printf \"%d schedules a second\\n\", $(value schedules) / $(value seconds) }"
