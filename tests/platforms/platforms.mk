# Trying other machines from an x86-64 Debian: compiling for macOS, and running on Arm64 under qemu.
.PHONY: setup-macos compile-macos every-object setup-arm64 test-arm64

# macOS. zig's C compiler is clang, and comes with the system's headers.

ZIG_FOLDER := $(abspath $(BUILD))/zig
ZIG        ?= $(or $(wildcard $(ZIG_FOLDER)/bin/zig),zig)
MACOS      := $(abspath $(BUILD))/macos

setup-macos: setup
	@if command -v $(ZIG) >/dev/null; then echo "setup: zig is here."; \
	elif command -v micromamba >/dev/null; then \
	    echo "setup: installing zig in $(ZIG_FOLDER)"; \
	    micromamba create -q -y -p $(ZIG_FOLDER) --override-channels -c conda-forge zig=0.15.2; \
	else \
	    echo "setup: Debian 12 has no zig. Unpack it from ziglang.org, and put it on PATH or give ZIG=FILE." >&2; \
	    exit 1; \
	fi

# The libraries' headers are this system's. They are linked into a folder of their own, so that the
# compiler sees none of Linux's.
compile-macos: need-build need-test
	@command -v $(ZIG) >/dev/null || { echo "Missing: zig. Run 'make setup-macos' to install it." >&2; exit 1; }
	@mkdir -p $(MACOS)/include
	@ln -sf $(addprefix /usr/include/,gc jansson.h jansson_config.h readline criterion) $(MACOS)/include
	for cpu in aarch64 x86_64; do \
	    $(MAKE) every-object SYSTEM=Darwin BUILD=$(MACOS)/$$cpu CC="$(ZIG) cc -target $$cpu-macos" \
	        CPPFLAGS='-isystem $(MACOS)/include' CFLAGS='-O0 -Werror' || exit 1; \
	done

# The program with either editor, the library, the example host, and the Criterion suites.
$(call objects,$(HOST_SOURCES)): STANDARD = $(HOST_STANDARD)
every-object: $(call objects,$(SOURCES) $(wildcard vm/tools/terminal/editor_*.c) $(HOST_SOURCES)) \
              $(RUNTIME_OBJECTS) $(CLI_OBJECTS) $(TEST_OBJECTS)

# Arm64

ARM64        := $(abspath $(BUILD))/arm64
ARM64_LIBS   := $(ARM64)/packages/usr/lib/aarch64-linux-gnu
MISSING_arm64 = $(call lacks_program,qemu-aarch64,qemu-user) \
                $(call lacks_program,aarch64-linux-gnu-gcc,gcc-aarch64-linux-gnu) \
                [ -d /usr/aarch64-linux-gnu/include/sys ] || echo libc6-dev-arm64-cross;

# The Arm64 libraries are only unpacked, with package lists of their own. To install them would add
# an architecture to the whole system.
ARM64_APT := apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
             -o APT::Sandbox::User=root -o Dir::State=$(ARM64)/apt -o Dir::Cache=$(ARM64)/apt \
             -o Dir::State::status=/dev/null
setup-arm64: setup
	$(call install_missing,$(MISSING_arm64))
	@rm -rf $(ARM64)/apt && mkdir -p $(ARM64)/apt/lists/partial
	@echo "setup: unpacking Boehm and Jansson for Arm64 in $(ARM64)/packages"
	@cd $(ARM64)/apt && $(ARM64_APT) update && \
	    $(ARM64_APT) download libgc1 libgc-dev libjansson4 libjansson-dev && \
	    for package in *.deb; do dpkg-deb -x "$$package" ../packages || exit 1; done
	@rm -rf $(ARM64)/apt

# The test runner is this machine's. What it starts as `syncvm` is a script that starts qemu.
test-arm64: $(BUILD)/tests $(filter setup-arm64,$(MAKECMDGOALS))
	@[ -z "$$($(MISSING_arm64))" ] && [ -d $(ARM64_LIBS) ] || \
	    { echo "Missing: the tools for Arm64. Run 'make setup-arm64' to install them." >&2; exit 1; }
	$(MAKE) $(ARM64)/syncvm BUILD=$(ARM64) CC=aarch64-linux-gnu-gcc EDITOR_KIND=none \
	    CPPFLAGS='-isystem $(ARM64)/packages/usr/include' LDFLAGS='-L$(ARM64_LIBS) -Wl,-rpath,$(ARM64_LIBS)'
	@mkdir -p $(ARM64)/qemu
	@printf '#!/bin/sh\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu %s "$$@"\n' $(ARM64)/syncvm >$(ARM64)/qemu/syncvm
	@chmod +x $(ARM64)/qemu/syncvm
	SYNCVM_BUILD=$(ARM64)/qemu $(BUILD)/tests --filter '@(programs|sbc)/*' $(TEST_OPTIONS)
