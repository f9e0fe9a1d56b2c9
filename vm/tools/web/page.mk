# The browser page: one HTML file that holds the runtime, the editor and the course.
.PHONY: web lint-web test-web

WEB_MODULES := vm/tools/web/node_modules/.package-lock.json
$(WEB_MODULES): vm/tools/web/package-lock.json $(filter setup-%,$(MAKECMDGOALS))
	cd vm/tools/web && npm ci --silent --no-audit --no-fund --ignore-scripts

# The page also holds the source files that the lessons link to. $(WEB_RUNTIME) depends on those.
WEB_PAGE_FILES := $(shell find vm/tools/web/page vm/tools/web/process docs examples -type f) \
                  $(wildcard vm/tools/web/*.mjs) vm/tools/web/runtime-licences.txt LICENSE

web: $(BUILD)/web/index.html

$(BUILD)/web/index.html: $(WEB_RUNTIME) $(WEB_PAGE_FILES) $(WEB_MODULES)
	node vm/tools/web/build.mjs $(@D)

lint-web: $(WEB_MODULES)
	vm/tools/web/node_modules/.bin/tsc -p vm/tools/web
	vm/tools/web/node_modules/.bin/eslint -c vm/tools/web/eslint.config.mjs vm/tools/web tests/web

test-web: $(BUILD)/web/index.html $(NODE_MODULES) | need-page
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node --test tests/web/page.test.mjs
