PYTHON ?= python3
BIN := .venv/bin

.PHONY: help run test lint bench screenshots chromium

help:  ## List these targets
	@awk -F ':.*## ' 'NF > 1 && /^[a-z]/ {printf "make %-12s %s\n", $$1, $$2}' Makefile

run: .venv/run.done  ## Start the score keeper; flags go in ARGS="--port 8060"
	@$(BIN)/python -m scorekeeper serve $(ARGS)

test: chromium  ## Run the tests; pytest's flags go in ARGS="tests/store"
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: .venv/dev.done  ## Check style, types and the direction of imports (needs Node.js)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings static tests

bench: chromium  ## Measure speed and size on a real server
	$(BIN)/python -m bench $(ARGS)

screenshots: chromium  ## Make the pictures in the docs again
	$(BIN)/python -m tests.screenshots

chromium: .venv/dev.done
	@$(BIN)/python -m tests.chromium

.venv/run.done: pyproject.toml | $(BIN)/pip
	@echo "Installing what the app needs. This takes a minute, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev.done: pyproject.toml | $(BIN)/pip
	@echo "Installing the tools for tests. This takes a few minutes, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/run.done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "This needs Python 3.11 or newer. To pick one: make PYTHON=python3.13 $(MAKECMDGOALS)"; exit 1; }
	@$(PYTHON) -m venv .venv || \
	  { echo "On Debian or Ubuntu, first: sudo apt install python3-venv"; exit 1; }
