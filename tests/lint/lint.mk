# Formatting, the linters, strict warnings and the order of the folders.
.PHONY: lint lint-layers format

C_FILES     := $(ALL_SOURCES) $(HOST_SOURCES) $(TEST_SOURCES) $(TOOL_SOURCES)
HEADERS     := $(wildcard $(FOLDERS:=/*.h) examples/host/*.h) $(filter %.h,$(TEST_FILES))
LINT_STAMPS := $(patsubst %,$(BUILD)/lint/%.ok,$(C_FILES))
LINT_FLAGS = $(STANDARD) -Ivm $(GC_CFLAGS) $(READLINE_CFLAGS) $(JANSSON_CFLAGS) $(BACKTRACE_CFLAGS)

lint: lint-layers $(LINT_STAMPS) $(NODE_MODULES) | need-lint
	clang-format --dry-run -Werror $(C_FILES) $(HEADERS)
	gcc $(STANDARD) $(WARNINGS) -Werror -DSYNCVM_SWITCH_DISPATCH -fsyntax-only vm/interpreter/interpreter.c
	gcc $(STANDARD) $(WARNINGS) -Werror -fsyntax-only vm/tools/debug/native_stack.c
	shellcheck .ci/run vm/tools/cli/syncvm.bash examples/*.sh examples/*/*.sh tests/*/*.sh
	flake8 --max-line-length 100 tests/bench
	mypy --strict --cache-dir $(BUILD)/mypy tests/bench
	tests/page/node_modules/.bin/eslint -c tests/page/eslint.config.mjs vm/tools/trace/page tests/page/*.mjs

lint-layers: $(call objects,$(SOURCES))
	tests/lint/layers.sh $(BUILD)/obj $(LAYERS) $(WEB_LAYER)
	tests/lint/size.sh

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
	clang-format -i $(C_FILES) $(HEADERS) $(wildcard $(WEB_LAYER)/*.[ch])
