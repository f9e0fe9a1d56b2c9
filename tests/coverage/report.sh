#!/bin/sh
# Prints the share of each folder's lines that have run, and lists the others in BUILD/missed.txt.
# Usage, from the top of the repository: tests/coverage/report.sh BUILD. `make coverage` does that.
set -eu

# A line of a header counts as run if it has run in any file that includes it.
find "$1/obj" -name '*.gcno' ! -path '*/tests/*' -exec gcov --stdout {} + 2>/dev/null |
    awk -F: -v missed="sort -V >'$1/missed.txt'" '
        $3 == "Source" { file = $4; sub(/^\.\//, "", file) }
        $1 ~ /[0-9#=]/ && $2 > 0 && file ~ /^(bytecode|gc|sync|vm)\// { ran[file ":" $2 + 0] += $1 }
        END {
            for (line in ran) {
                folder = line
                sub(/[^\/]*$/, "", folder)
                lines[folder]++
                if (ran[line]) reached[folder]++; else print line | missed
            }
            for (folder in lines)
                printf "%-25s %5.1f%% of %5d lines\n", folder, 100 * reached[folder] / lines[folder], lines[folder]
        }' | sort
