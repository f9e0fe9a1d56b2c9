# The comparison with real .NET.
.PHONY: oracle dotnet-names

$(BUILD)/generate: $(wildcard tests/oracle/*.[ch] tests/oracle/rules/*.c) | need-build
	@mkdir -p $(@D)
	@echo "link $@"
	@$(CC) $(STANDARD) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $(filter %.c,$^) -o $@

oracle: $(BUILD)/syncvm $(BUILD)/generate
	tests/oracle/run.sh $^

# The result is kept in the repository, so that building syncvm needs no .NET.
dotnet-names:
	@mkdir -p $(BUILD)/names
	@dotnet=$$(tests/oracle/compile.sh tests/oracle/ListNames.cs $(BUILD)/names) && \
	    DOTNET_EnableDiagnostics=0 "$$dotnet" $(BUILD)/names/program.dll $(LIBRARY_FILES) >$(BUILD)/names/list
	cp $(BUILD)/names/list $(DOTNET_NAMES)
