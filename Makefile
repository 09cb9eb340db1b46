PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# Where this is set, every process that a test starts would compile the app again.
unexport PYTHONDONTWRITEBYTECODE

PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal
TEST_PATHS := $(or $(filter tests%,$(ARGS)),tests)
BROWSER_PATHS := $(filter tests tests/ tests/browser%,$(TEST_PATHS))

.PHONY: help run quick test lint pins bench screenshots chromium

help:  ## List these targets
	@awk -F ':.*## ' 'NF > 1 && /^[a-z]/ {printf "make %-12s %s\n", $$1, $$2}' Makefile

run: $(VENV)/run.done $(VENV)/trial.pdf  ## Start the score keeper; flags go in ARGS="--port 8060"
	@$(BIN)/python -m scorekeeper serve --open $(ARGS)

quick: $(VENV)/dev.done  ## Run the tests that need no browser and are not marked slow
	$(PYTEST) --ignore tests/browser -m "not slow" $(ARGS)

test: $(VENV)/dev.done $(VENV)/trial.pdf $(if $(BROWSER_PATHS),chromium)  ## Run all the tests, or some: ARGS="tests/store"
	$(PYTEST) $(ARGS)

lint: $(VENV)/dev.done  ## Check style, types and the direction of imports (needs Node.js)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings static tests

# Both conda-forge and pip install filelock, so they must agree on its version.
pins: $(VENV)/dev.done  ## Pin the newest libraries for the start files to install
	sed -n 's/.*- filelock=/filelock==/p' start/environment.yml | $(BIN)/uv pip compile pyproject.toml \
	  --constraints - --universal --python-version 3.13 --upgrade --quiet --no-annotate \
	  --custom-compile-command "make pins" --output-file start/pins.txt

bench: chromium  ## Measure speed and size on a real server
	$(BIN)/python -m bench $(ARGS)

screenshots: chromium  ## Make the pictures and blank sheets in the docs again
	$(BIN)/python -m tests.screenshots

chromium: $(VENV)/dev.done
	@$(BIN)/python -m tests.chromium

# Without Pango this says what to do about it, and all else goes on. It is tried until it works.
$(VENV)/trial.pdf: | $(VENV)/run.done
	@$(BIN)/python -m scorekeeper blank --players 4 --output $@ || true

$(VENV)/run.done: pyproject.toml | $(BIN)/pip
	@echo "Installing what the app needs. This takes a minute, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/dev.done: pyproject.toml | $(BIN)/pip
	@echo "Installing the tools for tests. This takes a few minutes, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/run.done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "This needs Python 3.11 or newer. To pick one: make PYTHON=python3.13 $(MAKECMDGOALS)"; exit 1; }
	@$(PYTHON) -m venv $(VENV) || \
	  { echo "On Debian or Ubuntu, first: sudo apt install python3-venv"; exit 1; }
