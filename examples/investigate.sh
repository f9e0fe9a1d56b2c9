#!/bin/sh
# What does Monitor.Enter wait on? This starts a program that blocks, attaches to it, and follows
# the trail from the managed stack down to the event. Everything shown comes from the live process.
#
#   sh examples/investigate.sh [SYNCVM [OPTION...]]      for example: build/syncvm --event=eventfd
#
# SYNCVM is build/syncvm if there is one, and otherwise the one that is installed.
set -eu

syncvm=syncvm
[ ! -x build/syncvm ] || syncvm=build/syncvm
[ $# -eq 0 ] || { syncvm=$1; shift; }
program=$(dirname "$0")/contention.sasm
output=$(mktemp)

"$syncvm" run "$@" "$program" >"$output" &
pid=$!
trap 'kill "$pid" 2>/dev/null; rm -f "$output"' EXIT
trap 'exit 130' INT TERM

say() { printf '\n## %s\n' "$*"; }

# Runs debugger commands, shows them, and leaves what they printed in $answer.
ask() {
    answer=$(printf '%s\n' "$@" | "$syncvm" attach "$pid" | sed '1d;$d' | sed '$d')
    printf '%s\n' "$answer"
}

say "One thread holds a lock forever, and a second tries to enter it."
echo "\$ $syncvm run $program &"
until grep -q 'rival sleeps' "$output"; do
    kill -0 "$pid"
    sleep 0.05
done
cat "$output"

say "We attach to it, as one would with WinDbg. Where is each thread?"
echo "\$ $syncvm attach $pid"
ask '~*e!clrstack'

say "The rival, number 1 to the debugger, is in Monitor.Enter. Its native stack goes on down to a system call."
ask '~1s' kb
handles=$(echo "$answer" | sed -n 's/.*handles=\(0x[0-9a-f]*\).*/\1/p')

say "The wait's frame has the address of a handle. What is stored there?"
ask "dp $handles $handles"
handle=$(echo "$answer" | sed -n '$s/.* //p')

say "And what is that a handle to?"
ask "!handle $handle F"

say "An auto-reset event, in the lock's sync block. MonitorHeld counts 1 for an owner, 2 for a waiter."
ask '!syncblk'

say "To try it yourself, run $syncvm and type help."
