#!/bin/bash
# usage: make.sh EMPTY_FOLDER
# Makes what rust-lld needs from the NDK to link for 64-bit ARM: LLVM's unwinder, and stubs of the system's libraries.
out=$(realpath "${1:?usage: make.sh EMPTY_FOLDER}")
here=$(dirname "$(realpath "$0")")
# shellcheck source=.ci/lib.sh
source "$here/../../../.ci/lib.sh"

apt_install_for_build clang-19
rustup component add rust-src
unwind=$(rustc --print sysroot)/lib/rustlib/src/rust/src/llvm-project/libunwind
lld=$(rustc --print target-libdir)/../bin/rust-lld

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

compile() { clang-19 --target=aarch64-linux-android26 -fPIC -O2 -nostdlibinc -c "$@"; }

mkdir -p include/sys
for header in assert dlfcn errno inttypes link pthread signal stdio stdlib string unistd sys/auxv sys/syscall; do
  ln -s "$here/unwind-shim.h" "include/$header.h"
done
flags=(-Iinclude "-I$unwind/include" -DNDEBUG -D_LIBUNWIND_IS_NATIVE_ONLY -D_LIBUNWIND_HIDE_SYMBOLS -fvisibility=hidden
  -funwind-tables -fno-stack-protector -mno-outline-atomics -Wno-unused-command-line-argument -Wno-option-ignored)
compile "${flags[@]}" -std=c++17 -fno-exceptions -fno-rtti -nostdinc++ "$unwind/src/libunwind.cpp"
compile "${flags[@]}" -fexceptions "$unwind"/src/{UnwindLevel1.c,UnwindLevel1-gcc-ext.c,UnwindRegisters{Restore,Save}.S}
ar rcs "$out/libunwind.a" ./*.o

for library in libc libdl libm liblog; do
  awk -v library=$library '$1 == library { print($3 == "var" ? "void *" $2 ";" : "void " $2 "(void) {}") }' \
    "$here/bionic-symbols.txt" >$library.c
  awk -v library=$library '
    $1 == library { symbols[$4] = symbols[$4] $2 "; " }
    END { print "STUB { local: *; };"; for (version in symbols) print version " { global: " symbols[version] "};" }' \
    "$here/bionic-symbols.txt" >$library.map
  compile -w -fno-builtin $library.c
  "$lld" -flavor gnu -shared -soname $library.so --version-script $library.map $library.o -o "$out/$library.so"
done
