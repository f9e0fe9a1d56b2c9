# The comparison with real .NET.
.PHONY: oracle

$(BUILD)/generate: $(wildcard tests/oracle/*.[ch] tests/oracle/rules/*.c) | need-build
	@mkdir -p $(@D)
	@echo "link $@"
	@$(CC) $(STANDARD) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $(filter %.c,$^) -o $@

oracle: $(BUILD)/syncvm $(BUILD)/generate
	tests/oracle/run.sh $^
