# Finding out which packages are missing, and installing them.
.PHONY: setup setup-lint setup-page setup-web setup-bench setup-install \
        need-build need-test need-lint need-page need-web need-install

# Each of these is shell code that prints the Debian names of the packages that are missing.
lacks_program = command -v $(firstword $(1)) >/dev/null || echo $(2);
lacks_header  = echo | $(CC) $(CPPFLAGS) $(3) -include stdio.h -include $(1) -E -x c - >/dev/null 2>&1 || echo $(2);
MISSING_build = $(call lacks_program,$(CC),gcc) $(call lacks_header,stdio.h,libc6-dev) \
                $(call lacks_header,gc/gc.h,libgc-dev,$(GC_CFLAGS)) \
                $(call lacks_header,jansson.h,libjansson-dev,$(JANSSON_CFLAGS)) \
                $(if $(filter readline,$(EDITOR_KIND)), \
                    $(call lacks_header,readline/readline.h,libreadline-dev,$(READLINE_CFLAGS)))
MISSING_test  = $(call lacks_header,criterion/criterion.h,libcriterion-dev,$(CRITERION_CFLAGS))
MISSING_lint  = $(foreach tool,gcc clang clang-format clang-tidy shellcheck flake8 mypy, \
                    $(call lacks_program,$(tool),$(tool))) $(MISSING_node)
MISSING_bench = $(foreach tool,python3 lua5.4 luajit,$(call lacks_program,$(tool),$(tool))) \
                $(call lacks_program,/usr/bin/time,time) \
                $(call lacks_program,javac,default-jdk-headless)
MISSING_node  = $(call lacks_program,node,nodejs) $(call lacks_program,npm,npm)
MISSING_page  = $(MISSING_node) $(call lacks_program,$(CHROMIUM),chromium fonts-dejavu-core)
MISSING_web   = $(MISSING_node) $(call lacks_program,emcc,emscripten)
MISSING_install = $(foreach tool,git pkg-config,$(call lacks_program,$(tool),$(tool))) \
                  $(call lacks_program,man,man-db)

define install_missing
@missing=$$(echo $$($(1))); \
if [ -z "$$missing" ]; then echo "setup: nothing is missing."; exit 0; fi; \
if ! command -v apt-get >/dev/null; then \
    echo "setup: there is no apt-get here. Install what Debian calls: $$missing"; \
    echo "  Fedora: gcc gc-devel readline-devel jansson-devel, and Criterion."; \
    echo "  Arch: gcc gc readline jansson criterion."; \
    echo "  Homebrew: pkg-config bdw-gc readline jansson criterion."; \
    exit 1; \
fi; \
sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
if [ -n "$$sudo" ] && ! command -v sudo >/dev/null; then \
    echo "setup: there is no sudo here. As root, run: apt-get install $$missing"; exit 1; \
fi; \
echo "setup: installing $$missing$${sudo:+, with sudo}"; \
$$sudo apt-get update -qq || echo "setup: the package lists could not all be updated; going on."; \
$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    $$missing >/dev/null
endef

setup:
	$(call install_missing,$(MISSING_build) $(MISSING_test))

setup-lint setup-page setup-web setup-bench setup-install: setup-%: setup
	$(call install_missing,$(MISSING_$*))

# Nothing is compiled before its check has passed, and no check comes before a `setup` that was
# asked for. That is what makes `make -j setup test` safe.
need-build need-test need-lint need-page need-web need-install: need-%: $(filter setup setup-%,$(MAKECMDGOALS))
	@missing=$$(echo $$($(MISSING_$*))); \
	if [ -n "$$missing" ]; then \
	    echo "Missing: $$missing. Run 'make setup$(addprefix -,$(filter lint page web install,$*))' to install it." >&2; \
	    exit 1; \
	fi
