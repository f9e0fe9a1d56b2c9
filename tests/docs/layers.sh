#!/bin/sh
# The includes point one way, as docs/architecture.md says. Run it from the top of the repository.
status=0

# may_include FOLDER OTHERS: the others are an extended regular expression.
may_include() {
    if grep -n '#include "' "$1"/*.[ch] | grep -vE "\"($1|$2)/[^/]*\""; then
        echo "layers: $1/ may not include those." >&2
        status=1
    fi
}

# only_in PATTERN HEADER
only_in() {
    if grep -rl "#include <$2" bytecode gc sync vm | grep -v "$1"; then
        echo "layers: only $1 may include $2." >&2
        status=1
    fi
}

may_include sync sync
may_include bytecode bytecode/csharp
may_include bytecode/csharp bytecode
may_include gc sync
for folder in vm vm/debug vm/explore vm/trace; do
    may_include $folder 'bytecode|gc|sync|vm'
done
only_in gc/collector_boehm.c gc/
only_in vm/tools/terminal/editor_readline.c readline/
exit $status
