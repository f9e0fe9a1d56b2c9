#!/usr/bin/env bash
# Checks the man page and the bash completion against the program, so that neither goes stale.
# Usage, from the top of the repository: tests/install/manual.sh SYNCVM
# shellcheck source=tests/install/common.sh
. tests/install/common.sh
syncvm=$(realpath "$1")
completion=$PWD/vm/tools/cli/syncvm.bash

# ---- What the help says --------------------------------------------------------------------------

options_in() { grep -oE '(^|[ [])--?[a-z][a-z-]*' | tr -d ' [' | sort -u; }

commands=$("$syncvm" --help | sed -n 's/^  syncvm \([a-z][a-z]*\).*/\1/p' | sort -u)
help=$(for command in '' $commands; do "$syncvm" ${command:+"$command"} --help; done)
options=$(options_in <<<"$help")
choices=$(grep -oE -- '--[a-z-]+=[a-z0-9]+(\|[a-z0-9]+)+' <<<"$help" | sort -u)
has 'the commands in the help' "$commands" explore
has 'the options in the help' "$options" --max-heap
has 'the choices in the help' "$choices" '--event=futex|'

# ---- The man page --------------------------------------------------------------------------------

page=$(MANWIDTH=100 man --warnings=w -l docs/syncvm.1 2>"$work/warnings")
same "man's warnings" "$(<"$work/warnings")" ''

# Prints the first line of each entry in a section.
entries() {
    sed -n "/^\.SH $1/,/^\.SH /{/^\.TP/{n;p;};}" docs/syncvm.1 | sed 's/^\.[A-Z]* //; s/\\-/-/g'
}
same "the man page's commands" "$(entries COMMANDS | cut -d' ' -f1 | sort)" "$commands"
same "the man page's options" "$(entries OPTIONS | options_in | grep -vx -- -h)" "$options"
for choice in $choices; do
    has 'the man page' "$page" "$choice"
done

# ---- The completion ------------------------------------------------------------------------------

mkdir -p "$work/here/build" "$work/here/my folder"
cd "$work/here"
touch a.sasm b.cs c.sbc notes.txt page.html 'my folder/my script.cs'

# Types the keys and Enter to a real bash. Its syncvm only prints its words, or a list for `ps`.
typing() {
    cat >"$work/rc" <<END
. $(printf %q "$completion")
syncvm() {
    if [[ \$* == ps ]]; then printf '%7s  %s\n' PID PROGRAM 4242 a.sasm; else printf '%s\n' "\$@"; fi
}
END
    # In a session of its own, it leaves our terminal alone.
    printf 'syncvm %b\n' "$1" |
        HOME=$PWD HISTFILE='' INPUTRC=/dev/null TERM=dumb setsid -w bash --rcfile "$work/rc" -i 2>/dev/null
}

# completes KEYS WORD...: the keys make this command line.
completes() { same "after 'syncvm $1'" "$(typing "$1")" "$(printf '%s\n' "${@:2}")"; }

# Prints the completions of a line, all of which Alt-* inserts.
offers() { typing "$1\e*" | tail -n +"$(($(wc -w <<<"${1% *}") + 1))" | sort; }

completes 'bu\ta\t-o c\t' build a.sasm -o c.sbc
completes 'run --ev\tfu\t--sta\tb.\tno\t' run --event=futex --stats b.cs notes.txt
completes '--spin 5 --on-deadlock w\tmy\t\t' --spin 5 --on-deadlock wait 'my folder/my script.cs'
completes 'explore --trace=p\t--time=3 ~/a\t--j\t' explore --trace=page.html --time=3 "$PWD/a.sasm" --json
completes 'dis no\t' dis no
completes 'run a.sasm --sta\t' run a.sasm --sta
completes 'attach \t-c\t' attach 4242 -c

same 'the completed commands' "$(typing '\e*' | grep -vx help | sort)" "$commands"
for choice in $choices; do
    same "the values of ${choice%=*}" "$(offers "${choice%=*} ")" "$(tr '|' '\n' <<<"${choice#*=}" | sort)"
done
for command in '' $commands; do
    # The program says which options are not this command's. The last word keeps it from running.
    taken=$(for option in $options; do
        answer=$("$syncvm" ${command:+"$command"} "$option" --unknown --unknown 2>&1) || true
        [[ $answer == *'is an option of'* || $command && $option == --csharp ]] || echo "$option"
    done)
    same "the completed options of '$command'" "$(offers "$command -" | tr -d =)" "$taken"
done
echo 'The man page and the completion agree with the program.'
