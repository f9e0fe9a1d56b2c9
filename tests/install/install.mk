# Installing, the man page and the completion.
.PHONY: test-install

test-install: $(BUILD)/syncvm | need-install
	tests/install/manual.sh $<
	+tests/install/install.sh
