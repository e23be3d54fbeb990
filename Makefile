# `make demo` and `make test` need only Python 3.11+ and make.
PYTHON ?= python3
VENV ?= .venv
# What `make test` installs beside the default. CI adds train, transformers, serving and cluster.
EXTRAS ?= dev

BIN := $(VENV)/bin
comma := ,
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock
INSTALLED := $(VENV)/.installed-$(subst $(comma),-,$(EXTRAS))

.PHONY: demo install test test-slow lint lock

demo: $(VENV)/.installed
	$(BIN)/kgrag diagnose examples/everyday-note.txt --graph general --top 3
	$(BIN)/kgrag diagnose examples/note.txt --graph general --top 3
	$(BIN)/kgrag ask "Which genes are associated with Alzheimer disease?" --graph general

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 -m 'not slow' $(TESTS)

# Real servers, browsers, language models, training, the large graphs and the docs' examples.
test-slow: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 -m slow $(TESTS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# scispaCy is left out: it would hold everyone's NumPy below 2.
lock: $(INSTALLED)
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
		--extra dev --extra train --extra transformers --extra serving --extra cluster --custom-compile-command "make lock" \
		--output-file requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kgrag needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing kgrag in $(VENV)"
	@$(INSTALL) --editable .
	@touch $@

$(INSTALLED): pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing kgrag[$(EXTRAS)] in $(VENV)"
	@$(INSTALL) --editable '.[$(EXTRAS)]'
	@touch $@
