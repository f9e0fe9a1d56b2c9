# The fuzzers, and the quick test of the same properties.
FUZZ_TARGETS := $(addprefix fuzz-,assembler sbc csharp run verifier debugger)
.PHONY: test-properties fuzz $(FUZZ_TARGETS) fuzzer need-fuzz

FUZZ_SECONDS ?= 600
FUZZ_CC      ?= clang
FUZZ_BUILD   := $(BUILD)/fuzz
# To trace comparisons would halve the speed. To instrument the interpreter's jumps from each handler
# to every other takes minutes, so its switch stands in for them.
FUZZ_CFLAGS  := -O1 -g -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
                -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp -DSYNCVM_SWITCH_DISPATCH
FUZZ_DRIVERS := tests/fuzz/libfuzzer.c tests/fuzz/properties.c
FUZZ_OBJECTS := $(RUNTIME_OBJECTS) \
                $(call objects,$(filter-out $(FUZZ_DRIVERS),$(wildcard tests/fuzz/*.c vm/tools/schedule/*.c vm/tools/explore/*.c)))

-include $(wildcard $(BUILD)/obj/tests/fuzz/*.d)

$(BUILD)/properties: $(call objects,tests/fuzz/properties.c) $(FUZZ_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(BACKTRACE_LIB) $(LIBS) -o $@

test-properties: $(BUILD)/properties
	@$< $<.input $(SEED) || { echo "The input is in $<.input." >&2; exit 1; }

$(BUILD)/libfuzzer: $(call objects,tests/fuzz/libfuzzer.c) $(FUZZ_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(BACKTRACE_LIB) $(LIBS) -o $@

need-fuzz:
	@echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | \
	    $(FUZZ_CC) -fsanitize=fuzzer,address,undefined -x c - -o /dev/null 2>/dev/null || \
	    { echo "Missing: clang with libFuzzer. Debian's packages are clang, libclang-rt-dev" \
	           "and, for names in stack traces, llvm." >&2; exit 1; }

fuzzer: need-fuzz
	@$(MAKE) --no-print-directory $(FUZZ_BUILD)/libfuzzer BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' \
	    COLLECTOR=never_free CFLAGS='$(FUZZ_CFLAGS)'

fuzz: $(FUZZ_TARGETS)

# The corpus stays, so that one run goes on from the last.
$(FUZZ_TARGETS): fuzz-%: fuzzer
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	FUZZ_TARGET=$* $(FUZZ_BUILD)/libfuzzer $(FUZZ_BUILD)/corpus/$* -artifact_prefix=$(FUZZ_BUILD)/$*- \
	    -max_total_time=$(FUZZ_SECONDS) -timeout=25 -entropic_scale_per_exec_time=1 -print_final_stats=1
