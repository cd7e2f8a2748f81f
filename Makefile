# Each target sets up what it needs in .venv, so a fresh clone needs only Python 3.11+ and make.
PYTHON ?= python3
BIN := .venv/bin
# Installing leaves the engine in plain Python, so that only the targets that need it wait for the compiler.
INSTALL := MAILLOT_PURE=1 $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
ENGINE := $(shell find src/maillot/engine -name '*.py' -o -name '*.[ch]')
NPM := $(shell command -v npm)

.PHONY: play engine test lint bench-tools

play: .venv/for-play .venv/compiled
	$(BIN)/maillot $(ARGS)

engine: .venv/for-tests
	$(BIN)/python hatch_build.py

test: engine $(if $(NPM),node_modules)
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/for-tests node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/client_types.py --check
	$(BIN)/python -m maillot.i18n check
	$(BIN)/python -m maillot.i18n unmarked
	npx tsc --project .
	npx tsc --project tsconfig.worker.json
	npx biome ci --error-on-warnings

bench-tools: engine
	$(INSTALL) '.[bench]'

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Maillot needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Maillot, once."
	$(INSTALL) . --no-compile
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
