# Random mixes of everything that threads can do to a lock, and to the types of the class library.
.PHONY: stress stress-tsan
STRESS_SECONDS ?= 60
STRESS_SEED    ?= 1

stress: $(BUILD)/syncvm
	tests/stress/run.sh $< $(STRESS_SECONDS) 1000 $(STRESS_SEED)
	tests/stress/library.sh $< $$(($(STRESS_SECONDS) / 2)) 64 $(STRESS_SEED)

# ThreadSanitizer needs megabytes for each thread.
stress-tsan: tsan-programs
	$(TSAN_SETTINGS) tests/stress/run.sh $(BUILD)/tsan/syncvm $(STRESS_SECONDS) 64 $(STRESS_SEED)
	$(TSAN_SETTINGS) tests/stress/library.sh $(BUILD)/tsan/syncvm $$(($(STRESS_SECONDS) / 2)) 16 $(STRESS_SEED)
