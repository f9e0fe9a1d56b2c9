# Installing, uninstalling and the tarball.
.PHONY: install uninstall dist

# Where `make install` puts things, each under DESTDIR if that is set; see docs/install.md.
PREFIX        ?= /usr/local
BINDIR        ?= $(PREFIX)/bin
LIBDIR        ?= $(PREFIX)/lib
INCLUDEDIR    ?= $(PREFIX)/include
DATADIR       ?= $(PREFIX)/share
PKGCONFIGDIR  ?= $(LIBDIR)/pkgconfig
MANDIR        ?= $(DATADIR)/man
DOCDIR        ?= $(DATADIR)/doc/syncvm
COMPLETIONDIR ?= $(DATADIR)/bash-completion/completions
LDCONFIG      ?= ldconfig

# A folder's name may have spaces or quotes in it. So it is never a target or a list of words, and
# it reaches the shell only through these.
quote  = '$(subst ','\'',$(1))'
staged = $(call quote,$(DESTDIR)$(1))

ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
$(foreach name,BINDIR LIBDIR INCLUDEDIR PKGCONFIGDIR MANDIR DOCDIR COMPLETIONDIR, \
    $(if $(filter /%,$(firstword $($(name)))),, \
        $(error $(name) is '$($(name))', but it and PREFIX must be absolute paths)))
endif

# The one list of what is installed, as shell code. Install and uninstall each define its verbs.
define each_installed_file
copy 755 $(BUILD)/syncvm $(call staged,$(BINDIR)/syncvm); \
copy 644 vm/syncvm.h $(call staged,$(INCLUDEDIR)/syncvm.h); \
copy 644 $(BUILD)/libsyncvm.a $(call staged,$(LIBDIR)/libsyncvm.a); \
if [ -n "$(ON_LINUX)" ]; then \
    copy 755 $(BUILD)/libsyncvm.so $(call staged,$(LIBDIR)/libsyncvm.so.$(VERSION)); \
    link libsyncvm.so.$(VERSION) $(call staged,$(LIBDIR)/$(SONAME)); \
    link $(SONAME) $(call staged,$(LIBDIR)/libsyncvm.so); \
fi; \
copy 644 vm/syncvm.pc.in $(INSTALLED_PC); \
copy 644 docs/syncvm.1 $(call staged,$(MANDIR)/man1/syncvm.1); \
copy 644 vm/tools/cli/syncvm.bash $(call staged,$(COMPLETIONDIR)/syncvm); \
find README.md LICENSE docs examples -type f | while IFS= read -r file; do \
    copy 644 "$$file" $(call staged,$(DOCDIR))/"$$file"; \
done
endef

# The .pc file is filled in where it is installed, so no copy in $(BUILD) can keep an old PREFIX.
# A folder inside PREFIX is written in terms of it, which lets pkg-config move them together.
INSTALLED_PC = $(call staged,$(PKGCONFIGDIR)/syncvm.pc)
define write_pc
escaped() { printf '%s\n' "$$1" | sed 's/[\\ "#'\'']/\\&/g'; }; \
prefix=$(call quote,$(PREFIX)); \
folder() { \
    case $$1 in "$$prefix"/*) escaped "\$${prefix}$${1#"$$prefix"}" ;; *) escaped "$$1" ;; esac; \
}; \
{ printf '%s\n' "prefix=$$(escaped "$$prefix")" "libdir=$$(folder $(call quote,$(LIBDIR)))" \
      "includedir=$$(folder $(call quote,$(INCLUDEDIR)))" ''; \
  sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIBS@|$(strip $(LIBS))|' vm/syncvm.pc.in; \
} >$(INSTALLED_PC)
endef

# The loader finds a library in /usr/local/lib only through its cache, which is root's to update.
update_loader = $(if $(DESTDIR)$(ON_MACOS),,[ "$$(id -u)" != 0 ] || PATH="$$PATH:/sbin" $(LDCONFIG) || true)

install: all
	@set -e; umask 022; \
	copy() { mkdir -p "$${3%/*}"; install -m "$$1" "$$2" "$$3"; }; \
	link() { ln -sf "$$1" "$$2"; }; \
	$(each_installed_file); $(write_pc)
	@$(update_loader)
	@printf 'installed %s\n' $(call staged,$(BINDIR)/syncvm) $(call staged,$(DOCDIR)/examples/)

# Of the folders, only our own go, and only if they are empty.
uninstall:
	@set -e; copy() { rm -f "$$3"; }; link() { rm -f "$$2"; }; $(each_installed_file)
	@{ find docs examples -depth -type d; echo; } | while IFS= read -r folder; do \
	    rmdir $(call staged,$(DOCDIR))/"$$folder" 2>/dev/null || true; \
	done
	@$(update_loader)
	@printf 'uninstalled %s\n' $(call staged,$(BINDIR)/syncvm)

TARBALL = $(BUILD)/syncvm-$(VERSION).tar.gz
dist:
	@[ -e .git ] || { echo "dist: the tarball is made from a git checkout, and this is none." >&2; exit 1; }
	@git diff --quiet HEAD || echo "dist: changes that are not committed are left out." >&2
	@mkdir -p $(BUILD)
	git archive --prefix=syncvm-$(VERSION)/ -o $(TARBALL) HEAD
