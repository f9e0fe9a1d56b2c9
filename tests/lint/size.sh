#!/bin/sh
# The runtime proper must stay small enough to read. That is all the C but the C# compiler, the
# tools, the tests and the examples. Run this from the top of the repository.
limit=18000
lines=$(find bytecode gc sync vm \( -path bytecode/csharp -o -path vm/tools \) -prune \
    -o -name '*.[ch]' -exec cat {} + | wc -l)
echo "The runtime proper has $lines lines; the limit is $limit."
[ "$lines" -le $limit ]
