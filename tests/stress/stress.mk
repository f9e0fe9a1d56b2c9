# Random mixes of everything that threads can do to a lock.
.PHONY: stress stress-tsan
STRESS_SECONDS ?= 60
STRESS_SEED    ?= 1

stress: $(BUILD)/syncvm
	tests/stress/run.sh $< $(STRESS_SECONDS) 1000 $(STRESS_SEED)

# ThreadSanitizer needs megabytes for each thread.
stress-tsan: tsan-programs
	$(TSAN_SETTINGS) tests/stress/run.sh $(BUILD)/tsan/syncvm $(STRESS_SECONDS) 64 $(STRESS_SEED)
