# The benchmarks.
.PHONY: bench bench-growth bench-explore

$(BUILD)/floor: tests/bench/floor.c | need-build
	@echo "link $@"
	@$(CC) $(STANDARD) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< -o $@

bench: $(BUILD)/syncvm $(BUILD)/floor
	$(BUILD)/floor
	tests/bench/compare.py --syncvm $< $(BENCH_OPTIONS)

bench-growth: $(BUILD)/syncvm
	tests/bench/growth.sh $<

bench-explore: $(BUILD)/syncvm
	tests/bench/explore.sh $<
