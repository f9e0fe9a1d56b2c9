#!/usr/bin/env bash
# Installs from a tarball and from a clone, removes the sources, and uses what was installed.
# Run it from the top of the repository. `make test-install` does that.
# shellcheck source=tests/install/common.sh
. tests/install/common.sh

# Of what the make above us was told, keep only the number of jobs.
MAKEFLAGS=$(grep -oE -- '(-j[0-9]*|--jobserver-[^ ]*)( |$)' <<<"${MAKEFLAGS-}" | tr -d '\n') || true
unset BUILD DESTDIR PREFIX {BIN,LIB,INCLUDE,DATA,PKGCONFIG,MAN,DOC,COMPLETION}DIR "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1

# make_in FOLDER WORD...
make_in() { make -s -C "$1" CFLAGS=-O0 LDCONFIG=true "${@:2}" >/dev/null; }
files_in() { (cd "$1" && find . ! -type d | sed 's|^\./||' | sort); }

# build_host OUTPUT CC_OPTION PKG_CONFIG_OPTION...: pkg-config escapes its flags for a shell to read.
build_host() {
    eval "cc examples/host/*.c -o \"\$1\" $2 $(pkg-config --cflags --libs "${@:3}" syncvm)"
}

# use PREFIX LIBDIR
use() (
    export PATH=$1/bin:$PATH PKG_CONFIG_PATH=$2/pkgconfig
    cd "$1/share/doc/syncvm"
    same 'the version' "$(syncvm --version)" "syncvm $version"
    same "pkg-config's version" "$(pkg-config --modversion syncvm)" "$version"
    same 'the man page' "$(MANPATH=$1/share/man man -w syncvm)" "$1/share/man/man1/syncvm.1"
    has 'the completion' "$(bash -c '. "$0"; complete -p' "$1/share/bash-completion/completions/syncvm")" syncvm
    for script in examples/counter.sasm examples/counter.cs; do
        same "$script" "$(syncvm "$script")" "$(sed -n 's/.*prints: //p' "$script")"
    done
    has investigate.sh "$(cd / && sh "$OLDPWD/examples/investigate.sh")" 'Auto Reset'

    build_host "$work/shared" ''
    has "the host's needs" "$(readelf -d "$work/shared")" "[libsyncvm.so.${version%%.*}]"
    has 'the host' "$(LD_LIBRARY_PATH=$2 "$work/shared" examples/host/transfers.sasm)" 'bob has 125'
    build_host "$work/static" -static --static
    has 'the static host' "$("$work/static" examples/host/transfers.sasm)" 'bob has 125'
)

# The files as they are now, committed or not, go into a repository of their own.
git init -q --bare "$work/origin"
git --git-dir="$work/origin" --work-tree=. add -A
git --git-dir="$work/origin" --work-tree=. -c user.name=test -c user.email=test@invalid commit -qm test
git clone -q "file://$work/origin" "$work/clone"

make_in "$work/clone" dist
tar -xzf "$work"/clone/build/syncvm-*.tar.gz -C "$work"
unpacked=$(echo "$work"/syncvm-*)
version=${unpacked##*/syncvm-}
diff -r -x .git -x build "$work/clone" "$unpacked"

echo 'From the tarball, into a prefix with awkward characters'
first="$work/Ann's \"own\" #1 & only prefix"
(umask 077 && make_in "$unpacked" install PREFIX="$first")
same 'the files' "$(files_in "$first" | grep -v ^share/doc/syncvm/)" "bin/syncvm
include/syncvm.h
lib/libsyncvm.a
lib/libsyncvm.so
lib/libsyncvm.so.${version%%.*}
lib/libsyncvm.so.$version
lib/pkgconfig/syncvm.pc
share/bash-completion/completions/syncvm
share/man/man1/syncvm.1"
same 'what others cannot read' "$(find "$first" ! -perm -o=r)" ''
diff -r "$unpacked/examples" "$first/share/doc/syncvm/examples"

echo 'Again, with another prefix, under DESTDIR; then uninstalled'
stage="$work/a stage"
elsewhere=(DESTDIR="$stage" PREFIX="$work/usr" INCLUDEDIR="$work/headers")
make_in "$unpacked" install "${elsewhere[@]}"
same "the .pc file's folders" "$(head -3 "$stage$work/usr/lib/pkgconfig/syncvm.pc")" "prefix=$work/usr
libdir=\${prefix}/lib
includedir=$work/headers"
[[ ! -e $work/usr && ! -e $work/headers ]] || fail 'something was installed outside DESTDIR'
same 'links that would break in a package' "$(find "$stage" -lname '*/*')" ''
touch "$stage$work"/usr/{lib/libother.so,share/doc/syncvm/examples/mine.cs}
make_in "$unpacked" uninstall "${elsewhere[@]}"
same 'what uninstall leaves' "$(files_in "$stage$work")" 'usr/lib/libother.so
usr/share/doc/syncvm/examples/mine.cs'
has 'a relative prefix' "$(make_in "$unpacked" install PREFIX=here 2>&1)" 'must be absolute'
has 'dist without git' "$(make_in "$unpacked" dist 2>&1)" 'git checkout'

echo 'From the clone, with a LIBDIR; installed, uninstalled, and installed twice'
second=$work/second
make_in "$work/clone" install PREFIX="$second" LIBDIR="$second/lib64"
make_in "$work/clone" uninstall PREFIX="$second" LIBDIR="$second/lib64"
same 'what uninstall leaves' "$(find "$second" ! -type d -o -name '*syncvm*')" ''
make_in "$work/clone" install PREFIX="$second" LIBDIR="$second/lib64"
make_in "$work/clone" install PREFIX="$second" LIBDIR="$second/lib64"
same 'what building leaves for git' "$(git -C "$work/clone" status --short)" ''

rm -rf "$unpacked" "$work/clone" "$work/origin"
use "$first" "$first/lib"
use "$second" "$second/lib64"
echo 'Both installations work without their sources.'
