#!/usr/bin/env bash
# compile.sh [PROGRAM FOLDER]: prints the path of .NET 10's `dotnet`, which it finds in $DOTNET_ROOT
# or on PATH. With arguments, it first compiles the program, which is a .cs file or a folder of
# them, to FOLDER/program.dll.
#
# The exit status is 1 if the program does not compile, and 2 if there is no SDK.
set -u
shopt -s nullglob

give_up() {
    echo "$*" >&2
    exit 2
}

# Prints the argument with the highest version number, or nothing if there are none.
latest() {
    printf '%s\n' "$@" | sort -V | tail -n 1
}

# Sets $dotnet, $compiler and $references.
find_sdk() {
    local root=${DOTNET_ROOT:-} found
    if [[ -z $root ]]; then
        found=$(command -v dotnet) ||
            give_up "no .NET SDK. Install version 10, then put dotnet on PATH or set DOTNET_ROOT."
        # The command may be a link or a wrapper, so ask it. It answers "VERSION [ROOT/sdk]".
        root=$("$found" --list-sdks | sed -n 's|^10\.[^ ]* \[\(.*\)/sdk\]$|\1|p' | tail -n 1)
        [[ -n $root ]] || give_up "$found has no SDK of version 10; see dotnet --list-sdks."
    fi
    dotnet=$root/dotnet
    compiler=$(latest "$root"/sdk/10.*/Roslyn/bincore/csc.dll)
    references=$(latest "$root"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0)
    [[ -x $dotnet ]] || give_up "there is no dotnet program in $root; check DOTNET_ROOT."
    [[ -n $compiler ]] || give_up "$root has no .NET 10 SDK: sdk/10.*/Roslyn is missing."
    [[ -n $references ]] || give_up "$root lacks packs/Microsoft.NETCore.App.Ref/10.*."
}

# Calling the compiler directly needs no project and no network. These files give it the settings
# that a new console project would.
compile() {
    local files=("$1") folder=$2 name
    [[ -d $1 ]] && files=("$1"/*.cs)
    for name in System System.{Collections.Generic,IO,Linq,Threading,Threading.Tasks}; do
        echo "global using $name;"
    done >"$folder/usings.cs"
    printf -- '-reference:"%s"\n' "$references"/*.dll >"$folder/references.rsp"
    cat >"$folder/program.runtimeconfig.json" <<'JSON'
{ "runtimeOptions": { "framework": { "name": "Microsoft.NETCore.App", "version": "10.0.0" },
                      "configProperties": { "System.Globalization.Invariant": true } } }
JSON
    # With -shared, a server does the work, so that the compiler need not warm up for each program.
    # The server ends once it has been idle for ten seconds.
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_ROOT=${dotnet%/*} DOTNET_HOST_PATH=$dotnet \
        "$dotnet" "$compiler" -shared -keepalive:10 -nologo -optimize -warn:0 -define:DEBUG \
        "@$folder/references.rsp" "-out:$folder/program.dll" "$folder/usings.cs" "${files[@]}"
}

find_sdk
(($# == 0)) || compile "$@" >&2 || exit 1
echo "$dotnet"
