#!/bin/sh
# Lesson 6. Runs blocked.cs until its second thread blocks, and asks Linux how many event objects
# the process then has. Its options go to syncvm.
set -eu

output=$(mktemp)
syncvm run --no-attach "$@" "$(dirname "$0")/blocked.cs" >"$output" &
pid=$!
trap 'kill "$pid" 2>/dev/null; rm -f "$output"' EXIT
trap 'exit 130' INT TERM

until grep -q blocked "$output"; do
    kill -0 "$pid"
    sleep 0.05
done
echo "eventfd objects: $(find "/proc/$pid/fd" -lname '*eventfd*' | wc -l)"
