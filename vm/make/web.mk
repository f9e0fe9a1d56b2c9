# syncvm for the browser: the command line as WebAssembly, which vm/tools/web/page.mk puts in a page.
.PHONY: web-runtime test-web-runtime lint-web-runtime bench-web

WEB         := $(BUILD)/web
WEB_RUNTIME := $(WEB)/syncvm.js $(WEB)/syncvm.wasm
# Debian's Emscripten needs Debian's Node modules, even when another Node comes first on the PATH.
EMCC        ?= NODE_PATH=/usr/share/nodejs emcc

web-runtime: $(WEB_RUNTIME)

# Jansson and Boehm's collector have no packages for WebAssembly, so we compile their sources. Debian
# keeps those beside the packages, on whichever mirror apt uses. Elsewhere, put the two archives in
# WEB_ARCHIVES yourself.
WEB_ARCHIVES ?= $(WEB)/archives
JANSSON_ARCHIVE := $(WEB_ARCHIVES)/jansson_2.14.orig.tar.gz
GC_ARCHIVE      := $(WEB_ARCHIVES)/libgc_8.2.2.orig.tar.gz
$(JANSSON_ARCHIVE): FROM := libjansson-dev c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b
$(GC_ARCHIVE):      FROM := libgc-dev f30107bcb062e0920a790ffffa56d9512348546859364c23a14be264b38836a0

$(JANSSON_ARCHIVE) $(GC_ARCHIVE): | need-web
	@echo "download $(@F)"
	@mkdir -p $(@D)
	@package=$$(cd $(@D) && apt-get download --print-uris $(word 1,$(FROM)) | cut -d"'" -f2); \
	/usr/lib/apt/apt-helper -qq -o APT::Sandbox::User=root download-file \
	    "$${package%/*}/$(@F)" $(abspath $@) SHA256:$(word 2,$(FROM))

$(WEB)/jansson.o: $(JANSSON_ARCHIVE) | need-web
	@echo "compile Jansson"
	@mkdir -p $(WEB)/jansson && tar xf $< -C $(WEB)/jansson --strip-components=1
	@sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' \
	    $(WEB)/jansson/src/jansson_config.h.in >$(WEB)/jansson/src/jansson_config.h
	@touch $(WEB)/jansson/src/jansson_private_config.h
	@$(EMCC) -Os -w -DHAVE_STDINT_H -DHAVE_UNISTD_H -I$(WEB)/jansson/src -r $(WEB)/jansson/src/*.c -o $@

# vm/tools/web/posix/boehm.c scans the stacks in its place.
$(WEB)/boehm.o: $(GC_ARCHIVE) | need-web
	@echo "compile Boehm's collector"
	@mkdir -p $(WEB)/boehm && tar xf $< -C $(WEB)/boehm --strip-components=1
	@ln -sfn include $(WEB)/boehm/gc
	@$(EMCC) -O2 -w -DSTACK_NOT_SCANNED -DNO_DEBUGGING -DJAVA_FINALIZATION -DNO_CLOCK \
	    -I$(WEB)/boehm/include -c $(WEB)/boehm/extra/gc.c -o $@

WEB_OWN_SOURCES := $(wildcard $(WEB_LAYER)/*.c)
# vm/tools/web/posix/ stands in for the last four.
WEB_LEFT_OUT := $(LINUX_ONLY) vm/api% vm/tools/terminal/editor_% vm/tools/attach/% \
                vm/tools/cli/attach_client.c vm/tools/debug/native_stack.c
WEB_SOURCES  := $(filter-out $(WEB_LEFT_OUT),$(ALL_SOURCES)) $(WEB_OWN_SOURCES)
WEB_OBJECTS  := $(patsubst %.c,$(WEB)/obj/%.o,$(WEB_SOURCES)) \
                $(patsubst %,$(WEB)/obj/%_files.o,library dotnet page)
# Without -Wno-pragmas, replaced.h gives a warning for each local variable that is called `read`.
WEB_STANDARD := $(filter-out -pthread,$(STANDARD)) -include $(WEB_LAYER)/replaced.h -Wno-pragmas \
                -isystem $(WEB)/jansson/src -isystem $(WEB)/boehm
WEB_CFLAGS   ?= -O2

$(WEB)/obj/vm/tools/cli/main.o: OWN_FLAGS = -Dmain=syncvm_main -Wno-missing-prototypes
$(WEB)/obj/vm/interpreter/interpreter.o: OWN_FLAGS = -DSYNCVM_SWITCH_DISPATCH

$(WEB)/obj/%.o: %.c $(BUILD_RULES) | $(WEB)/jansson.o $(WEB)/boehm.o
	@echo "compile $< for the browser"
	@mkdir -p $(@D)
	@$(EMCC) $(WEB_STANDARD) $(WARNINGS) $(WEB_CFLAGS) $(OWN_FLAGS) -MMD -MP -c $< -o $@

$(WEB)/obj/%_files.o: $(BUILD)/obj/%_files.c | need-web
	@mkdir -p $(@D)
	@$(EMCC) -I. -c $< -o $@

# vm/tools/web/posix/coroutine.h explains Asyncify. launch.ts loads the module, and calls main.
$(WEB_RUNTIME) &: $(WEB_OBJECTS) $(WEB)/jansson.o $(WEB)/boehm.o vm/make/web.mk
	@echo "link $(WEB)/syncvm.wasm"
	@$(EMCC) $(WEB_CFLAGS) -sASYNCIFY -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sTOTAL_STACK=1MB \
	    -sMODULARIZE -sEXPORT_NAME=createSyncvm -sENVIRONMENT=worker -sINVOKE_RUN=0 \
	    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,callMain \
	    $(filter %.o,$^) -o $(WEB)/syncvm.js

-include $(WEB_OBJECTS:.o=.d)
include vm/tools/web/page.mk

# For tests/web/node_runtime.mjs, since Node cannot read TypeScript.
$(WEB)/launch.mjs: vm/tools/web/process/launch.ts $(WEB_MODULES)
	@vm/tools/web/node_modules/.bin/esbuild --log-level=warning --format=esm $< --outfile=$@

test-web: test-web-runtime
test-web-runtime: $(WEB_RUNTIME) $(WEB)/launch.mjs $(BUILD)/syncvm
	SYNCVM_BUILD=$(BUILD) node --test-reporter=dot tests/web/node.test.mjs

bench-web: web $(BUILD)/syncvm $(NODE_MODULES) | need-page
	SYNCVM_BUILD=$(BUILD) CHROMIUM=$(CHROMIUM) node tests/web/bench.mjs

lint-web: lint-web-runtime
lint-web-runtime: $(WEB)/jansson.o $(WEB)/boehm.o | need-lint
	clang-format --dry-run -Werror $(wildcard $(WEB_LAYER)/*.[ch])
	$(EMCC) $(WEB_STANDARD) $(WARNINGS) -Werror -fsyntax-only $(WEB_OWN_SOURCES)
	clang-tidy --quiet $(WEB_OWN_SOURCES) -- $$($(EMCC) --cflags | sed 's/-mllvm [^ ]*//g') $(WEB_STANDARD)
