# Compiling and linking: the syncvm program, the library and the example host.
.PHONY: lib

# A change to one of these compiles everything again.
BUILD_RULES := Makefile vm/make/build.mk

VERSION  := $(shell sed -n 's/.*define SYNCVM_VERSION  *"\(.*\)"/\1/p' vm/syncvm.h)
SONAME   := libsyncvm.so.$(firstword $(subst ., ,$(VERSION)))
SYSTEM   := $(shell uname -s)
ON_LINUX := $(filter Linux,$(SYSTEM))
ON_MACOS := $(filter Darwin,$(SYSTEM))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# macOS has makecontext only under the first of these, and calls it deprecated. That one hides the
# system's own functions, and the second shows them again.
MACOS_STANDARD := -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Wno-deprecated-declarations
STANDARD := -std=c11 -D_GNU_SOURCE $(if $(ON_MACOS),$(MACOS_STANDARD)) -I. -pthread
HOST_STANDARD := -std=c11 -D_POSIX_C_SOURCE=200809L -Ivm -pthread
# The library exports only what syncvm.h marks. A tail call would leave a gap in the stack of `kb`.
CODE := -fPIC -fvisibility=hidden -fno-optimize-sibling-calls

# With gcc at -O2 on Linux, two things shorten the start of a program. The files of bytecode/ are
# optimised together, at link time, and may have tail calls. And readline, Jansson and libgcc are
# linked into `syncvm` from their archives, if there are any. `make QUICK_START=` does neither.
# Where there is no compiler yet, `make setup` is about to install gcc.
IS_GCC         := $(findstring gcc version,$(shell LC_ALL=C $(CC) -v 2>&1 || echo gcc version))
QUICK_START    ?= $(and $(ON_LINUX),$(IS_GCC),$(filter -O2,$(CFLAGS)))
BYTECODE_FLAGS := $(if $(QUICK_START),-flto=auto -fno-plt -foptimize-sibling-calls)

# The path of the archive that the option -lNAME stands for, or nothing if there is none.
archive_of = $(filter /%,$(shell $(CC) -print-file-name=$(1:-l%=lib%.a) 2>/dev/null))
# These options for the linker, with each library's archive in its place if that is wanted.
with_archives = $(foreach word,$(1),$(or $(and $(QUICK_START),$(filter -l%,$(word)),$(call archive_of,$(word))),$(word)))

# These are expanded only when a recipe needs them, which is after `make setup` has run.
GC_CFLAGS        = $(shell pkg-config --cflags bdw-gc 2>/dev/null)
GC_LIBS          = $(shell pkg-config --libs bdw-gc 2>/dev/null || echo -lgc)
# What macOS calls readline is another library, libedit. Homebrew keeps GNU's off the usual paths.
BREW_READLINE    = $(if $(ON_MACOS),$(shell brew --prefix readline 2>/dev/null))
READLINE_CFLAGS  = $(or $(BREW_READLINE:%=-I%/include),$(shell pkg-config --cflags-only-I readline 2>/dev/null))
READLINE_LIBS    = $(BREW_READLINE:%=-L%/lib) \
                   $(or $(call with_archives,$(shell pkg-config --libs $(if $(QUICK_START),--static) readline 2>/dev/null)),-lreadline)
JANSSON_CFLAGS   = $(shell pkg-config --cflags jansson 2>/dev/null)
JANSSON_LIBS     = $(call with_archives,$(shell pkg-config --libs jansson 2>/dev/null || echo -ljansson))
# libbacktrace comes with gcc, and clang can use that copy. This is empty where there is none.
BACKTRACE_LIB    = $(call archive_of,-lbacktrace)
BACKTRACE_HEADER = $(if $(BACKTRACE_LIB),$(wildcard $(dir $(BACKTRACE_LIB))include/backtrace.h))
BACKTRACE_CFLAGS = $(if $(BACKTRACE_HEADER),-DLIBBACKTRACE_HEADER='"$(BACKTRACE_HEADER)"')
LIBS             = $(if $(filter boehm,$(COLLECTOR)),$(GC_LIBS)) -lm -ldl -pthread $(if $(ON_MACOS),-liconv)
CLI_LIBS         = $(if $(filter readline,$(EDITOR_KIND)),$(READLINE_LIBS)) $(JANSSON_LIBS) \
                   $(BACKTRACE_LIB) $(LIBS) $(if $(QUICK_START),-static-libgcc)

ALL_SOURCES   := $(wildcard $(FOLDERS:=/*.c))
HOST_SOURCES  := $(wildcard examples/host/*.c)
LIBRARY_FILES := $(sort $(shell find bytecode/csharp/library -name '*.cs'))
DOTNET_NAMES  := bytecode/csharp/symbols/dotnet_names.txt

LINUX_ONLY := sync/system_linux.c sync/event_futex.c sync/event_eventfd.c
LEFT_OUT   := $(if $(ON_LINUX),sync/system_posix.c,$(LINUX_ONLY)) \
              $(if $(filter boehm,$(COLLECTOR)),,gc/collector_boehm.c vm/tools/heap/listing_boehm.c) \
              $(filter-out vm/tools/terminal/editor_$(EDITOR_KIND).c,$(wildcard vm/tools/terminal/editor_*.c))
SOURCES    := $(filter-out $(LEFT_OUT),$(ALL_SOURCES))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

# The folders after vm/ itself are only in the program, and not in the library.
CLI_ONLY        := $(foreach tool,schedule explore trace step repl terminal cli,vm/tools/$(tool)/%)
BYTECODE_PARTS  := $(call objects,$(filter bytecode/%,$(SOURCES)))
RUNTIME_OBJECTS := $(if $(QUICK_START),$(BUILD)/obj/bytecode.o,$(BYTECODE_PARTS)) \
                   $(call objects,$(filter-out bytecode/% $(CLI_ONLY),$(SOURCES))) \
                   $(BUILD)/obj/library_files.o $(BUILD)/obj/dotnet_files.o
CLI_OBJECTS     := $(call objects,$(filter $(CLI_ONLY),$(SOURCES))) $(BUILD)/obj/page_files.o

$(BUILD)/syncvm: $(CLI_OBJECTS) $(RUNTIME_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CLI_LIBS) -o $@

# The result is an ordinary object, so the program, the library and the tests share this work.
$(BUILD)/obj/bytecode.o: $(BYTECODE_PARTS)
	@echo "link $@"
	@$(CC) $(CODE) $(CFLAGS) $(BYTECODE_FLAGS) -flinker-output=nolto-rel -r -nostdlib $^ -o $@

# The shared library needs options that only the linkers of Linux have.
lib: $(BUILD)/libsyncvm.a $(if $(ON_LINUX),$(BUILD)/libsyncvm.so)

# The library is first linked into one object, in which every name but the API's is made local.
# macOS has no objcopy, and its linker does that to hidden names by itself.
$(BUILD)/obj/libsyncvm.o: $(RUNTIME_OBJECTS)
	@$(CC) -r -nostdlib $^ $(BACKTRACE_LIB) -o $@
	@$(if $(ON_MACOS),,$(OBJCOPY) --wildcard --keep-global-symbol='syncvm_*' $@)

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

$(BUILD)/obj/%.o: %.c $(BUILD_RULES) | need-build
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(CC) $(STANDARD) $(CODE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(OWN_FLAGS) -MMD -MP -c $< -o $@

# The class library, .NET's names and the trace's page are built into the program; see
# bytecode/csharp/common/embedded.h.
$(BUILD)/obj/library_files.c: $(LIBRARY_FILES)
$(BUILD)/obj/dotnet_files.c: $(DOTNET_NAMES)
$(BUILD)/obj/page_files.c: $(sort $(wildcard vm/tools/trace/page/*.*))
$(BUILD)/obj/library_files.c $(BUILD)/obj/dotnet_files.c $(BUILD)/obj/page_files.c: $(BUILD_RULES)
	@mkdir -p $(@D)
	@{ echo '#include "bytecode/csharp/common/embedded.h"'; echo 'const EmbeddedFile $(basename $(@F))[] = {'; \
	   for file in $(filter-out $(BUILD_RULES),$^); do \
	       echo "{\"$${file##*/}\", (const unsigned char[]){"; \
	       od -An -v -tu1 $$file | sed 's/[0-9][0-9]*/&,/g'; echo '0}, (const unsigned char[]){'; \
	       case $$file in *.cs) LC_ALL=C grep '^[[a-z]' $$file;; esac | \
	           od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; \
	       echo "0}, $$(grep -c '(this [A-Za-z]' $$file) > 0},"; \
	   done; echo '{0}};'; } >$@

$(BUILD)/obj/%_files.o: $(BUILD)/obj/%_files.c | need-build
	@$(CC) $(STANDARD) $(CODE) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(call objects,gc/collector_boehm.c vm/tools/heap/listing_boehm.c): OWN_FLAGS = $(GC_CFLAGS)
$(BYTECODE_PARTS): OWN_FLAGS = $(BYTECODE_FLAGS)
$(BUILD)/obj/gc/heap.o: OWN_FLAGS = -DUSUAL_COLLECTOR=$(COLLECTOR)_collector
$(BUILD)/obj/vm/tools/heap/listing.o: OWN_FLAGS = -DUSUAL_LISTING=$(COLLECTOR)_listing
$(call objects,$(wildcard $(foreach tool,trace step cli,vm/tools/$(tool)/*.c))): OWN_FLAGS = $(JANSSON_CFLAGS)
$(BUILD)/obj/vm/tools/debug/native_stack.o: OWN_FLAGS = $(BACKTRACE_CFLAGS)
$(BUILD)/obj/vm/tools/terminal/editor_readline.o: OWN_FLAGS = $(READLINE_CFLAGS)

-include $(patsubst %.o,%.d,$(call objects,$(SOURCES)))
