# The lock check, and its mutants.
.PHONY: check-lock mutants

# The lock's own files are compiled again, so that a switch can come before each atomic operation.
# The sanitizer's option is for tests/lock/plain_hooks.c; its library is not linked.
CHECKED_OBJECTS := $(patsubst %,$(BUILD)/obj/checked/%.o, \
                     hash inflate lock monitor sync_table thread wait_queue)
CHECK_OBJECTS   := $(CHECKED_OBJECTS) $(call objects,$(wildcard tests/lock/*.c) sync/log.c sync/spin.c \
                     vm/tools/schedule/causality.c vm/tools/schedule/fiber.c)

$(BUILD)/obj/checked/%.o: sync/%.c $(BUILD_RULES) tests/lock/lock.mk | need-build
	@echo "compile $< for the lock check"
	@mkdir -p $(@D)
	@$(CC) $(STANDARD) $(CPPFLAGS) $(CFLAGS) -fsanitize=thread -include tests/lock/atomics.h -MMD -MP -c $< -o $@

-include $(CHECK_OBJECTS:.o=.d)

$(BUILD)/lock_check: $(CHECK_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -pthread -o $@

check-lock: $(BUILD)/lock_check
	$<

mutants: check-lock
	MAKE='$(MAKE)' tests/lock/mutants.sh $(BUILD)
