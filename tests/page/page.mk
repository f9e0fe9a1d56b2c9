# The trace's page, in a browser.
.PHONY: test-page bench-page screenshot

# ESLint, and the library that drives the browser.
NODE_MODULES := tests/page/node_modules/.package-lock.json
$(NODE_MODULES): tests/page/package-lock.json $(filter setup-%,$(MAKECMDGOALS))
	cd tests/page && npm ci --silent --no-audit --no-fund

test-page: $(BUILD)/syncvm $(NODE_MODULES) | need-page
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node --test tests/page/*.test.mjs

bench-page: $(BUILD)/syncvm $(NODE_MODULES) | need-page
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node tests/page/measure.mjs

screenshot: $(BUILD)/syncvm $(BUILD)/web/index.html $(NODE_MODULES) | need-page
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node tests/page/screenshot.mjs docs/trace.png
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node tests/web/screenshot.mjs docs/browser.png
