# Completion of syncvm's command line, for bash. It needs nothing from the bash-completion package.
# tests/install/manual.sh checks it against the program.

# Prints the options of a command, or of none. One that takes a value is long and ends in "=", or
# is short.
_syncvm_options() {
    local running='--event= --spin= --max-heap= --replay= --seed= --memory= --also= --harness= --library-frames'
    local run="$running --on-deadlock= --stats --no-attach --trace="
    case $1 in
    '') echo "$run --csharp" ;;
    run) echo "$run" ;;
    debug) echo "$running -c" ;;
    explore) echo '--max-heap= --trace= --time= --memory= --strict --races --all-steps --json --progress --also= --harness= --library-frames' ;;
    step) echo '--max-heap= --replay= --memory= --at= --next= --also= --harness=' ;;
    attach) echo -c ;;
    build) echo '-o --also= --harness=' ;;
    dis) echo '--json --also= --harness=' ;;
    esac
}

# _syncvm_words TYPED WORDS
_syncvm_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$2" -- "$1")
}

# _syncvm_files TYPED [EXTENSION...]: folders, and the files with those extensions, or with any.
_syncvm_files() {
    local typed=$1 file extension
    shift
    compopt -o filenames
    while IFS= read -r file; do
        extension=${file##*.}
        if [[ $# == 0 || -d ${file/#\~\//$HOME/} || " $* " == *" ${extension,,} "* ]]; then
            COMPREPLY+=("$file")
        fi
    done < <(compgen -f -- "$typed")
}

_syncvm() {
    local program=${1/#\~\//$HOME/} typed=$2
    local commands='run debug explore step ps attach build dis help'
    local command='' operand='' awaits_value='' options_ended='' word
    COMPREPLY=()

    local before=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
    if [[ " $commands " == *" ${before[0]-} "* ]]; then
        command=${before[0]}
        before=("${before[@]:1}")
    fi
    # Bash has made three words of --event=futex.
    for word in "${before[@]}"; do
        if [[ $awaits_value ]]; then
            [[ $word == = ]] || awaits_value=
        elif [[ $options_ended || $word != -* ]]; then
            operand=$word
        elif [[ $word == -- ]]; then
            options_ended=yes
        elif [[ $word == -[co] || " $(_syncvm_options "$command") " == *" $word= "* ]]; then
            awaits_value=$word
        fi
    done

    if [[ $operand && ${command:-run} == run ]]; then
        _syncvm_files "$typed" # What follows the file belongs to the program.
    elif [[ $operand && ! $awaits_value && $command =~ ^(debug|explore|step)$ &&
        ($options_ended || $typed == [^-]*) ]]; then
        _syncvm_files "$typed" # So does a plain word here, and all that follows "--".
    elif [[ $awaits_value ]]; then
        case $awaits_value in
        --event) _syncvm_words "$typed" 'futex eventfd condvar' ;;
        --memory) _syncvm_words "$typed" 'sc x86 arm' ;;
        --on-deadlock) _syncvm_words "$typed" 'exit wait debug' ;;
        --trace) _syncvm_files "$typed" html htm json ;;
        --also | --harness) _syncvm_files "$typed" cs sasm ;;
        -o) _syncvm_files "$typed" sbc ;;
        esac
    elif [[ $operand || $typed == -* && ! $options_ended ]]; then
        _syncvm_words "$typed" "$(_syncvm_options "$command") --help --version"
        [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
    elif [[ $command == attach ]]; then
        _syncvm_words "$typed" "$("$program" ps 2>/dev/null | awk 'NR > 1 { print $1 }')"
    elif [[ $command != ps && $command != help ]]; then
        ((COMP_CWORD > 1)) || _syncvm_words "$typed" "$commands"
        # Among files, bash would take the command `build` for a folder, and add a slash.
        ((${#COMPREPLY[@]} > 0)) || _syncvm_files "$typed" sasm cs sbc
    fi
}

complete -F _syncvm syncvm
