# The Criterion suites, plain and under the sanitizers. The other checks have a .mk in their folder.
.PHONY: test test-asan test-tsan

CRITERION_CFLAGS = $(shell pkg-config --cflags criterion 2>/dev/null)
CRITERION_LIBS   = $(shell pkg-config --libs criterion 2>/dev/null || echo -lcriterion)

# A folder of tests with rules of its own holds programs. The others hold Criterion suites.
TOOL_RULES   := $(filter-out tests/lint/%,$(wildcard tests/*/*.mk))
TOOL_SOURCES := $(wildcard $(addsuffix *.c,$(dir $(TOOL_RULES))))
TEST_FILES   := $(sort $(shell find tests -name node_modules -prune -o -name '*.[ch]' -print))
TEST_SOURCES := $(filter-out $(TOOL_SOURCES) %.h,$(TEST_FILES))
TEST_OBJECTS := $(call objects,$(TEST_SOURCES))

# Criterion's macros take long to optimize, and do not meet our warnings.
TEST_FLAGS = $(CRITERION_CFLAGS) $(JANSSON_CFLAGS) $(BACKTRACE_CFLAGS) \
             -Wno-conversion -Wno-shadow -Wno-missing-prototypes
$(TEST_OBJECTS): OWN_FLAGS = $(TEST_FLAGS) -O0
$(TEST_OBJECTS): | need-test
$(TEST_OBJECTS): tests/tests.mk

-include $(TEST_OBJECTS:.o=.d)

$(BUILD)/tests: $(TEST_OBJECTS) $(RUNTIME_OBJECTS) $(filter-out %/main.o,$(CLI_OBJECTS))
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CRITERION_LIBS) $(CLI_LIBS) -o $@

test: $(BUILD)/syncvm $(BUILD)/tests $(BUILD)/host lib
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
