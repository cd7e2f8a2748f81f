# Each target sets up what it needs in .venv, so a fresh clone needs only Python 3.11+ and make.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
ENGINE := $(shell find src/maillot/engine -name '*.py' -o -name '*.[ch]')
NPM := $(shell command -v npm)

.PHONY: play test lint bench-tools

play: .venv/for-play .venv/compiled
	$(BIN)/maillot $(ARGS)

test: .venv/for-tests $(if $(NPM),node_modules)
	$(BIN)/python hatch_build.py
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/for-tests node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/client_types.py --check
	npx tsc --project .
	npx biome ci --error-on-warnings

bench-tools: .venv/for-tests
	$(INSTALL) '.[bench]'

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Maillot needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Maillot, once."
	MAILLOT_PURE=1 $(INSTALL) . --no-compile
	@touch $@

# Building a wheel leaves the compiled engine in the checkout, where the next start finds it.
.venv/compiled: $(ENGINE) hatch_build.py | .venv/for-play
ifeq ($(filter-out 0,$(MAILLOT_PURE)),)
	@echo "Compiling the fast engine in the background (see $@.log). Races are the same without it."
	@(nice $(BIN)/python -m pip wheel --verbose --no-deps --wheel-dir .venv/wheel . && touch $@) >$@.log 2>&1 &
endif

.venv/for-tests: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Maillot and its development tools."
	$(INSTALL) '.[dev]'
	@touch $@ .venv/for-play

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@
