# syncvm. `make help` lists the targets.

BUILD  ?= build
CFLAGS ?= -O2 -g
# boehm, or never_free for a sanitizer build; see gc/collector.h.
COLLECTOR ?= boehm
# readline, or none for a syncvm that owes nothing to the GPL; see vm/tools/terminal/editor.h.
EDITOR_KIND ?= readline
OBJCOPY ?= objcopy
# The browser of test-page and screenshot.
CHROMIUM ?= chromium

# Where `make install` puts things, each under DESTDIR if that is set; see docs/install.md.
PREFIX        ?= /usr/local
BINDIR        ?= $(PREFIX)/bin
LIBDIR        ?= $(PREFIX)/lib
INCLUDEDIR    ?= $(PREFIX)/include
DATADIR       ?= $(PREFIX)/share
PKGCONFIGDIR  ?= $(LIBDIR)/pkgconfig
MANDIR        ?= $(DATADIR)/man
DOCDIR        ?= $(DATADIR)/doc/syncvm
COMPLETIONDIR ?= $(DATADIR)/bash-completion/completions
LDCONFIG      ?= ldconfig

VERSION  := $(shell sed -n 's/.*define SYNCVM_VERSION  *"\(.*\)"/\1/p' vm/syncvm.h)
SONAME   := libsyncvm.so.$(firstword $(subst ., ,$(VERSION)))
ON_LINUX := $(filter Linux,$(shell uname -s))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
STANDARD := -std=c11 -D_GNU_SOURCE -I. -pthread
HOST_STANDARD := -std=c11 -D_POSIX_C_SOURCE=200809L -Ivm -pthread
# The library exports only what syncvm.h marks. A tail call would leave a gap in the stack of `kb`.
CODE := -fPIC -fvisibility=hidden -fno-optimize-sibling-calls

# These are expanded only when a recipe needs them, which is after `make setup` has run.
GC_CFLAGS        = $(shell pkg-config --cflags bdw-gc 2>/dev/null)
GC_LIBS          = $(shell pkg-config --libs bdw-gc 2>/dev/null || echo -lgc)
CRITERION_CFLAGS = $(shell pkg-config --cflags criterion 2>/dev/null)
CRITERION_LIBS   = $(shell pkg-config --libs criterion 2>/dev/null || echo -lcriterion)
READLINE_CFLAGS  = $(shell pkg-config --cflags-only-I readline 2>/dev/null)
READLINE_LIBS    = $(shell pkg-config --libs readline 2>/dev/null || echo -lreadline)
JANSSON_CFLAGS   = $(shell pkg-config --cflags jansson 2>/dev/null)
JANSSON_LIBS     = $(shell pkg-config --libs jansson 2>/dev/null || echo -ljansson)
# libbacktrace comes with gcc, and clang can use that copy. This is empty where there is none.
BACKTRACE_LIB    = $(filter /%,$(shell $(CC) -print-file-name=libbacktrace.a 2>/dev/null))
BACKTRACE_HEADER = $(if $(BACKTRACE_LIB),$(wildcard $(dir $(BACKTRACE_LIB))include/backtrace.h))
BACKTRACE_CFLAGS = $(if $(BACKTRACE_HEADER),-DLIBBACKTRACE_HEADER='"$(BACKTRACE_HEADER)"')
LIBS             = $(if $(filter boehm,$(COLLECTOR)),$(GC_LIBS)) -lm -ldl -pthread \
                   $(if $(filter Darwin,$(shell uname -s)),-liconv)
CLI_LIBS         = $(if $(filter readline,$(EDITOR_KIND)),$(READLINE_LIBS)) $(JANSSON_LIBS) \
                   $(BACKTRACE_LIB) $(LIBS)

# ---- Sources -------------------------------------------------------------------------------------

FOLDERS      := $(shell find bytecode sync gc vm -type d)
ALL_SOURCES  := $(wildcard $(FOLDERS:=/*.c))
HOST_SOURCES := $(wildcard examples/host/*.c)
# A folder of tests with rules of its own holds programs. The others hold Criterion suites.
TOOL_RULES   := $(wildcard tests/*/*.mk)
TOOL_SOURCES := $(wildcard $(addsuffix *.c,$(dir $(TOOL_RULES))))
TEST_SOURCES := $(filter-out $(TOOL_SOURCES),$(shell find tests -name node_modules -prune -o -name "*.c" -print))
HEADERS      := $(wildcard $(FOLDERS:=/*.h) examples/host/*.h tests/*.h tests/*/*.h)

LINUX_ONLY := sync/system_linux.c sync/event_futex.c sync/event_eventfd.c
LEFT_OUT   := $(if $(ON_LINUX),sync/system_posix.c,$(LINUX_ONLY)) \
              $(if $(filter boehm,$(COLLECTOR)),,gc/collector_boehm.c) \
              $(filter-out vm/tools/terminal/editor_$(EDITOR_KIND).c,$(wildcard vm/tools/terminal/editor_*.c))
SOURCES    := $(filter-out $(LEFT_OUT),$(ALL_SOURCES))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
CLI_ONLY        := $(foreach tool,schedule explore trace repl terminal cli,vm/tools/$(tool)/%)
RUNTIME_OBJECTS := $(call objects,$(filter-out $(CLI_ONLY),$(SOURCES))) $(BUILD)/obj/library_files.o
CLI_OBJECTS     := $(call objects,$(filter $(CLI_ONLY),$(SOURCES))) $(BUILD)/obj/page_files.o
TEST_OBJECTS    := $(call objects,$(TEST_SOURCES))

.PHONY: all lib host help demo test test-asan test-tsan lint format clean install uninstall dist \
        setup setup-lint setup-page setup-bench setup-install \
        need-build need-test need-lint need-page need-install
.DELETE_ON_ERROR:

# With the library, so that `sudo make install` has nothing left to build as root.
all: $(BUILD)/syncvm $(if $(ON_LINUX),lib)

help:
	@echo 'make            build $(BUILD)/syncvm and, on Linux, the library'
	@echo 'make lib        build libsyncvm.a and libsyncvm.so'
	@echo 'make host       build and run the C host in examples/host/'
	@echo 'make setup      install missing packages (setup-lint, setup-page, setup-install: for those too)'
	@echo 'make install    install under PREFIX, which is /usr/local (uninstall: remove it again)'
	@echo 'make dist       write $(TARBALL), from the last commit'
	@echo 'make demo       attach to a blocked program, and find what it waits on'
	@echo 'make test       run the tests'
	@echo 'make test-asan  run them under AddressSanitizer and UndefinedBehaviorSanitizer'
	@echo 'make test-tsan  run the test programs under ThreadSanitizer'
	@echo 'make test-page  open traces in Chromium, and step through them'
	@echo 'make test-install   install from a tarball and from a clone, and use what was installed'
	@echo 'make test-properties  check what the fuzzers check, on a few generated inputs'
	@echo 'make stress     stress the runtime for STRESS_SECONDS (stress-tsan: under ThreadSanitizer)'
	@echo 'make fuzz       run each fuzzer for FUZZ_SECONDS'
	@echo 'make coverage   measure how much of the source the tests run'
	@echo 'make screenshot draw the picture in the README again'
	@echo 'make check-lock run sync/ through the schedules of small scenarios'
	@echo 'make mutants    plant faults in sync/, which that check must catch'
	@echo 'make bench      time syncvm beside .NET, Java and Lua (setup-bench installs the last two)'
	@echo 'make bench-growth   time ten times the threads, objects and source'
	@echo 'make bench-explore  time the search for the sample bugs'
	@echo 'make bench-page time the page of a full trace'
	@echo 'make oracle     compare the C# test programs and 2,000 random cases with real .NET'
	@echo 'make lint       check formatting, clang-tidy and strict warnings (format: reformat)'
	@echo 'make clean      remove $(BUILD)/'

# ---- Packages ------------------------------------------------------------------------------------

# Each of these is shell code that prints the Debian names of the packages that are missing.
lacks_program = command -v $(firstword $(1)) >/dev/null || echo $(2);
lacks_header  = echo | $(CC) $(CPPFLAGS) $(3) -include stdio.h -include $(1) -E -x c - >/dev/null 2>&1 || echo $(2);
MISSING_build = $(call lacks_program,$(CC),gcc) $(call lacks_header,stdio.h,libc6-dev) \
                $(call lacks_header,gc/gc.h,libgc-dev,$(GC_CFLAGS)) \
                $(call lacks_header,jansson.h,libjansson-dev,$(JANSSON_CFLAGS)) \
                $(if $(filter readline,$(EDITOR_KIND)), \
                    $(call lacks_header,readline/readline.h,libreadline-dev,$(READLINE_CFLAGS)))
MISSING_test  = $(call lacks_header,criterion/criterion.h,libcriterion-dev,$(CRITERION_CFLAGS))
MISSING_lint  = $(foreach tool,gcc clang clang-format clang-tidy shellcheck flake8 mypy, \
                    $(call lacks_program,$(tool),$(tool))) $(MISSING_node)
MISSING_bench = $(foreach tool,python3 lua5.4 luajit,$(call lacks_program,$(tool),$(tool))) \
                $(call lacks_program,javac,default-jdk-headless)
MISSING_node  = $(call lacks_program,node,nodejs) $(call lacks_program,npm,npm)
MISSING_page  = $(MISSING_node) $(call lacks_program,$(CHROMIUM),chromium fonts-dejavu-core)
MISSING_install = $(foreach tool,git pkg-config,$(call lacks_program,$(tool),$(tool))) \
                  $(call lacks_program,man,man-db)

define install_missing
@missing=$$(echo $$($(1))); \
if [ -z "$$missing" ]; then echo "setup: nothing is missing."; exit 0; fi; \
if ! command -v apt-get >/dev/null; then \
    echo "setup: there is no apt-get here. Install what Debian calls: $$missing"; \
    echo "  Fedora: gcc gc-devel readline-devel jansson-devel, and Criterion."; \
    echo "  Arch: gcc gc readline jansson criterion."; \
    echo "  Homebrew: pkg-config bdw-gc readline jansson criterion."; \
    exit 1; \
fi; \
sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
if [ -n "$$sudo" ] && ! command -v sudo >/dev/null; then \
    echo "setup: there is no sudo here. As root, run: apt-get install $$missing"; exit 1; \
fi; \
echo "setup: installing $$missing$${sudo:+, with sudo}"; \
$$sudo apt-get update -qq || echo "setup: the package lists could not all be updated; going on."; \
$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    $$missing >/dev/null
endef

setup:
	$(call install_missing,$(MISSING_build) $(MISSING_test))

setup-lint setup-page setup-bench setup-install: setup-%: setup
	$(call install_missing,$(MISSING_$*))

# Nothing is compiled before its check has passed, and no check comes before a `setup` that was
# asked for. That is what makes `make -j setup test` safe.
need-build need-test need-lint need-page need-install: need-%: $(filter setup setup-%,$(MAKECMDGOALS))
	@missing=$$(echo $$($(MISSING_$*))); \
	if [ -n "$$missing" ]; then \
	    echo "Missing: $$missing. Run 'make setup$(addprefix -,$(filter lint page install,$*))' to install it." >&2; \
	    exit 1; \
	fi

# ---- Building ------------------------------------------------------------------------------------

$(BUILD)/syncvm: $(CLI_OBJECTS) $(RUNTIME_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CLI_LIBS) -o $@

$(BUILD)/tests: $(TEST_OBJECTS) $(RUNTIME_OBJECTS) $(filter-out %/main.o,$(CLI_OBJECTS))
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CRITERION_LIBS) $(CLI_LIBS) -o $@

lib: $(BUILD)/libsyncvm.a $(BUILD)/libsyncvm.so

# The library is first linked into one object, in which every name but the API's is made local.
$(BUILD)/obj/libsyncvm.o: $(RUNTIME_OBJECTS)
	@$(CC) -r -nostdlib $^ $(BACKTRACE_LIB) -o $@
	@$(OBJCOPY) --wildcard --keep-global-symbol='syncvm_*' $@

$(BUILD)/libsyncvm.a: $(BUILD)/obj/libsyncvm.o
	@echo "link $@"
	@$(AR) rcs $@ $<

# A program that is linked with it looks for it by its soname, so that must be here too.
$(BUILD)/libsyncvm.so: $(BUILD)/obj/libsyncvm.o
	@echo "link $@"
	@echo '{ global: syncvm_*; local: *; };' >$(BUILD)/obj/exports
	@$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) \
	    -Wl,--version-script=$(BUILD)/obj/exports $< $(LIBS) -o $@
	@ln -sf $(@F) $(BUILD)/$(SONAME)

# It is built as anyone's host would be, from syncvm.h and the library alone.
$(BUILD)/host: $(HOST_SOURCES) $(wildcard examples/host/*.h) $(BUILD)/libsyncvm.a
	@echo "link $@"
	@$(CC) $(HOST_STANDARD) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $(filter-out %.h,$^) $(LIBS) -o $@

$(BUILD)/obj/%.o: %.c Makefile | need-build
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(CC) $(STANDARD) $(CODE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(OWN_FLAGS) -MMD -MP -c $< -o $@

# The class library and the trace's page are built into the program; see bytecode/support/embedded.h.
$(BUILD)/obj/library_files.c: $(sort $(shell find bytecode/csharp/library -name "*.cs"))
$(BUILD)/obj/page_files.c: $(sort $(wildcard vm/tools/trace/page/*.*))
$(BUILD)/obj/library_files.c $(BUILD)/obj/page_files.c: Makefile
	@mkdir -p $(@D)
	@{ echo '#include "bytecode/support/embedded.h"'; echo 'const EmbeddedFile $(basename $(@F))[] = {'; \
	   for file in $(filter-out Makefile,$^); do \
	       echo "{\"$${file##*/}\", (const unsigned char[]){"; \
	       od -An -v -tu1 $$file | sed 's/[0-9][0-9]*/&,/g'; echo '0}},'; \
	   done; echo '{0}};'; } >$@

$(BUILD)/obj/%_files.o: $(BUILD)/obj/%_files.c | need-build
	@$(CC) $(STANDARD) $(CODE) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/obj/gc/collector_boehm.o: OWN_FLAGS = $(GC_CFLAGS)
$(BUILD)/obj/gc/heap.o: OWN_FLAGS = -DUSUAL_COLLECTOR=$(COLLECTOR)_collector
$(call objects,vm/tools/cli/explore.c $(wildcard vm/tools/trace/*.c)): OWN_FLAGS = $(JANSSON_CFLAGS)
$(BUILD)/obj/vm/tools/debug/native_stack.o: OWN_FLAGS = $(BACKTRACE_CFLAGS)
$(BUILD)/obj/vm/tools/terminal/editor_readline.o: OWN_FLAGS = $(READLINE_CFLAGS)

# Criterion's macros take long to optimize, and do not meet our warnings.
TEST_FLAGS = $(CRITERION_CFLAGS) $(JANSSON_CFLAGS) $(BACKTRACE_CFLAGS) \
             -Wno-conversion -Wno-shadow -Wno-missing-prototypes
$(TEST_OBJECTS): OWN_FLAGS = $(TEST_FLAGS) -O0
$(TEST_OBJECTS): | need-test

-include $(patsubst %.o,%.d,$(RUNTIME_OBJECTS) $(CLI_OBJECTS) $(TEST_OBJECTS))

clean:
	rm -rf $(BUILD)

# ---- Installing ----------------------------------------------------------------------------------

# A folder's name may have spaces or quotes in it. So it is never a target or a list of words, and
# it reaches the shell only through these.
quote  = '$(subst ','\'',$(1))'
staged = $(call quote,$(DESTDIR)$(1))

ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
$(foreach name,BINDIR LIBDIR INCLUDEDIR PKGCONFIGDIR MANDIR DOCDIR COMPLETIONDIR, \
    $(if $(filter /%,$(firstword $($(name)))),, \
        $(error $(name) is '$($(name))', but it and PREFIX must be absolute paths)))
endif

# The one list of what is installed, as shell code. Install and uninstall each define its verbs.
define each_installed_file
copy 755 $(BUILD)/syncvm $(call staged,$(BINDIR)/syncvm); \
copy 644 vm/syncvm.h $(call staged,$(INCLUDEDIR)/syncvm.h); \
copy 644 $(BUILD)/libsyncvm.a $(call staged,$(LIBDIR)/libsyncvm.a); \
copy 755 $(BUILD)/libsyncvm.so $(call staged,$(LIBDIR)/libsyncvm.so.$(VERSION)); \
link libsyncvm.so.$(VERSION) $(call staged,$(LIBDIR)/$(SONAME)); \
link $(SONAME) $(call staged,$(LIBDIR)/libsyncvm.so); \
copy 644 vm/syncvm.pc.in $(INSTALLED_PC); \
copy 644 docs/syncvm.1 $(call staged,$(MANDIR)/man1/syncvm.1); \
copy 644 vm/tools/cli/syncvm.bash $(call staged,$(COMPLETIONDIR)/syncvm); \
find README.md LICENSE docs examples -type f | while IFS= read -r file; do \
    copy 644 "$$file" $(call staged,$(DOCDIR))/"$$file"; \
done
endef

# The .pc file is filled in where it is installed, so no copy in $(BUILD) can keep an old PREFIX.
# A folder inside PREFIX is written in terms of it, which lets pkg-config move them together.
INSTALLED_PC = $(call staged,$(PKGCONFIGDIR)/syncvm.pc)
define write_pc
escaped() { printf '%s\n' "$$1" | sed 's/[\\ "#'\'']/\\&/g'; }; \
prefix=$(call quote,$(PREFIX)); \
folder() { \
    case $$1 in "$$prefix"/*) escaped "\$${prefix}$${1#"$$prefix"}" ;; *) escaped "$$1" ;; esac; \
}; \
{ printf '%s\n' "prefix=$$(escaped "$$prefix")" "libdir=$$(folder $(call quote,$(LIBDIR)))" \
      "includedir=$$(folder $(call quote,$(INCLUDEDIR)))" ''; \
  sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIBS@|$(strip $(LIBS))|' vm/syncvm.pc.in; \
} >$(INSTALLED_PC)
endef

# The loader finds a library in /usr/local/lib only through its cache, which is root's to update.
update_loader = $(if $(DESTDIR),,[ "$$(id -u)" != 0 ] || PATH="$$PATH:/sbin" $(LDCONFIG) || true)

install: all lib
	@set -e; umask 022; \
	copy() { mkdir -p "$${3%/*}"; install -m "$$1" "$$2" "$$3"; }; \
	link() { ln -sf "$$1" "$$2"; }; \
	$(each_installed_file); $(write_pc)
	@$(update_loader)
	@printf 'installed %s\n' $(call staged,$(BINDIR)/syncvm) $(call staged,$(DOCDIR)/examples/)

# Of the folders, only our own go, and only if they are empty.
uninstall:
	@set -e; copy() { rm -f "$$3"; }; link() { rm -f "$$2"; }; $(each_installed_file)
	@{ find docs examples -depth -type d; echo; } | while IFS= read -r folder; do \
	    rmdir $(call staged,$(DOCDIR))/"$$folder" 2>/dev/null || true; \
	done
	@$(update_loader)
	@printf 'uninstalled %s\n' $(call staged,$(BINDIR)/syncvm)

TARBALL = $(BUILD)/syncvm-$(VERSION).tar.gz
dist:
	@[ -e .git ] || { echo "dist: the tarball is made from a git checkout, and this is none." >&2; exit 1; }
	@git diff --quiet HEAD || echo "dist: changes that are not committed are left out." >&2
	@mkdir -p $(BUILD)
	git archive --prefix=syncvm-$(VERSION)/ -o $(TARBALL) HEAD

# ---- Running -------------------------------------------------------------------------------------

demo: $(BUILD)/syncvm
	@sh examples/investigate.sh $(BUILD)/syncvm

host: $(BUILD)/host
	$(BUILD)/host examples/host/transfers.sasm

test: $(BUILD)/syncvm $(BUILD)/tests $(BUILD)/host $(if $(ON_LINUX),lib)
	SYNCVM_BUILD=$(BUILD) $(BUILD)/tests $(TEST_OPTIONS)

# Without these options, Criterion would count a test with a finding as passed.
test-asan: need-build need-test
	ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1 \
	SYNCVM_NEVER_FREES=1 $(MAKE) test BUILD=$(BUILD)/asan COLLECTOR=never_free \
	    CFLAGS='-O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'

TSAN_SETTINGS := TSAN_OPTIONS=halt_on_error=1:abort_on_error=1:atexit_sleep_ms=0 SYNCVM_NEVER_FREES=1
.PHONY: tsan-programs
tsan-programs:
	$(MAKE) $(BUILD)/tsan/syncvm $(BUILD)/tsan/host BUILD=$(BUILD)/tsan COLLECTOR=never_free \
	    CFLAGS='-O1 -g -fsanitize=thread'

# Criterion itself cannot run under ThreadSanitizer, so a plain runner starts the sanitized syncvm.
# It would take most of a test's time limit to write a full trace, so that one test is left out.
test-tsan: $(BUILD)/tests tsan-programs
	$(TSAN_SETTINGS) SYNCVM_BUILD=$(BUILD)/tsan SYNCVM_DEFERS_SIGNALS=1 \
	$(BUILD)/tests --filter '@(programs|report|repl|terminal|debugger|attach|host|csharp|trace)/!(is_bounded*)'

include $(TOOL_RULES)

# ---- Lint ----------------------------------------------------------------------------------------

C_FILES     := $(ALL_SOURCES) $(HOST_SOURCES) $(TEST_SOURCES) $(TOOL_SOURCES)
LINT_STAMPS := $(patsubst %,$(BUILD)/lint/%.ok,$(C_FILES))
LINT_FLAGS = $(STANDARD) -Ivm $(GC_CFLAGS) $(READLINE_CFLAGS) $(JANSSON_CFLAGS) $(BACKTRACE_CFLAGS)

lint: $(LINT_STAMPS) $(NODE_MODULES) | need-lint
	clang-format --dry-run -Werror $(C_FILES) $(HEADERS)
	gcc $(STANDARD) $(WARNINGS) -Werror -DSYNCVM_SWITCH_DISPATCH -fsyntax-only vm/interpreter/interpreter.c
	gcc $(STANDARD) $(WARNINGS) -Werror -fsyntax-only vm/tools/debug/native_stack.c
	tests/docs/layers.sh
	shellcheck .ci/run vm/tools/cli/syncvm.bash examples/*.sh examples/*/*.sh tests/*/*.sh
	flake8 --max-line-length 100 tests/bench
	mypy --strict --cache-dir $(BUILD)/mypy tests/bench
	tests/page/node_modules/.bin/eslint -c tests/page/eslint.config.mjs vm/tools/trace/page tests/page/*.mjs

$(BUILD)/lint/tests/%.ok: tests/% $(HEADERS) .clang-tidy tests/.clang-tidy | need-test need-lint
	@echo "lint $<"
	@clang-tidy --quiet $< -- $(STANDARD) $(TEST_FLAGS)
	@mkdir -p $(@D) && touch $@

# gcc finds some faults only while it optimizes, so it compiles for real.
$(BUILD)/lint/%.ok: % $(HEADERS) .clang-tidy | need-build need-lint
	@echo "lint $<"
	@mkdir -p $(@D)
	@gcc $(LINT_FLAGS) $(WARNINGS) -Werror -O2 -S $< -o $@.s
	@clang $(LINT_FLAGS) $(WARNINGS) -Werror -fsyntax-only $<
	@clang-tidy --quiet $< -- $(LINT_FLAGS)
	@touch $@

format: | need-lint
	clang-format -i $(C_FILES) $(HEADERS)
