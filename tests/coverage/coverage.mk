# Which lines the tests reach.
.PHONY: coverage

# These tests starve the process of memory, or look at what the library links, so they would be
# about gcov's own code.
UNCOUNTED := however_little_memory*|the_library_exports*|the_example_in_the_manual*

# Threads count at once, so the counters must be atomic. A process that a test has left with no
# descriptor cannot save them, and must not say so where the test is reading.
coverage:
	rm -f $$(find $(BUILD) -name '*.gcda' 2>/dev/null)
	GCOV_ERROR_FILE=/dev/null $(MAKE) test BUILD=$(BUILD)/coverage \
	    CFLAGS='-O1 -g --coverage -fprofile-update=atomic' TEST_OPTIONS="--filter '*/!($(UNCOUNTED))'"
	tests/coverage/report.sh $(BUILD)/coverage
