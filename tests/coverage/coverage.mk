# Which lines the tests reach.
.PHONY: coverage

# Threads count at once, so the counters must be atomic.
coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) test BUILD=$(BUILD)/coverage CFLAGS='-O1 -g --coverage -fprofile-update=atomic'
	tests/coverage/report.sh $(BUILD)/coverage
