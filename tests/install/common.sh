# shellcheck shell=bash
# What the two scripts here share: a scratch folder, $work, and ways to fail.
set -euo pipefail
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# same WHAT GOT WANTED
same() {
    [[ $2 == "$3" ]] || fail "$1: got"$'\n'"$2"$'\n'"but wanted"$'\n'"$3"
}

# has WHAT TEXT PART
has() {
    [[ $2 == *"$3"* ]] || fail "$1: '$3' is not in"$'\n'"$2"
}
