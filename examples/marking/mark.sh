#!/bin/sh
# Marks each file in submissions/ against harness.cs. Usage: mark.sh [SYNCVM]
syncvm=${1:-syncvm}
folder=$(dirname "$0")

for file in "$folder"/submissions/*.cs; do
    result=$("$syncvm" explore --json --strict --time=3 --harness="$folder/harness.cs" "$file")
    case $? in
    0) mark="pass" ;;
    1) mark="fail: $(printf '%s\n' "$result" | sed 's/^{"verdict": "\([a-z]*\)".*/\1/')" ;;
    4) mark="undecided: read it yourself" ;;
    *) mark="does not compile" ;;
    esac
    printf '%-20s %s\n' "$(basename "$file")" "$mark"
done
