#!/bin/sh
# Fails if a folder includes or calls one that is not before it. Run it from the top of the repository.
#
#     layers.sh OBJECT_FOLDER LAYER...
#
# A layer is a folder, or several that are joined by commas and may not use each other.
objects=$1
shift
status=0

# Prints a line for each fact: "FILE source", "FILE includes HEADER", "FILE defines SYMBOL" and
# "FILE uses SYMBOL". A file that this build leaves out has no object, so only its includes count.
list_facts() {
    find bytecode gc sync vm -name '*.[ch]' | sort | while read -r file; do
        echo "$file source"
        sed -n "s|^#include \"\(.*\)\".*|$file includes \1|p" "$file"
        object=$objects/${file%.c}.o
        if [ -f "$object" ]; then
            nm -gP "$object" | awk -v file="$file" '{ print file, ($2 == "U" ? "uses" : "defines"), $1 }'
        fi
    done
}

list_facts | awk -v layers="$*" '
    function folder_of(file) { sub("/[^/]*$", "", file); return file }
    function complain(text) { print "layers: " text; failed = 1 }
    function check(file, verb, what, other,    from, to) {
        from = folder_of(file)
        to = folder_of(other)
        if (from == to || !(from in rank))
            return
        if (!(to in rank) || rank[to] >= rank[from])
            complain(file " " verb " " what ", but " to "/ does not come before " from "/")
        else if (from ~ /^bytecode/ && to !~ /^bytecode/)
            complain(file " " verb " " what ", but bytecode/ stands alone")
    }
    BEGIN {
        for (i = split(layers, layer, " "); i > 0; i--)
            for (j = split(layer[i], peers, ","); j > 0; j--)
                rank[peers[j]] = i
    }
    $2 == "source" && !(folder_of($1) in rank) { complain($1 " is in a folder that LAYERS lacks") }
    # The public header needs nothing of ours, so any folder may have it.
    $2 == "includes" && $3 != "vm/syncvm.h" { check($1, $2, $3, $3) }
    $2 == "defines" { home[$3] = $1 }
    $2 == "uses" { user[++uses] = $1; used[uses] = $3 }
    END {
        for (i = 1; i <= uses; i++)
            if (used[i] in home)
                check(user[i], "uses", used[i], home[used[i]])
        if (uses == 0)
            complain("no object file was found")
        exit failed
    }' >&2 || status=1

# only_in FILES HEADER: no other file may include a library's header that starts so. FILES has | between names.
only_in() {
    if grep -rl "#include <$2" bytecode gc sync vm | grep -Evx "$1"; then
        echo "layers: only $1 may include $2." >&2
        status=1
    fi
}

only_in 'gc/collector_boehm.c|vm/tools/heap/listing_boehm.c|vm/tools/web/posix/boehm.c' gc/
only_in vm/tools/terminal/editor_readline.c readline/
exit $status
