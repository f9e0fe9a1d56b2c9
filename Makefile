# syncvm. `make help` lists the targets. This file has the settings and the order of the folders;
# the rules are in the files that it includes, one for each job.

BUILD  ?= build
CFLAGS ?= -O2 -g
# boehm, or never_free for a sanitizer build; see gc/collector.h.
COLLECTOR ?= boehm
# readline, or none for a syncvm that owes nothing to the GPL; see vm/tools/terminal/editor.h.
EDITOR_KIND ?= readline
OBJCOPY ?= objcopy
# The browser of test-page and screenshot.
CHROMIUM ?= chromium

comma := ,

# The architecture: a folder may call or include only those before it, which `make lint` checks.
# Folders that are joined by commas may not use each other either.
LAYERS := sync gc \
    bytecode/support bytecode/module bytecode/assembler,bytecode/binary,bytecode/verifier \
    $(addprefix bytecode/csharp/,common parse symbols check emit) bytecode/csharp \
    bytecode \
    $(addprefix vm/,state inspect threads services builtins interpreter) \
    vm/tools/heap vm/tools/write vm/tools/debug vm/tools/attach \
    vm \
    $(addprefix vm/tools/,schedule explore trace step repl terminal cli)
FOLDERS := $(subst $(comma), ,$(LAYERS))
# Only the browser's build has this folder.
WEB_LAYER := vm/tools/web/posix

.PHONY: all help demo host clean
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

include vm/make/build.mk
include vm/make/packages.mk
include vm/make/install.mk
include tests/tests.mk
include tests/lint/lint.mk
include vm/make/web.mk

# With the library, so that `sudo make install` has nothing left to build as root.
all: $(BUILD)/syncvm lib

help:
	@echo 'make            build $(BUILD)/syncvm and the library'
	@echo 'make lib        build libsyncvm.a and libsyncvm.so'
	@echo 'make host       build and run the C host in examples/host/'
	@echo 'make setup      install missing packages (setup-lint, setup-page, setup-install: for those too)'
	@echo 'make install    install under PREFIX, which is /usr/local (uninstall: remove it again)'
	@echo 'make dist       write $(TARBALL), from the last commit'
	@echo 'make web        build $(BUILD)/web/index.html, which runs in a browser (setup-web first)'
	@echo 'make demo       attach to a blocked program, and find what it waits on'
	@echo 'make test       run the tests'
	@echo 'make test-asan  run them under AddressSanitizer and UndefinedBehaviorSanitizer'
	@echo 'make test-tsan  run the test programs under ThreadSanitizer'
	@echo 'make test-page  open traces in Chromium, and step through them'
	@echo 'make test-web   use that page in Chromium, and compare its runtime with the native one'
	@echo 'make test-install   install from a tarball and from a clone, and use what was installed'
	@echo 'make test-arm64 run the test programs on Arm64, under qemu (after setup-arm64)'
	@echo 'make compile-macos  compile every file for macOS, with zig (after setup-macos)'
	@echo 'make test-properties  check what the fuzzers check, on a few generated inputs'
	@echo 'make stress     stress the runtime for STRESS_SECONDS (stress-tsan: under ThreadSanitizer)'
	@echo 'make fuzz       run each fuzzer for FUZZ_SECONDS'
	@echo 'make coverage   measure how much of the source the tests run'
	@echo 'make screenshot draw the pictures in the README and docs/trace.md again (setup-web first)'
	@echo 'make check-lock run sync/ through the schedules of small scenarios'
	@echo 'make mutants    plant faults in sync/, which that check must catch'
	@echo 'make bench      time syncvm beside .NET, Java and Lua (setup-bench installs the last two)'
	@echo 'make bench-growth   time ten times the threads, objects and source'
	@echo 'make bench-explore  time the search for the sample bugs'
	@echo 'make bench-page time the page of a full trace'
	@echo 'make bench-web  time the browser page beside the native build'
	@echo 'make oracle     compare the C# test programs and 2,000 random cases with real .NET'
	@echo 'make dotnet-names   list the names of real .NET again, after the library has gained a type'
	@echo 'make lint       check formatting, clang-tidy and strict warnings (format: reformat)'
	@echo 'make clean      remove $(BUILD)/'

demo: $(BUILD)/syncvm
	@sh examples/investigate.sh $(BUILD)/syncvm

host: $(BUILD)/host
	$(BUILD)/host examples/host/transfers.sasm

clean:
	rm -rf $(BUILD)
